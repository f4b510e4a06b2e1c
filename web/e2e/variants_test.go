package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
)

// everyVariant names the picker's choices, with how many first moves get a value.
var everyVariant = []struct {
	entry, name, valued string
}{
	{"Classic", "Classic", "9"}, {"Vanishing", "Vanishing", "9"}, {"Misère", "Misère", "9"},
	{"Ultimate", "Ultimate", "3"}, {"Five in a row", "Five in a row", "3"}, {"Custom", "3 on 4×3", "12"},
}

func TestEveryVariantHasAComputerHintsValuesAndSaves(t *testing.T) {
	p := open(t, "")
	p.Press("Computer")
	fromMenu(p, "Show what each move leads to")
	closeDialog(p)
	for _, variant := range everyVariant {
		p.Click("#variant")
		p.WaitText("Choose a game")
		p.Run(`[...document.querySelectorAll("dialog .choice")].find(e => e.textContent.includes(` + chrome.Quote(variant.entry) + `)).click()`)
		if variant.entry == "Custom" {
			p.Press(variant.name)
			p.Press("Play")
		}
		p.Wait(`!document.querySelector("dialog").open && document.querySelectorAll("[data-cell].valued").length === ` + variant.valued)
		if got := p.Text("#variant"); got != variant.name {
			t.Fatalf("the picker gave %s, want %s", got, variant.name)
		}
		p.Play(4)
		p.WaitMarks(2)
		p.Press("Hint")
		p.WaitText("Press Hint again")
		p.Press("Hint")
		p.Wait(`document.querySelector(".suggested:not([data-mark])")`)

		board := p.Board()
		p.Reload()
		p.WaitBoard(board)
		p.Press("Undo")
		p.WaitMarks(0)
		p.WaitStatus("Your turn")
	}
}

func TestACustomBoardTakesAnySize(t *testing.T) {
	p := open(t, "")
	p.Click("#variant")
	p.Click(".radios + .rows .choice")
	for i, value := range []string{"7", "6"} {
		p.Wait(`document.querySelectorAll("select").length === 3`)
		p.Run(`const select = document.querySelectorAll("select")[` + string(rune('0'+i)) + `];
			select.value = ` + value + `; select.dispatchEvent(new Event("change"))`)
		p.Wait(`document.querySelector(".preview svg").getAttribute("viewBox").includes("` + value + `00")`)
	}
	p.Press("Play")
	p.Wait(`document.querySelectorAll("[role=row]").length === 6 && document.querySelectorAll("[data-cell]").length === 42`)
}

func TestSmallCellsNeedASecondTouch(t *testing.T) {
	p := open(t, "#/play/ultimate", chrome.Phone(360, 640))
	p.Touch(chrome.Cell(0))
	p.WaitText("Tap again to play A1")
	p.Touch(chrome.Cell(32))
	p.WaitText("It sends O to the top right board")
	p.Wait(`[...document.querySelectorAll(".destinations path")].filter(e => getComputedStyle(e).visibility === "visible").map(e => e.classList[0]).join() === "to-2"`)
	p.WaitMarks(0)
	p.Touch(chrome.Cell(32))
	p.WaitText("O must play in the top right board")
	p.WaitMarks(1)
}

func TestVanishingShowsWhichMarkGoesNext(t *testing.T) {
	p := open(t, "#/play/vanishing:0.3.1.4.8.6")
	p.Wait(`[...document.querySelectorAll(".fading[aria-label*='vanishes next']")].map(e => e.dataset.cell).join() === "0,3"`)
	p.Play(2)
	p.WaitBoard(".xxoo.o.x")
	p.WaitStatus("Enter cell for Player 2")
}
