package e2e

import (
	"fmt"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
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
	word.selectNodeContents(document.getElementById("computer"));
	if (word.getClientRects().length > 1) faults.push("a word is broken");
	return faults.slice(0, 5);
})()`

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
			if faults := chrome.Eval[[]string](p, misfits); len(faults) > 0 {
				t.Errorf("%s: %q", where, faults)
			}
			if after := chrome.Eval[string](p, boardBox); after != before {
				t.Errorf("%s: a message moved the board from %s to %s", where, before, after)
			}
			if !p.Is(`(box => Math.max(box.width, box.height) > 0.7 * Math.min(innerWidth, innerHeight))(JSON.parse(` + boardBox + `))`) {
				t.Errorf("%s: the board is small: %s", where, before)
			}
		}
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
	if !p.Is(`[".cell .x path", ".cell .o path", ".strike path", ".thin"].every(selector =>
		!["none", getComputedStyle(document.querySelector(".board")).backgroundColor].includes(getComputedStyle(document.querySelector(selector)).stroke))`) {
		t.Error("something on the board has the colour of its background")
	}
	if p.Is(`[...document.querySelectorAll("button")].some(e => getComputedStyle(e).color === getComputedStyle(document.body).backgroundColor)`) {
		t.Error("a button's label has the colour that the browser puts behind text")
	}
	p.Wait(`getComputedStyle(document.querySelector("#two-players")).borderTopWidth !== getComputedStyle(document.querySelector("#computer")).borderTopWidth`)
}
