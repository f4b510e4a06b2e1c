package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

func TestEarlyMoveIsDrawnThenPlayed(t *testing.T) {
	t.Parallel()
	for how, choose := range map[string]func(*chrome.Page){
		"mouse": func(p *chrome.Page) { p.Click(chrome.Cell(2)) },
		"touch": func(p *chrome.Page) { p.Touch(chrome.Cell(2)) },
		"digit": func(p *chrome.Page) { p.Keys("92") },
		"enter": func(p *chrome.Page) {
			p.Run(`document.querySelector('[data-cell="2"]').focus()`)
			p.Keys(kb.Enter)
		},
	} {
		t.Run(how, func(t *testing.T) {
			p, finish := loading(t, "", chrome.Phone(360, 640))
			choose(p)
			p.WaitBoard("..x......")
			p.WaitStatus("Enter cell for Player 2")
			p.Wait(`document.querySelector(".to-move").matches(".o")`)
			finish()
			p.WaitBoard("..x......")
			p.WaitStatus("Enter cell for Player 2")
			if how == "enter" && !p.Is(`document.activeElement.dataset.cell === "2"`) {
				t.Error("the cell lost the focus")
			}
		})
	}
}

func TestAWholeGameCanBePlayedWhileLoading(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ keys, board, status string }{
		{"440", "o...x....", "Enter cell for Player 1"}, // a cell twice
		{"031425", "xxxoo....", "Player 1 wins!"},       // a tap after the end
		{"012435768", "xoxxoooxx", "It's a tie!"},
	} {
		p, finish := loading(t, "")
		p.Keys(c.keys)
		p.WaitBoard(c.board)
		p.WaitStatus(c.status)
		if p.Is(`[...document.querySelectorAll("[data-mark]")].some(cell => cell.ariaLabel.includes("empty"))`) {
			t.Error("a marked cell is called empty")
		}
		finish()
		p.WaitBoard(c.board)
		p.WaitStatus(c.status)
		p.Close()
	}
}

func TestEarlyMoveIsDroppedWhenAnotherGameReplacesTheBoard(t *testing.T) {
	t.Parallel()
	p, finish := loading(t, "#/play/classic:4")
	p.Click(chrome.Cell(2))
	p.Click(chrome.Cell(3))
	if p.Board() != "........." || p.Shows("Enter cell") {
		t.Error("the page shows a game that the link does not open")
	}
	finish()
	p.Play(0)
	p.WaitBoard("o...x....")

	// The same for a saved game, with the tap made as soon as the board is parsed.
	p.Set(chrome.Script(`addEventListener("DOMContentLoaded", () => document.querySelector('[data-cell="2"]').click())`))
	p.Reload()
	p.Wait(`shell.earlyCells.join() === "2"`)
	p.Play(8)
	p.WaitBoard("o...x...x")
}

func TestEarlyButtonsWaitForGo(t *testing.T) {
	t.Parallel()
	p, finish := loading(t, "")
	p.Click("#computer")
	p.Click(chrome.Cell(4))
	p.Wait(`document.querySelectorAll(".pressed").length === 2`)
	finish()
	p.WaitMarks(2)
	p.Wait(`document.querySelector('[data-cell="4"]').dataset.mark === "x"`)
}

func TestEarlyMovesOutlastAReloadAndAnUnansweredLink(t *testing.T) {
	t.Parallel()
	p, finish := loading(t, "")
	p.Keys("40")
	p.Run(`window.beforeReload = true; setTimeout(() => location.reload())`)
	p.Wait(`!window.beforeReload && document.readyState === "complete"`)
	p.WaitBoard("o...x....")
	p.Click("#variant")
	p.Keys("8")
	finish()
	p.Play(1)
	p.WaitBoard("oo..x...x")
}
