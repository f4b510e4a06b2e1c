package e2e

import (
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

// reporter has a frame tell the page round it what it shows, since that page may not look.
const reporter = `if (top === self) addEventListener("message", event => window.inFrame = event.data);
else setInterval(() => document.documentElement.hasAttribute("data-ready") && top.postMessage({
	marks: document.querySelectorAll("[data-cell][data-mark]").length,
	status: document.querySelector('[role="status"]').textContent,
	buttons: [...document.querySelectorAll("a, button:not([data-cell])")].filter(e => e.checkVisibility()).map(e => e.textContent).join(),
	places: [...document.querySelectorAll("[data-cell], .control:last-child")].map(e => e.getBoundingClientRect()).map(r => [r.x + r.width / 2, r.y + r.height / 2]),
}, "*"), 50)`

const blockInFrame = `if (top !== self) for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
	Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("blocked", "SecurityError") }})`

func TestAnEmbeddedBoardPlaysInAnotherOriginsPageAndStoresNothing(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{"storage blocked": blockInFrame, "storage open": ""} {
		t.Run(name, func(t *testing.T) {
			h, url := publish(t, "/game/")
			blog := host.New(t).Deploy("/", map[string][]byte{"index.html": []byte(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
				<iframe src="` + url + `#/embed/classic:0.4?computer=o&amp;level=best" width="360" height="480" style="border:0"></iframe>`)})
			p := browser.NewProfile(t).NewTab(chrome.Script(script), chrome.Script(reporter))
			p.Visit(blog)
			p.WaitFor("window.inFrame?.buttons", "New game")
			entries := chrome.Eval[int](p, "history.length")
			tap := func(place int) {
				at := chrome.Eval[[][2]float64](p, "inFrame.places")[place]
				p.TapAt(at[0], at[1], false)
			}
			tap(1)
			p.Wait("inFrame.marks === 4")
			tap(8)
			p.Wait(`inFrame.marks === 6 && inFrame.status.includes("wins")`)
			tap(9)
			p.Wait("inFrame.marks <= 1")
			if chrome.Eval[int](p, "history.length") != entries {
				t.Error("it has added to the page's history")
			}

			p.Visit(h.Deploy("/plain/", map[string][]byte{"index.html": []byte(`<!doctype html><link rel="icon" href="data:,">`)}))
			p.WaitFor(`Promise.all([indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations()])
				.then(lists => String([...lists, localStorage, sessionStorage].map(list => list.length)))`, "0,0,0,0,0")
		})
	}
}

func TestAnEmbeddedBoardLeavesTheFocusAndTheScrollToThePageRoundIt(t *testing.T) {
	t.Parallel()
	_, url := publish(t, "/game/")
	blog := host.New(t).Deploy("/", map[string][]byte{"index.html": []byte(`<!doctype html><link rel="icon" href="data:,"><input autofocus>
		<iframe src="` + url + `#/embed/ultimate:40?computer=o&amp;level=1" style="display:block;margin-top:2000px" height="480"></iframe>`)})
	p := browser.NewProfile(t).NewTab(chrome.Script(reporter))
	p.Visit(blog)
	p.Wait("window.inFrame?.marks === 2")
	p.WaitFor("document.activeElement.tagName + scrollY", "INPUT0")
}

func TestShareOffersTheHTMLOfAFrame(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play/classic:4", chrome.Script(`navigator.clipboard.writeText = async text => { window.copied = text }`))
	p.Press("Share")
	p.Press("Embed")
	p.Press("Copy")
	p.Wait(`window.copied.startsWith('<iframe src="` + siteURL + `#/embed/classic:4"')`)
}

func TestTextThatCannotBeCopiedIsSelected(t *testing.T) {
	t.Parallel()
	p := open(t, "#/play/classic:4", chrome.Script(`navigator.clipboard.writeText = async text => { if (text.startsWith("<")) throw new Error("refused") }`))
	p.Press("Share")
	p.Press("Embed")
	p.Press("Copy")
	p.Wait(`(e => e.value?.startsWith("<iframe") && e.selectionEnd - e.selectionStart === e.value.length)(document.activeElement)`)
}

func TestAnEmbedLinkLeavesTheSavedGameAlone(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.Play(4)
	p.Reloads(func() { p.Run(`location.hash = "#/embed/classic:0.1"`) })
	p.Play(2)
	p.WaitBoard("xox......")
	p.CheckAccessibility("an embedded board")
	p.Reloads(p.Back)
	p.WaitBoard("....x....")
}
