package e2e

import (
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictactoe/engine"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

// loading opens the site with its wasm stuck halfway. Finish lets it arrive,
// and waits for the game.
func loading(t *testing.T, link string, options ...chrome.Option) (p *chrome.Page, finish func()) {
	t.Helper()
	h, url := publish(t, "/")
	release := h.Stall("/" + built.Asset("app.wasm"))
	p = browser.NewProfile(t).NewTab(options...)
	p.Visit(url + link)
	p.Wait(`document.readyState === "complete" && document.querySelector("progress").value > 0.4`)
	return p, func() {
		release()
		p.WaitReady()
	}
}

const cellBoxes = `JSON.stringify([...document.querySelectorAll("[data-cell]")].map(cell => cell.getBoundingClientRect()))`

func TestBoardIsThereWhileLoadingAndDoesNotMove(t *testing.T) {
	t.Parallel()
	p, finish := loading(t, "", chrome.Phone(360, 640))
	p.WaitBoard(".........")
	p.WaitStatus("Enter cell for Player 1")
	if !p.Is(`(bar => bar.checkVisibility() && bar.value < 0.6 && bar.offsetHeight < 8)(document.querySelector("progress"))`) {
		t.Error("there is no thin progress bar at about half")
	}
	before := chrome.Eval[string](p, cellBoxes)

	finish()
	if after := chrome.Eval[string](p, cellBoxes); after != before {
		t.Errorf("the cells moved from\n%s to\n%s", before, after)
	}
	if p.Is(`document.querySelector("#shell progress")`) {
		t.Error("the progress bar is still there")
	}
}

func TestEarlyMoveIsAcknowledgedThenPlayed(t *testing.T) {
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
			p.Wait(`document.querySelector('[data-cell="2"].pressed')`)
			p.Keys("5") // Only the first counts.
			finish()
			p.WaitBoard("..x......")
			p.WaitStatus("Enter cell for Player 2")
			if how == "enter" && !p.Is(`document.activeElement.dataset.cell === "2"`) {
				t.Error("the cell lost the focus")
			}
		})
	}
}

func TestEarlyMoveIsDroppedWhenAnotherGameReplacesTheBoard(t *testing.T) {
	t.Parallel()
	p, finish := loading(t, "#/play/classic:4")
	p.Click(chrome.Cell(2))
	finish()
	p.Play(0)
	p.WaitBoard("o...x....")

	// The same for a saved game, with the tap made as soon as the board is parsed.
	p.Set(chrome.Script(`addEventListener("DOMContentLoaded", () => document.querySelector('[data-cell="2"]').click())`))
	p.Reload()
	p.Wait(`shell.earlyCell === 2`)
	p.Play(8)
	p.WaitBoard("o...x...x")
}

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
			p.WaitText("The game did not download")
			checkOneNoticeClearOfTheBoard(t, p)
			p.Click(chrome.Cell(4))

			h.Deploy("/", built.Files)
			p.Press("Try again")
			p.WaitBoard("....x....")
			p.WaitOfflineReady()
			if p.Shows("did not download") {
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
	p.WaitText("The game did not download")
	next := nextRelease(t)
	h.Deploy("/", next.Files)
	p.Reloads(func() { p.Press("Try again") })
	checkBuild(t, p, next)
}

func TestCrashShowsTheWayBackToTheSavedGame(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Allow("broken on purpose", "already exited"))
	p.Play(4, 0)
	// Go panics when a JavaScript call throws.
	p.Run(`Element.prototype.setAttribute = () => { throw new Error("broken on purpose") }`)
	p.Keys("8")
	p.WaitText("Sorry, the game stopped working.")
	checkOneNoticeClearOfTheBoard(t, p)
	p.Reloads(func() { p.Keys(kb.Enter) }) // The notice's button has the focus.
	if board := p.Board(); !strings.HasPrefix(board, "o...x...") {
		t.Errorf("the board is %s", board)
	}
}

func TestStackOverflowIsACrashToo(t *testing.T) {
	t.Parallel()
	p := browser.NewProfile(t).Open(host.New(t).Deploy("/", echoSite(t).Files), chrome.Allow("RangeError"))
	p.Run(`setTimeout(overflow)`)
	p.WaitText("Sorry, the game stopped working.")
}

func TestShellIsAccessible(t *testing.T) {
	t.Parallel()
	p, _ := loading(t, "")
	p.CheckAccessibility("the loading page")
	p.Run(`for (const notice of document.querySelectorAll(".shell-notice")) notice.hidden = false`)
	p.CheckAccessibility("the notices")
	p.Set(chrome.Dark)
	p.CheckAccessibility("the notices in the dark")
}

func TestStartsOnAPhoneWithBotInItsName(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Phone(360, 640),
		chrome.UserAgent("Mozilla/5.0 (Linux; Android 10; CUBOT X30) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Mobile Safari/537.36"))
	p.Touch(chrome.Cell(4))
	p.WaitBoard("....x....")
}

func TestStartsWithStorageAndServiceWorkersBlocked(t *testing.T) {
	t.Parallel()
	p := open(t, "", chrome.Script(`
		const blocked = {configurable: true, get() { throw new DOMException("blocked", "SecurityError") }};
		for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, blocked);
		Object.defineProperty(navigator, "serviceWorker", blocked);`))
	p.Play(4)
	playComputer(p, siteURL)
	if !p.Is(`shell.storage === null && !shell.offlineReady`) {
		t.Error("the shell claims to have storage, or to be ready offline")
	}
}

func TestSavedThemeAppliesBeforeTheFirstPaint(t *testing.T) {
	t.Parallel()
	p, _ := loading(t, "", chrome.Script(`
		localStorage.setItem("tictactoe:/:theme", "dark");
		new MutationObserver(() => {
			if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
		}).observe(document, {childList: true, subtree: true});`))
	if theme := chrome.Eval[string](p, "firstTheme"); theme != "dark" {
		t.Errorf("the body began with the theme %q", theme)
	}
	p.Wait(`document.querySelector('meta[name="theme-color"]').content === "#15181e"`)
}

func TestPageShowsItsVersion(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.Press("Menu")
	p.WaitText(engine.Version + " (" + built.Build + ")")
}
