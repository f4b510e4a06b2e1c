package e2e

import (
	"fmt"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
)

const cellWidth = `document.querySelector("[data-cell]").getBoundingClientRect().width`

// inView is whether the whole of a cell shows inside the stage.
func inView(cell int) string {
	return fmt.Sprintf(`((cell, stage) => cell.left >= stage.left && cell.right <= stage.right && cell.top >= stage.top && cell.bottom <= stage.bottom)(
		...[%q, ".stage"].map(selector => document.querySelector(selector).getBoundingClientRect()))`, chrome.Cell(cell))
}

func TestAWinIsCelebratedBehindTheBoardAndOnlyOnce(t *testing.T) {
	p := open(t, "#/play/classic:0.1.4.2", chrome.Phone(390, 844))
	p.Play(8)
	p.Wait(`document.querySelector(".confetti i")`)
	if !p.Is(`getComputedStyle(document.querySelector(".confetti")).zIndex < 0 && document.documentElement.scrollWidth <= innerWidth`) {
		t.Error("the confetti is in front of the page, or widens it")
	}
	// No point of the strike may lie within the box of any mark's strokes.
	if p.Is(`(link => [...document.querySelectorAll(".cell .mark path")].some(stroke => {
		const box = stroke.getBoundingClientRect();
		return Array.from({length: 21}, (_, i) => link.getPointAtLength(link.getTotalLength() * i / 20).matrixTransform(link.getScreenCTM()))
			.some(at => at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom);
	}))((document.getAnimations().forEach(a => a.finish()), document.querySelector(".strike .links")))`) {
		t.Error("the strike runs over a mark")
	}
	p.Reload()
	if x := p.Text(`[data-score="x"]`); x != "1" || p.Is(`document.querySelector(".confetti i, .fresh")`) {
		t.Errorf("after a reload X has %q, or the win is celebrated again", x)
	}
}

func TestAnEndingStandsStillWithReducedMotion(t *testing.T) {
	p := open(t, "#/play/classic:0.1.4.2", chrome.ReducedMotion)
	p.Play(8)
	p.WaitStatus("Player 1 wins!")
	if !p.Is(`document.getAnimations().length === 0 && [...document.querySelectorAll(".confetti i")].every(e => getComputedStyle(e).opacity === "0")`) {
		t.Error("something moves, or confetti hangs in the air")
	}
}

func TestNumbersAndKeysShowOnceAKeyboardIsInUse(t *testing.T) {
	const numbered, keys = `document.querySelector(".note").offsetWidth > 0`, `document.querySelector(".keys").offsetWidth > 0`
	p := open(t, "", chrome.Phone(390, 844))
	fromMenu(p, "How to play")
	p.WaitText("is a tie")
	if p.Is(numbered) || p.Is(keys) {
		t.Error("a touch screen shows the numbers or the keys")
	}
	p.Keys("\t")
	p.Wait(numbered + "&&" + keys)
	p.Touch("#dialog-title")
	p.Wait("!(" + numbered + ")")
	closeDialog(p)
	fromMenu(p, "Show cell numbers")
	p.Wait(`document.querySelector(".numbered") && ` + numbered)
}

func TestALargeBoardIsPinchedAndFollowsTheLastMove(t *testing.T) {
	p := open(t, "#/play/15x15k5:0.224", chrome.Phone(390, 844), chrome.ReducedMotion)
	p.WaitMarks(2)
	p.Pinch(chrome.Cell(112), 80, 200)
	p.Wait(cellWidth + " >= 44 && visualViewport.scale === 1 && " + inView(112) + " && !" + inView(0))
	p.Touch(chrome.Cell(112)) // a cell this large takes one tap
	p.WaitMarks(3)
	p.Press("Undo")
	p.Wait(inView(224))
	p.Press("Undo")
	p.Wait(inView(0))
	p.Pinch(chrome.Cell(48), 200, 40)
	p.Wait(`!document.querySelector(".zoomed") && ` + inView(0) + " && " + inView(224))
}

func TestAZoomedBoardShowsWhereToPlayAndSurvivesATurn(t *testing.T) {
	p := open(t, "#/play/ultimate:40.30.0.2", chrome.Phone(390, 844), chrome.ReducedMotion)
	p.WaitMarks(4)
	fromMenu(p, "Zoom in on the board")
	closeDialog(p)
	p.Wait(inView(2) + " && " + inView(6)) // the last move, and the nearest cell of the board it sends to
	p.Goto(siteURL + "#/play/15x15k5:224")
	p.WaitMarks(1)
	p.Keys("z")
	for _, size := range [][2]int64{{844, 390}, {390, 844}} {
		p.Set(chrome.Phone(size[0], size[1]))
		p.Wait(`document.querySelector(".zoomed") && ` + inView(224))
	}
}

func TestBoardsUseSmallAndTurnedScreens(t *testing.T) {
	p := open(t, "")
	for _, test := range []struct {
		game          string
		width, height int64
		leastCell     float64
	}{
		{"classic:4?computer=x&level=best", 400, 400, 88},
		{"15x15k5:4", 320, 454, 15},
		{"15x15k5:5", 390, 844, 24},
		{"15x3k4:4", 844, 390, 50},
		{"15x3k4:5", 568, 320, 34},
		{"ultimate:40?computer=x&level=best", 500, 400, 28},
	} {
		p.Set(chrome.Phone(test.width, test.height))
		p.Goto(siteURL + "#/play/" + test.game)
		p.Wait(`!location.hash`)
		where := fmt.Sprint(test.game, " at ", test.width, "x", test.height)
		if cell := chrome.Eval[float64](p, cellWidth); cell < test.leastCell {
			t.Errorf("%s: a cell is %.1f px, want %.0f", where, cell, test.leastCell)
		}
		checkFitsInEveryFont(t, p, where)
	}
}

func TestSoundComesWithALightVibration(t *testing.T) {
	p := open(t, "", chrome.Script(`window.buzzes = []; navigator.vibrate = pattern => buzzes.push(...pattern)`))
	p.Play(4)
	if p.Is("buzzes.length") {
		t.Error("it vibrates before sound is switched on")
	}
	p.Press("Sound")
	p.Wait("buzzes.length === 1 && buzzes[0] < 20")
}
