package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

const isFlipped = `(([first, last]) => first > last)([0, 224].map(n => document.querySelector('[data-cell="' + n + '"]').getBoundingClientRect().y))`

func TestRecordsOpenAsTheirSourceDrewThemAndAreSavedAgain(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Phone(320, 568), chrome.ReducedMotion)
	fromMenu(p, "Open a link or a game")
	p.Fill("dialog input[type=text]", "https://www.gomocalc.com/#/h8i9h7")
	p.WaitText("Read as: Gomocalc")
	p.CheckAccessibility("a record before it opens")
	if faults := chrome.Eval[[]string](p, cramped); len(faults) > 0 {
		t.Error(faults)
	}
	p.Keys(kb.Enter)
	p.WaitMarks(3)
	p.Reload()
	p.Wait(isFlipped)

	const sgf = "(;GM[4]FF[4]SZ[15]RU[Standard];B[hh](;W[ii])(;W[gg]))"
	file := filepath.Join(t.TempDir(), "game.sgf")
	if err := os.WriteFile(file, []byte("\uFEFF"+sgf+"\r\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	fromMenu(p, "Open a link or a game")
	p.ChooseFile("dialog input[type=file]", file)
	p.WaitText("Read as: SGF. Exactly five.")
	p.Press("Open")
	p.WaitMarks(2)
	p.Wait("!" + isFlipped)
	p.Click(".panel summary")
	p.Press("Copy or paste moves")
	if _, saved := p.Downloads(func() { p.Press("Save as SGF") }); saved != sgf {
		t.Errorf("it saves %s", saved)
	}
}
