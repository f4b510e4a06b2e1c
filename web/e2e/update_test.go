package e2e

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/earlier"
	"tictactoe/web/e2e/internal/host"
	"tictactoe/web/internal/site"
)

// nextRelease is the same game with a different wasm file and different scripts.
func nextRelease(t *testing.T) *site.Site {
	t.Helper()
	const customSection = "\x00\x05\x04next"
	changed := source
	changed.Wasm = slices.Concat(source.Wasm, []byte(customSection))
	changed.Runtime = slices.Concat(source.Runtime, []byte("\n'next';"))
	next, err := site.Assemble(changed)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

// countFailedInstalls counts the service workers that the browser threw away.
const countFailedInstalls = `window.failedInstalls = 0;
	const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
	navigator.serviceWorker.register = async (...args) => {
		const registration = await register(...args);
		const follow = (worker = registration.installing) => worker?.addEventListener("statechange",
			() => worker.state === "redundant" && failedInstalls++, {once: true});
		registration.addEventListener("updatefound", () => follow());
		follow();
		return registration;
	}`

// installed starts a game on a site that is ready offline. Its host lets every
// file be cached for ten minutes, as GitHub Pages does.
func installed(t *testing.T) (h *host.Host, url string, p *chrome.Page) {
	t.Helper()
	h, url = publish(t, "/game/")
	h.SetHeader("", "Cache-Control", "max-age=600")
	p = browser.NewProfile(t).Open(url, chrome.Script(countFailedInstalls))
	p.WaitOfflineReady()
	p.Play(4, 0)
	return h, url, p
}

// downloadUpdate publishes the next release and waits for the page to have it.
func downloadUpdate(t *testing.T, h *host.Host, p *chrome.Page) *site.Site {
	t.Helper()
	next := nextRelease(t)
	h.Deploy("/game/", next.Files)
	p.Until("the update", func() bool {
		comeBack(p)
		return p.Is("shell.updateReady")
	})
	return next
}

func checkBuild(t *testing.T, p *chrome.Page, want *site.Site) {
	t.Helper()
	if got := chrome.Eval[string](p, "shell.build"); got != want.Build {
		t.Fatalf("the page runs build %s, want %s", got, want.Build)
	}
}

func wasmDownloads(h *host.Host) int {
	return strings.Count(strings.Join(h.Requests(), " "), ".wasm")
}

func waitForCaches(p *chrome.Page, names ...string) {
	slices.Sort(names)
	p.WaitFor(`(await caches.keys()).sort().join()`, strings.Join(names, ","))
}

func TestUpdateWaitsForTheButtonAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	h, _, p := installed(t)
	next := downloadUpdate(t, h, p)
	p.Play(8)
	checkBuild(t, p, built)

	goOffline(h, p)
	p.Reloads(func() { p.Press("Update") })
	checkBuild(t, p, next)
	p.WaitBoard("o...x...x")
	p.WaitOfflineReady()
	if p.Is("shell.updateReady") {
		t.Error("an update is still on offer")
	}
	waitForCaches(p, "tictactoe:/game/:"+next.Build)
}

func TestUpdateAppliesAtTheNextStart(t *testing.T) {
	t.Parallel()
	t.Run("reload", func(t *testing.T) {
		h, _, p := installed(t)
		next := downloadUpdate(t, h, p)
		p.Reload()
		checkBuild(t, p, next)
		p.WaitBoard("o...x....")
	})
	t.Run("a worker that cannot see its successor, as before Firefox 133", func(t *testing.T) {
		h, url := publish(t, "/game/")
		files := maps.Clone(built.Files)
		files["sw.js"] = slices.Concat([]byte(`for (const name of ["installing", "waiting"])
			Object.defineProperty(registration, name, {value: null});`), files["sw.js"])
		h.Deploy("/game/", files)
		p := browser.NewProfile(t).Open(url)
		p.WaitOfflineReady()
		next := downloadUpdate(t, h, p)
		goOffline(h, p)
		p.Reload()
		checkBuild(t, p, next)
	})
	t.Run("new tab", func(t *testing.T) {
		h, url, p := installed(t)
		next := downloadUpdate(t, h, p)
		p.Close()
		p = p.Profile.Open(url)
		checkBuild(t, p, next)
		p.WaitBoard("o...x....")
	})
	t.Run("hard reload", func(t *testing.T) {
		h, _, p := installed(t)
		next := nextRelease(t)
		h.Deploy("/game/", next.Files)
		reload := true
		p.Reloads(func() { chrome.Call(p, page.Reload, page.ReloadParams{IgnoreCache: &reload}) })
		checkBuild(t, p, next)
		p.WaitOfflineReady()
		waitForCaches(p, "tictactoe:/game/:"+next.Build)
		if p.Is("shell.updateReady") {
			t.Error("the newest page offers an update")
		}
	})
}

// isWaiting is truthy while a new service worker has not yet taken over.
const isWaiting = `(await navigator.serviceWorker.ready).waiting`

// waitForTakeOver waits until a service worker that has agreed to take over has
// done so. A request that comes at the wrong moment puts that off until the old
// worker ends for idleness, which it never does while DevTools is attached. So
// this ends it now and then, as a player's browser would.
func waitForTakeOver(p *chrome.Page) {
	idleSince := time.Now()
	p.Until("the take-over", func() bool {
		if time.Since(idleSince) > 5*time.Second {
			chrome.Call(p, serviceworker.Enable, cdp.Empty{})
			chrome.Call(p, serviceworker.StopAllWorkers, cdp.Empty{})
			idleSince = time.Now()
		}
		return !p.Is(isWaiting)
	})
}

// noLongWaits keeps any timer of two seconds or more from ever firing.
const noLongWaits = `{
	const later = setTimeout;
	window.setTimeout = (f, millis, ...args) => millis >= 2000 ? 0 : later(f, millis, ...args);
}`

// holdARequest leaves a request open in the active service worker, which the
// browser then does not replace until release is called.
func holdARequest(h *host.Host, p *chrome.Page, deployed *site.Site) (release func()) {
	const held = "assets/held.txt"
	files := maps.Clone(deployed.Files)
	files[held] = []byte("at last")
	h.Deploy("/game/", files)
	release = h.Stall("/game/" + held)
	p.Run(`fetch("` + held + `").catch(() => {})`)
	p.Until("the request", func() bool { return slices.Contains(h.Requests(), "/game/"+held) })
	return release
}

func TestUpdateDoesNotWaitForABusyServiceWorker(t *testing.T) {
	t.Parallel()
	for name, update := range map[string]func(*chrome.Page){
		"reload": (*chrome.Page).Reload,
		"button": func(p *chrome.Page) { p.Reloads(func() { p.Press("Update") }) },
	} {
		t.Run(name, func(t *testing.T) {
			h, url, p := installed(t)
			next := downloadUpdate(t, h, p)
			release := holdARequest(h, p, next)
			p.Set(chrome.Script(noLongWaits))
			p.Run(noLongWaits)
			goOffline(h, p)
			update(p)
			checkBuild(t, p, next)
			p.WaitBoard("o...x....")
			p.WaitOfflineReady()
			playComputer(p, url)
			if !p.Is(isWaiting) {
				t.Fatal("the request did not hold the old worker")
			}

			// The take-over comes late, and the page notices nothing.
			p.Run(`window.undisturbed = true`)
			release()
			waitForTakeOver(p)
			waitForCaches(p, "tictactoe:/game/:"+next.Build)
			if !p.Is("undisturbed && shell.offlineReady && !shell.updateReady") {
				t.Error("the page was reloaded, is not ready offline, or offers an update")
			}
		})
	}
}

func TestAnUpdateThatLostAFileIsNotStarted(t *testing.T) {
	t.Parallel()
	h, _, p := installed(t)
	next := downloadUpdate(t, h, p)
	goOffline(h, p)
	p.Run(`await (await caches.open("tictactoe:/game/:` + next.Build + `")).delete(` + chrome.Quote(next.Asset("app.wasm")) + `)`)
	p.Reload()
	checkBuild(t, p, built)
	p.WaitBoard("o...x....")
}

// The first release's worker serves only itself, and announces nothing.
func TestUpdateFromTheFirstReleaseAndBack(t *testing.T) {
	first, h := earlier.Site(t, earlier.Version10), host.New(t)
	p := browser.NewProfile(t).Open(h.Deploy("/game/", first))
	for _, files := range []map[string][]byte{built.Files, first} {
		p.WaitOfflineReady()
		before := chrome.Eval[string](p, "shell.build")
		h.Deploy("/game/", files)
		p.Until("the update", func() bool {
			comeBack(p)
			return p.Is("shell.updateReady")
		})
		// A take-over that comes late leaves the update on offer.
		p.Until("the other release", func() bool {
			p.Reloads(func() { p.Run("setTimeout(shell.applyUpdate)") })
			p.Wait("shell.updateReady || shell.build !== " + chrome.Quote(before))
			waitForTakeOver(p)
			return chrome.Eval[string](p, "shell.build") != before
		})
	}
}

// The first release's page asks for the take-over as it starts, and waits ten
// seconds. A browser that takes longer shows the old release once more.
func TestAReloadBringsThisReleaseToAPageOfTheFirst(t *testing.T) {
	h := host.New(t)
	p := browser.NewProfile(t).Open(h.Deploy("/game/", earlier.Site(t, earlier.Version10)))
	p.WaitOfflineReady()
	h.Deploy("/game/", built.Files)
	p.Until("the update", func() bool {
		comeBack(p)
		return p.Is("shell.updateReady")
	})
	p.Reloads(func() { p.Run("setTimeout(() => location.reload())") })
	if chrome.Eval[string](p, "shell.build") != built.Build {
		waitForTakeOver(p)
		p.Reload()
	}
	checkBuild(t, p, built)
}

func TestUpdateNeverDisturbsAnotherTab(t *testing.T) {
	t.Parallel()
	h, url, playing := installed(t)
	next := downloadUpdate(t, h, playing)
	second := playing.Profile.Open(url)
	checkBuild(t, second, next)
	second.WaitOfflineReady()
	waitForTakeOver(second)

	// The first tab starts its first worker, whose script the host no longer has.
	goOffline(h, playing)
	playComputer(playing, url)
	checkBuild(t, playing, built)
	playing.Reloads(func() { playing.Press("Update") })
	checkBuild(t, playing, next)
}

func TestBadDeployLeavesTheOldReleaseWorkingAndHeals(t *testing.T) {
	t.Parallel()
	next := nextRelease(t)
	type files = map[string][]byte
	truncate := func(name string) func(files) {
		return func(f files) { f[name] = f[name][:len(f[name])*3/4] }
	}
	for fault, damage := range map[string]func(files){
		"missing script": func(f files) { delete(f, next.Asset("worker.js")) },
		"truncated wasm": truncate(next.Asset("app.wasm")),
		"truncated page": truncate("index.html"),
		"altered script": func(f files) { f["index.html"] = withAlteredScript(f["index.html"]) },
		"stale page":     func(f files) { f["index.html"] = built.Files["index.html"] },
	} {
		t.Run(fault, func(t *testing.T) {
			h, url, p := installed(t)
			damaged := maps.Clone(next.Files)
			damage(damaged)
			h.Deploy("/game/", damaged)
			p.Until("a failed install", func() bool {
				comeBack(p)
				return p.Is("failedInstalls > 0")
			})
			downloads := wasmDownloads(h)
			p.Until("more failed installs", func() bool {
				comeBack(p)
				return p.Is("failedInstalls > 2")
			})
			if again := wasmDownloads(h) - downloads; again > 0 {
				t.Errorf("the wasm was downloaded %d more times", again)
			}
			if p.Is("shell.updateReady") {
				t.Error("the damaged release is on offer")
			}

			h.SetDown(true) // The HTTP cache keeps its damaged copy.
			p.Set(chrome.Allow("sw.js", "fetching the script"))
			p.Reload()
			checkBuild(t, p, built)
			playComputer(p, url)

			h.SetDown(false)
			downloadUpdate(t, h, p)
			goOffline(h, p)
			p.Reloads(func() { p.Press("Update") })
			checkBuild(t, p, next)
		})
	}
}

func TestTruncatedServiceWorkerIsRefused(t *testing.T) {
	t.Parallel()
	h, _, p := installed(t)
	p.Set(chrome.Allow("SyntaxError"))
	// The cut is between two statements, where the text itself looks whole.
	damaged := nextRelease(t).Files
	damaged["sw.js"], _, _ = bytes.Cut(damaged["sw.js"], []byte(`worker.addEventListener("fetch"`))
	h.Deploy("/game/", damaged)
	p.Wait(`await (await navigator.serviceWorker.ready).update().then(() => false, () => true)`)
	goOffline(h, p)
	p.Reload()
	checkBuild(t, p, built)
}

func TestOtherAppsAndASecondCopyAreUntouched(t *testing.T) {
	t.Parallel()
	h, url, p := installed(t)
	p.Run(`await (await caches.open("another app")).put("/theirs", new Response("kept"))`)
	// One copy lies inside the folder of the one that is updated, and one around it.
	copies := []string{h.Deploy("/game/copy/", built.Files), h.Deploy("/", built.Files)}
	for i, address := range copies {
		tab := p.Profile.Open(address)
		tab.WaitBoard(".........")
		tab.Play(i)
		tab.WaitOfflineReady()
		tab.Close()
	}

	next := downloadUpdate(t, h, p)
	p.Reloads(func() { p.Press("Update") })
	waitForCaches(p, "another app", "tictactoe:/:"+built.Build, "tictactoe:/game/:"+next.Build, "tictactoe:/game/copy/:"+built.Build)

	goOffline(h, p)
	for address, board := range map[string]string{url: "o...x....", copies[0]: "x........", copies[1]: ".x......."} {
		p.Goto(address + "index.html")
		p.WaitBoard(board)
	}
}
