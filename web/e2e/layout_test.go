package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/setup"
)

// misfits lists what is off the screen, covered, or cut short.
const misfits = `(() => {
	const faults = [], root = document.documentElement;
	if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("the page scrolls");
	for (const element of document.querySelectorAll("[data-cell], [role=status], .control, .top button")) {
		const box = element.getBoundingClientRect();
		const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 0.5 && box.bottom <= innerHeight + 0.5;
		if (!inside || !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) faults.push(element.id || element.className);
	}
	for (const element of document.querySelectorAll(".detail, .status, .control, .foot, .variant, .variant span, .side .name")) {
		if (element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 1) faults.push("overflowing " + (element.className || element.textContent));
	}
	const word = document.createRange();
	word.selectNodeContents(document.querySelector("#computer span"));
	if (word.getClientRects().length > 1) faults.push("a word is broken");
	return faults.slice(0, 5);
})()`

// fonts stand for whatever the system's may be: its own, a tall one, a wide one
// and a narrow one. Each list ends in a kind that every machine has.
var fonts = []string{"", `"Noto Sans", "Segoe UI", serif`, `"DejaVu Sans", Verdana, monospace`, `"Liberation Sans", Arial, sans-serif`}

func checkFitsInEveryFont(t *testing.T, p *chrome.Page, where string) {
	t.Helper()
	setup.Require(t, errNoFonts)
	for _, font := range slices.Backward(fonts) {
		setFont := "document.documentElement.style.fontFamily = " + chrome.Quote(font)
		if faults := chrome.Eval[[]string](p, setFont+", "+misfits); len(faults) > 0 {
			t.Errorf("%s in the font %s: %q", where, cmp.Or(font, "of the system"), faults)
		}
	}
}

const boardBox = `JSON.stringify(document.querySelector("[role=grid]").getBoundingClientRect())`

func TestEveryBoardFitsWholeAndNoMessageMovesIt(t *testing.T) {
	p := open(t, "")
	// 640x360 is a 1280x720 window at 200% zoom.
	for _, size := range [][2]int64{{320, 568}, {360, 640}, {568, 320}, {640, 360}, {768, 1024}, {844, 390}, {1920, 1080}} {
		p.Set(chrome.Size(size[0], size[1]))
		for _, rules := range []string{"classic", "vanishing", "ultimate", "15x15k5", "15x3k4", "3x15k4", "15x15k15"} {
			where := fmt.Sprint(rules, " at ", size)
			p.Goto(siteURL + "#/play/" + rules + ":4")
			p.Wait(`!location.hash && !document.querySelector(".invalid, .warning")`)
			before := chrome.Eval[string](p, boardBox)
			p.Goto(siteURL + "#/play/no-such-variant-at-all")
			p.WaitText("That link does not work")
			checkFitsInEveryFont(t, p, where)
			if after := chrome.Eval[string](p, boardBox); after != before {
				t.Errorf("%s: a message moved the board from %s to %s", where, before, after)
			}
			if !p.Is(`(box => Math.max(box.width, box.height) > 0.7 * Math.min(innerWidth, innerHeight))(JSON.parse(` + boardBox + `))`) {
				t.Errorf("%s: the board is small: %s", where, before)
			}
		}
	}
}

func TestUltimateFitsSidewaysWithLargeText(t *testing.T) {
	p := open(t, "#/play/ultimate:40", chrome.Size(844, 340), chrome.TextSize(24))
	p.WaitMarks(1)
	checkFitsInEveryFont(t, p, "Ultimate")
}

func TestUpdateButtonIsAFullSizeTarget(t *testing.T) {
	p := open(t, "", chrome.Phone(360, 640))
	p.WaitOfflineReady()
	before := chrome.Eval[string](p, boardBox)
	p.Run(`shell.updateReady = true; shell.onchange()`)
	p.WaitText("Update")
	if after := chrome.Eval[string](p, boardBox); after != before {
		t.Errorf("the offer moved the board from %s to %s", before, after)
	}
	for _, size := range [][2]int64{{320, 568}, {568, 320}} {
		p.Set(chrome.Phone(size[0], size[1]))
		if !p.Is(`[...document.querySelectorAll("button")].some(b => b.textContent === "Update" && b.offsetWidth >= 44 && b.offsetHeight >= 44)`) {
			t.Errorf("at %v the button is under 44 px", size)
		}
		checkFitsInEveryFont(t, p, fmt.Sprint("an update at ", size))
	}
}

func TestChosenLightThemeResistsForcedDark(t *testing.T) {
	p := open(t, "", chrome.Dark, chrome.ForcedDark)
	fromMenu(p, "Light")
	closeDialog(p)
	p.WaitFor("document.documentElement.dataset.theme", "light")
	file := filepath.Join(t.TempDir(), "page.png")
	p.Screenshot(file)
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, _, _ := picture.At(1, 1).RGBA(); red < 0xf000 {
		t.Errorf("the background is %v", picture.At(1, 1))
	}
}

func TestZoomedInOnAPhoneNothingScrollsSideways(t *testing.T) {
	p := open(t, "", chrome.Size(180, 320)) // 360x640 at 200%
	for _, link := range []string{"#/play/classic:4", "#/puzzles", "#/judge"} {
		p.Goto(siteURL + link)
		p.Press("Menu")
		p.Wait(`document.querySelector("dialog").open`)
		if !p.Is(`[document.documentElement, document.querySelector("dialog")].every(e => e.scrollWidth <= e.clientWidth)`) {
			t.Errorf("%s scrolls sideways", link)
		}
		closeDialog(p)
	}
}

func TestMarksAndTheWinningLineShowInForcedColours(t *testing.T) {
	p := open(t, "#/play/classic:0.3.1.4.2", chrome.ForcedColors, chrome.Dark)
	if !p.Is(`[".cell .o path", ".strike .links", ".thin"].every(selector =>
		!["none", getComputedStyle(document.querySelector(".board")).backgroundColor].includes(getComputedStyle(document.querySelector(selector)).stroke))`) {
		t.Error("something on the board has the colour of its background")
	}
	tile := chrome.Eval[string](p, `getComputedStyle(document.querySelector(".in-line"), "::before").backgroundColor`)
	mark := chrome.Eval[string](p, `getComputedStyle(document.querySelector(".in-line .x path")).stroke`)
	if board := chrome.Eval[string](p, `getComputedStyle(document.querySelector(".board")).backgroundColor`); tile == mark || tile == board || tile == "rgba(0, 0, 0, 0)" {
		t.Errorf("a winning mark is %s, on a tile of %s and a board of %s", mark, tile, board)
	}
	if p.Is(`[...document.querySelectorAll("button")].some(e => getComputedStyle(e).color === getComputedStyle(document.body).backgroundColor)`) {
		t.Error("a button's label has the colour that the browser puts behind text")
	}
	p.Wait(`getComputedStyle(document.querySelector("#two-players")).borderTopWidth !== getComputedStyle(document.querySelector("#computer")).borderTopWidth`)
}
