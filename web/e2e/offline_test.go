package e2e

import (
	"maps"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

// goOffline takes the host away and empties the HTTP cache, which leaves only
// what the service worker has kept.
func goOffline(h *host.Host, p *chrome.Page) {
	p.Set(chrome.Allow("sw.js", "fetching the script")) // The browser still looks for updates.
	h.SetDown(true)
	chrome.Call(p, network.ClearBrowserCache, cdp.Empty{})
}

// comeBack does what a player does who returns to the tab.
func comeBack(p *chrome.Page) { p.Run(`document.dispatchEvent(new Event("visibilitychange"))`) }

func TestEverythingWorksOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/games/")
	profile := browser.NewProfile(t)
	first := profile.Open(url)
	first.WaitOfflineReady()
	first.WaitText("Ready offline")
	goOffline(h, first)
	first.Close()

	for _, c := range []struct {
		address string
		use     func(*chrome.Page)
	}{
		{"", func(p *chrome.Page) { p.Play(4) }},
		{"index.html", func(p *chrome.Page) { p.WaitBoard("....x....") }},
		{"?utm_source=x", func(p *chrome.Page) { p.WaitBoard("....x....") }},
		{"index.html?a=1&b#/play/classic:0.1", func(p *chrome.Page) { p.WaitBoard("xo.......") }},
		{"#/play/classic:0?computer=o&level=best", func(p *chrome.Page) { p.WaitBoard("x...o....") }},
		{"#/play/15x15k5:112?computer=o&level=medium", func(p *chrome.Page) { p.WaitMarks(2) }},
		{"#/play/ultimate:40?computer=o&level=best", func(p *chrome.Page) { p.WaitMarks(2) }},
		{"#/play/vanishing:0.1.2.3.7.5", func(p *chrome.Page) { p.Play(4); p.WaitBoard(".oxoxo.x.") }},
		{"#/judge", func(p *chrome.Page) { p.WaitText("No winner") }},
		{"#/learn/line", func(p *chrome.Page) { p.Play(2); p.WaitText("You made a line") }},
		{"#/puzzles/today", func(p *chrome.Page) { p.Press("Hint"); p.WaitText("Press Hint again") }},
		{"#/puzzles", func(p *chrome.Page) { p.Wait(`/win in|safe move/i.test(document.body.innerText)`) }},
	} {
		t.Log("at", url+c.address)
		p := profile.Open(url+c.address, chrome.Allow("sw.js", "fetching the script"))
		c.use(p)
		p.WaitOfflineReady()
		p.Close()
	}
}

func TestReadyOfflineWaitsForTheLastFile(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	files := maps.Clone(built.Files)
	delete(files, built.Asset("worker.js"))
	h.Deploy("/", files)
	p := browser.NewProfile(t).Open(url, chrome.Script(countFailedInstalls))
	p.Wait("failedInstalls > 0")
	if p.Is(`document.documentElement.hasAttribute("data-offline-ready") || document.body.textContent.includes("Ready offline")`) {
		t.Error("the page says it is ready offline without its worker")
	}

	h.Deploy("/", built.Files)
	comeBack(p)
	p.WaitOfflineReady()
	goOffline(h, p)
	playComputer(p, url+"index.html")
}

func TestRefillsACacheThatAnotherAppDeleted(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	p := browser.NewProfile(t).Open(url)
	p.WaitOfflineReady()
	const deleteAll = `for (const name of await caches.keys()) await caches.delete(name)`

	p.Run(deleteAll)
	goOffline(h, p)
	comeBack(p)
	p.Wait(`!shell.offlineReady && !document.documentElement.hasAttribute("data-offline-ready")`)

	h.SetDown(false)
	p.Reload()
	p.WaitOfflineReady()
	goOffline(h, p)
	playComputer(p, url+"index.html")
}

func TestWorksOfflineFromAHostThatRewritesHTML(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	files := maps.Clone(built.Files)
	files["index.html"] = append([]byte("<!-- served by a friendly host -->"), files["index.html"]...)
	h.Deploy("/", files)
	p := browser.NewProfile(t).Open(url)
	p.WaitOfflineReady()
	goOffline(h, p)
	p.Reload()
	p.Play(4)
}

func TestBrokenCachesFallBackToTheHost(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	// The service worker's caches break for good when it first gets a request.
	files := maps.Clone(built.Files)
	files["sw.js"] = append([]byte(`addEventListener("fetch", () => {
		caches.match = caches.has = caches.keys = caches.open = () => Promise.reject(new Error("broken"));
	});`), files["sw.js"]...)
	h.Deploy("/", files)
	p := browser.NewProfile(t).Open(url)
	p.Wait(`navigator.serviceWorker.controller`)
	p.Set(chrome.Script(`caches.match = () => Promise.reject(new Error("broken"))`))
	p.Reload()
	p.Play(4)
}
