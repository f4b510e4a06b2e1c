package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

func TestALessonWorksByKeyboard(t *testing.T) {
	p := open(t, "")
	fromMenu(p, "Learn")
	p.WaitText("Start here")
	p.CheckAccessibility("Learn")
	p.Click(`.path[href="#/learn/block"]`)
	p.WaitStatus("Block it!")
	p.Keys("8")
	p.WaitText("That lets O win")
	p.WaitBoard("oo..x....") // it is taken back by itself
	p.Keys("2")
	p.WaitText("You blocked it")
	p.CheckAccessibility("a lesson")
	p.Keys("n")
	p.WaitStatus("Where must you go?")
	p.Reload()
	p.WaitStatus("Where must you go?")
	p.Back()
	p.WaitText("1 of 4 steps done")
	tabTo(t, p, "Your progress")
	p.Keys(kb.Enter)
	p.WaitText("What to do next")
	p.CheckAccessibility("the progress")
}

// voices stands in for the browser's speech, with one voice that is on the device or not.
func voices(local string) chrome.Option {
	return chrome.Script(`window.spoken = [];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
		Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget, {
			getVoices: () => [{lang: "fr-FR", localService: true}, {lang: "en-GB", localService: ` + local + `}],
			cancel() {},
			speak(utterance) { spoken.push(utterance.voice.lang + " " + utterance.text) },
		})})`)
}

func TestOnlyAVoiceOnTheDeviceReadsAloud(t *testing.T) {
	p := open(t, "#/learn/line", voices("true"))
	p.Press("Read aloud")
	p.Play(2)
	p.WaitFor(`spoken.join("|")`, "en-GB You are X. Put three in a row to win!|en-GB Yes! You made a line.")

	p = open(t, "#/learn/line", voices("false"))
	p.Play(2)
	if p.WaitText("You made a line"); p.Shows("Read aloud") {
		t.Error("a voice on another host is offered")
	}
}

func TestAPuzzleIsSolvedAndStaysSolved(t *testing.T) {
	p := open(t, "#/puzzles")
	p.WaitText("0 of ")
	p.Click(".tile")
	p.Press("Hint")
	p.WaitText("Press Hint again")
	p.Press("Hint")
	p.Click(".suggested")
	p.WaitStatus("Solved!")
	p.Press("Next puzzle")
	p.WaitText("Classic puzzle 2")
	p.Reload()
	p.WaitText("Classic puzzle 2")
	p.Press("All puzzles")
	p.Wait(`document.querySelectorAll(".tile.solved").length === 1`)
	waitFocus(p, ".puzzles li:nth-child(2) a")
}

func TestASheetPrintsOnOnePageAndItsAnswersOnAnother(t *testing.T) {
	p := open(t, "#/puzzles?variant=vanishing", chrome.Dark, chrome.Script(`window.print = () => { window.printed = true }`))
	p.Press("Print a sheet")
	p.Press("Print")
	p.Wait("window.printed")
	p.CheckAccessibility("the sheet")
	for name, inches := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf := chrome.Call(p, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: inches[0], PaperHeight: inches[1]}).Data
		if pages := bytes.Count(pdf, []byte("/Type /Page\n")); pages != 2 {
			t.Errorf("on %s it takes %d pages", name, pages)
		}
	}
}
