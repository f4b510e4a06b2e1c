package e2e

import (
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
	if !p.Is(`!shell.offlineReady`) {
		t.Error("the shell claims to be ready offline")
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
	p.Wait(`document.querySelector('meta[name="theme-color"]').content === "#1b1722"`)
}

func TestPageShowsItsVersion(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	openMenu(p)
	p.WaitText(engine.Version + " (" + built.Build + ")")
}
