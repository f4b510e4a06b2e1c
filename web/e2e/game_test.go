package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

// waitScore waits for the score as it is shown: X's wins, the ties, O's wins.
func waitScore(p *chrome.Page, score string) {
	p.Wait(`[...document.querySelectorAll("[data-score]")].map(e => e.textContent).join(" ") === ` + chrome.Quote(score))
}

// fromMenu opens the menu and presses something in it.
func fromMenu(p *chrome.Page, name string) {
	openMenu(p)
	p.Press(name)
}

// openMenu opens all of it.
func openMenu(p *chrome.Page) {
	p.Click("#menu")
	// Not by its place, which moves when "Ready offline" joins the menu.
	p.Wait(`document.querySelector("dialog[open] summary")`)
	p.Run(`document.querySelector("dialog summary").click()`)
}

func closeDialog(p *chrome.Page) {
	p.Wait(`document.querySelector("dialog").open`)
	p.Keys(kb.Escape)
	p.Wait(`!document.querySelector(".sheet")`)
}

func TestTwoPeoplePlayAWholeGame(t *testing.T) {
	p := open(t, "")
	p.WaitStatus("Enter cell for Player 1")
	p.Play(0)
	p.Click(chrome.Cell(0))
	p.WaitStatus("Invalid cell")
	p.Play(1, 3, 4)
	p.Keys("9")
	p.WaitStatus("Invalid cell")
	p.Keys("6")
	p.WaitStatus("Player 1 wins!")
	p.Click(chrome.Cell(8))
	p.Wait(`document.querySelectorAll(".in-line").length === 3 && document.querySelector(".last").dataset.cell === "6"`)
	p.WaitBoard("xo.xo.x..")
	waitScore(p, "1 0 0")

	p.Press("Undo")
	p.WaitBoard("xo.xo....")
	p.Play(6)
	p.Press("New game")
	p.WaitStatus("Enter cell for Player 2")
	p.Press("Undo")
	p.WaitBoard("xo.xo.x..")
	p.Press("Redo")
	p.WaitBoard(".........")
	p.Play(0, 1, 2, 4, 3, 5, 7, 6, 8)
	p.WaitStatus("It's a tie!")
	waitScore(p, "1 1 0")
}

func TestTwoClicksInOneFrameMakeOneMove(t *testing.T) {
	p := open(t, "#/play/classic?computer=o&level=best")
	p.Run(`for (const cell of [4, 4, 1]) document.querySelector('[data-cell="' + cell + '"]').click()`)
	p.WaitMarks(2)
	p.WaitStatus("Your turn")
	if board := p.Board(); board[4] != 'x' || board[1] != '.' {
		t.Errorf("the board is %s", board)
	}
}

func TestADoubleTapOnUndoIsTwoUndos(t *testing.T) {
	p := open(t, "", chrome.Phone(390, 844))
	for i, cell := range []int{4, 0, 8} {
		p.Touch(chrome.Cell(cell))
		p.WaitMarks(i + 1)
	}
	p.Touch("#control-0")
	p.Touch("#control-0")
	p.WaitBoard("....x....")
	if !p.Is(`visualViewport.scale === 1 && getComputedStyle(document.querySelector("#control-0")).touchAction === "manipulation"`) {
		t.Error("a double tap can zoom the page")
	}
}

func TestNamesStayTextAndSettingsAreKept(t *testing.T) {
	p := open(t, "", chrome.Script(`window.tones = 0; const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }`))
	fromMenu(p, "Players")
	p.Fill("dialog input[type=text]", "<i>Zoë</i> 100%s")
	closeDialog(p)
	p.WaitStatus("<i>Zoë</i> 100%s's turn")
	p.Play(4)
	if p.Is("tones") {
		t.Error("there is sound before it is switched on")
	}
	p.Press("Sound")
	fromMenu(p, "Dark")
	p.Wait(`document.documentElement.dataset.theme === "dark"`)

	p.Reload()
	p.Play(0)
	p.WaitStatus("<i>Zoë</i> 100%s's turn")
	p.Wait(`tones > 0 && getComputedStyle(document.body).backgroundColor === "rgb(27, 23, 34)"`)
}
