package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"tictactoe/web/e2e/internal/chrome"
)

const (
	dialogIsOpen = `document.querySelector("dialog").open`
	pressed      = input.DispatchMouseEventTypeMousePressed
	released     = input.DispatchMouseEventTypeMouseReleased
	aPuzzle      = "#/puzzles/misere:7.0.4.1"
)

func TestBackClosesADialogAndLeavesEachPageBeforeTheApp(t *testing.T) {
	p := open(t, aPuzzle)
	p.Click("#menu")
	p.Wait(dialogIsOpen)
	p.Back()
	p.Wait("!" + dialogIsOpen)
	p.WaitFor("location.hash", aPuzzle)
	p.Back()
	p.WaitFor("location.hash", "#/puzzles?variant=misere")
	p.Reload()
	p.Wait(`document.querySelector('.tile[href*="misere"]')`)
	p.Back()
	p.WaitFor("location.hash", "#/learn?variant=misere")
	p.Back()
	p.WaitStatus("Enter cell for Player 1")

	// However often the page's own arrow is used, it leaves nothing to go back through.
	start := chrome.Eval[int](p, "navigation.currentEntry.index")
	for range 3 {
		p.Click("#menu")
		p.Click(`dialog a[href="#/judge"]`)
		p.Press("Back to the game")
		p.WaitStatus("Enter cell for Player 1")
		p.Until("the history to be as it was", func() bool { return chrome.Eval[int](p, "navigation.currentEntry.index") == start })
	}
}

func TestAReloadKeepsTheReviewAndBackLeavesIt(t *testing.T) {
	p := open(t, "#/play/classic:0.3.1.4.2")
	p.Press("Review")
	p.WaitFor(`location.hash.split("?")[0]`, "#/analysis/classic:0.3.1.4.2")
	p.Reload()
	p.Wait(`location.hash.startsWith("#/analysis/") && !document.querySelector("#variant")`)
	p.Back()
	p.WaitStatus("Player 1 wins!")
}

// mouse presses or releases the left button at a point, at a given moment, so
// that a busy machine cannot stretch a double click.
func mouse(p *chrome.Page, event input.DispatchMouseEventType, at [2]float64, when time.Time) {
	stamp := input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
	chrome.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: event, X: at[0], Y: at[1], Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: stamp,
	})
}

func middleOf(p *chrome.Page, selector string) [2]float64 {
	element := "document.querySelector(" + chrome.Quote(selector) + ")"
	p.Wait(element + "?.getClientRects().length && !document.getAnimations().some(a => a.playState === 'running')")
	return chrome.Eval[[2]float64](p, "(box => [box.x + box.width / 2, box.y + box.height / 2])("+element+".getBoundingClientRect())")
}

func TestTheSecondHalfOfADoubleTapNeverGoesThroughADialog(t *testing.T) {
	p := open(t, "", chrome.Size(1280, 720))
	doubleClick := func(at [2]float64, between string) {
		now := time.Now()
		for _, when := range []time.Time{now, now.Add(150 * time.Millisecond)} {
			mouse(p, pressed, at, when)
			mouse(p, released, at, when)
			p.Wait(between)
		}
	}
	doubleClick(middleOf(p, "#variant"), dialogIsOpen)
	p.Keys(kb.Tab) // by now a second click would have closed it
	p.Wait(dialogIsOpen + ` && document.activeElement.closest("dialog")`)

	// A click on the backdrop, over a cell.
	doubleClick(middleOf(p, chrome.Cell(0)), "!"+dialogIsOpen)
	p.Keys("8")
	p.WaitBoard("........x")
}

func TestANameFieldClosesOnEnterAndNotOnADrag(t *testing.T) {
	p := open(t, "")
	p.Press("Two players")
	p.Wait(`!document.querySelector(".welcome")`)
	p.Press("Two players")
	p.Fill("dialog input[type=text]", "Zoë")
	mouse(p, pressed, middleOf(p, "dialog input[type=text]"), time.Now())
	mouse(p, released, [2]float64{2, 2}, time.Now())
	p.Fill("dialog input[type=text]", "Chloé")
	p.Wait(dialogIsOpen + ` && document.querySelector("#side-x").textContent.includes("Chloé")`)
	p.Keys(kb.Enter)
	p.Wait("!" + dialogIsOpen)
	waitFocus(p, "#two-players")
}

// translator does to the page what browsers' translators do: each text node
// gives way to an element that holds the new text.
const translator = `
	const translate = () => {
		for (const element of document.querySelectorAll("body *:not(font, [translate=no], [translate=no] *)")) {
			for (const node of [...element.childNodes].filter(node => node instanceof Text && node.data.trim())) {
				node.replaceWith(Object.assign(document.createElement("font"), {textContent: "¿" + node.data}));
			}
		}
	};
	translate();
	new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});`

func TestThePageStaysLiveUnderATranslator(t *testing.T) {
	p := open(t, "")
	p.Run(translator)
	p.Play(0, 3, 1, 4)
	p.Keys("h")
	p.Wait(`/^¿.*win/.test(document.querySelector(".detail").textContent)`)
	p.Play(2)
	p.WaitStatus("¿Player 1 wins!")
	p.WaitFor(`document.querySelector("#side-x .count").textContent`, "¿1")
	p.WaitText("¿Review")
}

func TestAKeyWorksOnARussianLayoutAndAHeldOneStops(t *testing.T) {
	p := open(t, "#/play/classic:4")
	p.Press("New game")
	p.Play(0, 1)
	p.WaitMarks(2)
	for i := range 5 {
		chrome.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "г", Code: "KeyU", AutoRepeat: new(i > 0)})
	}
	p.Keys("8")
	p.WaitBoard("........o")
}
