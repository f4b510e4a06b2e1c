package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

func waitFocus(p *chrome.Page, selector string) {
	p.Wait(`document.activeElement.matches(` + chrome.Quote(selector) + `)`)
}

func waitSpeech(p *chrome.Page, text string) {
	p.Wait(`document.querySelector("#speech").textContent.includes(` + chrome.Quote(text) + `)`)
}

// tabTo presses Tab until the focus is on a control whose name starts with name.
func tabTo(t *testing.T, p *chrome.Page, name string) {
	t.Helper()
	p.Run(`await new Promise(done => setTimeout(done, 100))`) // the last key's screen is drawn
	for range 80 {
		if p.Is(`(e => e !== document.body && e.tagName !== "DIALOG" && (e.ariaLabel ?? (e.labels?.[0] ?? e).textContent).startsWith(` + chrome.Quote(name) + `))(document.activeElement)`) {
			return
		}
		p.Keys(kb.Tab)
	}
	t.Fatalf("Tab never reaches %q", name)
}

func TestAGameByKeyboardAndScreenReader(t *testing.T) {
	p := open(t, "")
	tabTo(t, p, "Cell 0, top left, empty")
	p.Keys(kb.ArrowRight + kb.ArrowDown + kb.Enter)
	waitSpeech(p, "X played Cell 4, centre")
	waitFocus(p, `[role=grid] > [role=row] > [role=gridcell][aria-label="Cell 4, centre, X, last move"]`)
	p.Keys(kb.ArrowUp + kb.ArrowUp + kb.End + " ")
	waitSpeech(p, "O played Cell 2, top right")
	p.Keys("b")
	waitSpeech(p, "Row 1: empty, empty, O. Row 2: empty, X, empty. Row 3: empty, empty, empty. Enter cell for Player 1")
	p.Keys("3" + "0" + "5")
	p.WaitStatus("Player 1 wins!")
	waitFocus(p, chrome.Cell(2))
	if !p.Is(`document.querySelectorAll("[data-cell]:not([tabindex='-1'])").length === 1`) {
		t.Error("the board is not one tab stop")
	}
	p.Keys("uuy")
	p.WaitBoard("o.oxx....")
	p.Keys("n")
	p.WaitMarks(0)
	waitFocus(p, chrome.Cell(2))
}

func TestALargeBoardByKeyboard(t *testing.T) {
	p := open(t, "#/play/ultimate")
	p.Keys("32" + kb.Enter)
	p.WaitText("O must play in the top right board")
	p.Keys("j")
	waitFocus(p, `[aria-label="G1, top left of the top right board, empty, sends X to the top left board"]`)
	p.Keys("lr")
	waitSpeech(p, "Row 4: X on F4.")
}

func TestEveryFeatureIsReachedByKeyboardAlone(t *testing.T) {
	p := open(t, "#/play/classic:0.4.8.2.6.3.7")
	for _, step := range []struct{ control, key, shows string }{
		{"Review", kb.Enter, "Try again from here"},
		{"Try again from here", kb.Enter, "Find a better move"},
		{"Show the answer", kb.Enter, "no time for a fork"},
		{"Play on from here", kb.Enter, "does not count"},
		{"Hint", kb.Enter, "Press Hint again"},
		{"Computer", " ", "Your turn"},
		{"Computer", kb.Enter, "Who starts"},
		{"Rex", kb.Enter, "Rex"},
		{"Classic", kb.Enter, "Choose a game"},
		{"Custom", kb.Enter, "Columns"},
		{"Columns", kb.ArrowDown, "Columns"},
		{"Play", kb.Enter, "4 on 7×6"},
		{"Menu", kb.Enter, "More"},
		{"More", kb.Enter, "Light or dark screen"},
		{"Show what each move", " " + kb.Escape, "), then "},
		{"Menu", kb.Enter, "More"},
		{"Games and scores", kb.Enter, "Scores"},
		{"Player 1 won", kb.Enter, "Old game"},
		{"Back", "?", "Take turns to mark"},
		{"Close", kb.Enter, "Old game"},
		{"Menu", kb.Enter, "More"},
		{"Learn", kb.Enter, "Lessons"},
		{"Puzzles", kb.Enter, "easy to hard"},
		{"Vanishing", kb.Enter, "solved"},
		{"1. ", kb.Enter, "Vanishing puzzle 1"},
		{"Menu", kb.Enter, "More"},
		{"Judge 3×3 boards", kb.Enter, "6 boards judged"},
		{"Type or paste", "xxxoo...." + kb.Enter, "7 boards judged"},
		{"Open a file", "", "7 boards judged"},
		{"Cell 4", kb.Enter, "7 boards judged"},
		{"Add to the list", kb.Enter, "8 boards judged"},
		{"Play from here", kb.Enter, "Enter cell for"},
	} {
		tabTo(t, p, step.control)
		if step.key != "" {
			p.Keys(step.key)
		}
		p.WaitText(step.shows)
		p.Wait(`document.activeElement !== document.body`)
	}
}

func TestAxeFindsNothingOnAnyPageOrDialog(t *testing.T) {
	for name, options := range map[string][]chrome.Option{
		"light": {chrome.Light, chrome.Phone(360, 640)},
		"dark":  {chrome.Dark, chrome.Size(1280, 720)},
	} {
		t.Run(name, func(t *testing.T) { checkEveryScreen(open(t, "", options...)) })
	}
}

func checkEveryScreen(p *chrome.Page) {
	check := func(text string) {
		p.WaitText(text)
		p.CheckAccessibility("the screen that says " + text)
	}
	visit := func(link, text string) {
		p.Goto(siteURL + link)
		check(text)
	}
	check("Enter cell for Player 1")
	p.Keys("44")
	check("Invalid cell")
	p.Keys("0hh")
	check("Play ")
	p.Keys("82637")
	p.Keys("n")
	openMenu(p)
	check("Light or dark screen")
	p.Press("Show what each move leads to")
	for _, dialog := range [][2]string{{"How to play", "Keys"}, {"Players", "Name for X"}, {"Games and scores", "Clear scores"}} {
		p.Press(dialog[0])
		check(dialog[1])
		closeDialog(p)
		p.Press("Menu")
	}
	p.Press("Games and scores")
	p.Press("Clear history")
	check("cannot be undone")
	closeDialog(p)
	p.Click("#variant")
	check("Five in a row")
	p.Click(".radios + .rows .choice")
	check("Columns")

	visit("#/play/vanishing:0.3.1.4.8.6?computer=o&level=best", "if both play their best")
	fromMenu(p, "Players")
	check("Who starts")
	visit("#/play/ultimate:41.43.40.30.11.33.9.47.69.37.39.27", "%), then ")
	visit("#/play/15x15k5:112.0.113.1.114.30", "(Win in 2)")
	p.Run(`navigator.share = undefined; navigator.clipboard.writeText = () => Promise.reject(new Error("no"))`)
	p.Press("Share")
	check("Copy this link")
	visit("#/play/chess", "That link does not work")
	visit("#/play/classic:0.4.8.2.6.3.7", "Player 1 wins!")
	p.Press("Review")
	check("Try again from here")

	visit("#/puzzles", "go from easy to hard")
	p.Click(".tile")
	check("Classic puzzle 1")
	visit("#/judge", "6 boards judged")
	p.Fill("#boards", "\" xo ox o\"\nxxxooo...\n"+"x...o....\nxxx......\nxxxoo....\nxoxxoooxx\n")
	check("could not be read")
}
