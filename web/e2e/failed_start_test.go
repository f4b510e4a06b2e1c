package e2e

import (
	"bytes"
	"maps"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
)

func TestFailedDownloadOffersARetry(t *testing.T) {
	t.Parallel()
	wasm := built.Asset("app.wasm")
	missing, truncated := maps.Clone(built.Files), maps.Clone(built.Files)
	delete(missing, wasm)
	truncated[wasm] = truncated[wasm][:1<<20]
	for fault, files := range map[string]map[string][]byte{"missing": missing, "truncated": truncated} {
		t.Run(fault, func(t *testing.T) {
			h, url := publish(t, "/")
			h.SetHeader("", "Cache-Control", "max-age=600")
			h.Deploy("/", files)
			p := browser.NewProfile(t).NewTab(chrome.Allow("404"))
			p.Visit(url)
			p.WaitText("missing or damaged")
			checkOneNoticeClearOfTheBoard(t, p)
			p.Click(chrome.Cell(4))

			h.Deploy("/", built.Files)
			p.Press("Try again")
			p.WaitReady()
			p.WaitBoard("....x....")
			p.WaitOfflineReady()
			if p.Shows("damaged") {
				t.Error("the notice is still there")
			}
		})
	}
}

func TestRetryFindsANewerReleaseWhenItsOwnIsGone(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	files := maps.Clone(built.Files)
	delete(files, built.Asset("app.wasm"))
	h.Deploy("/", files)
	p := browser.NewProfile(t).NewTab(chrome.Allow("404"))
	p.Visit(url)
	p.WaitText("missing or damaged")
	next := nextRelease(t)
	h.Deploy("/", next.Files)
	p.Reloads(func() { p.Press("Try again") })
	checkBuild(t, p, next)
}

func TestRetryFindsANewerReleaseWhenTheOfflineCopyLostItsWasm(t *testing.T) {
	t.Parallel()
	h, _, p := installed(t)
	p.Run(`for (const name of await caches.keys()) await (await caches.open(name)).delete(` + chrome.Quote(built.Asset("app.wasm")) + `)`)
	goOffline(h, p)
	p.Set(chrome.Allow("ERR_", "404"))
	p.Run(`location.reload()`)
	p.WaitText("Check your connection")

	next := nextRelease(t)
	h.Deploy("/game/", next.Files)
	h.SetDown(false)
	p.Reloads(func() { p.Press("Try again") })
	checkBuild(t, p, next)
	p.WaitBoard("o...x....")
}

func TestStalledDownloadSaysSoAndCanBeRestarted(t *testing.T) {
	t.Parallel()
	const hurry = `const later = setTimeout; setTimeout = (f, millis, ...args) => later(f, millis >= 10000 ? 500 : millis, ...args)`
	h, url := publish(t, "/")
	wasm := "/" + built.Asset("app.wasm")
	h.Stall(wasm)
	p := browser.NewProfile(t).NewTab(chrome.Script(hurry))
	p.Visit(url)
	p.Wait(`document.querySelector("progress").value > 0.49`)
	p.WaitText("The download has stalled")
	checkOneNoticeClearOfTheBoard(t, p)

	h.Stall(wasm)() // A new request gets through, and the old one stays stuck.
	p.Press("Try again")
	p.WaitReady()
	if p.Shows("stalled") {
		t.Error("the notice is still there")
	}
}

// withAlteredScript is the page as a host that minifies it would send it.
func withAlteredScript(page []byte) []byte {
	return bytes.Replace(page, []byte("const shell = {"), []byte("const shell={"), 1)
}

func TestAnAlteredBootScriptIsNotBlamedOnJavaScript(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	files := maps.Clone(built.Files)
	files["index.html"] = withAlteredScript(files["index.html"])
	h.Deploy("/", files)
	p := browser.NewProfile(t).NewTab(chrome.Allow("Content Security Policy"))
	p.Visit(url)
	p.WaitText("A part of the game did not load")
	checkOneNoticeClearOfTheBoard(t, p)
	h.Deploy("/", built.Files)
	p.Reloads(func() { p.Press("Try again") })
}

func TestSandboxIsNotBlamedOnTheConnection(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	h.SetHeader(".html", "Content-Security-Policy", "sandbox allow-scripts") // as in <iframe sandbox>
	p := browser.NewProfile(t).NewTab(chrome.Allow("CORS", "ERR_FAILED"))
	p.Visit(url + "#/play/classic:4")
	p.WaitText("The page around this game does not let it start")
	checkOneNoticeClearOfTheBoard(t, p)
	p.WaitFor(`document.querySelector("#shell-frame a").hash`, "#/play/classic:4")
}

func TestOldBrowserIsToldBeforeTheDownloadAndShownNoBoard(t *testing.T) {
	t.Parallel()
	// To this browser, a made-up feature is what the real one is to an old one.
	for feature, madeUp := range map[string]string{"container-type": "made-up", "dvh": "madeup", ":has(": ":made-up("} {
		t.Run(feature, func(t *testing.T) {
			h, url := publish(t, "/")
			files := maps.Clone(built.Files)
			page := bytes.ReplaceAll(files["index.html"], []byte(feature), []byte(madeUp))
			page = bytes.Replace(page, []byte("Content-Security-Policy"), nil, 1) // It allows only the real code.
			for _, script := range []string{"const shell = {", "syntax of the future"} {
				files["index.html"] = bytes.Replace(page, []byte("const shell = {"), []byte(script), 1)
				h.Deploy("/", files)
				p := browser.NewProfile(t).NewTab(chrome.Allow("SyntaxError"))
				p.Visit(url)
				p.Wait(`document.readyState === "complete"`)
				p.WaitFor(`document.body.innerText.trim()`, source.Languages[0].Words["site.old-browser"])
			}
			if n := wasmDownloads(h); n > 0 {
				t.Errorf("the wasm was downloaded %d times", n)
			}
		})
	}
}
