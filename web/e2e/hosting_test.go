package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/host"
)

// publish puts the site in a folder of a plain file host, and returns the
// host and the site's address.
func publish(t *testing.T, folder string) (*host.Host, string) {
	h := host.New(t)
	return h, h.Deploy(folder, built.Files)
}

// playComputer checks that the page gets a move out of its worker.
func playComputer(p *chrome.Page, url string) {
	p.Goto(url + "#/play/ultimate:40?computer=o&level=easy")
	p.WaitMarks(2)
}

func TestRunsUnderAnyPathAndAsksNoOtherHost(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"/", "/games/noughts & crosses/v1.0/", "/50%/"} {
		t.Run(folder, func(t *testing.T) {
			h, _ := publish(t, folder)
			url := h.URL + strings.ReplaceAll(folder, " ", "%20")
			p := browser.NewProfile(t).Open(url)
			p.Play(4, 0)
			p.WaitOfflineReady()
			playComputer(p, url+"index.html")

			for _, asked := range p.Requests() {
				if !strings.HasPrefix(asked, url) {
					t.Errorf("the page asked for %s", asked)
				}
			}
			for _, asked := range h.Requests() {
				if !strings.HasPrefix(asked, folder) {
					t.Errorf("the host was asked for %s", asked)
				}
			}
		})
	}
}

func TestRunsOnAHostWithWrongTypesAndNoCaching(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/")
	h.SetHeader(".wasm", "Content-Type", "text/plain")
	h.SetHeader("", "Cache-Control", "no-store")
	p := browser.NewProfile(t).Open(url)
	p.Play(4)
	p.WaitOfflineReady()
	playComputer(p, url)
	p.Reload()
	if n := wasmDownloads(h); n != 1 {
		t.Errorf("the wasm was downloaded %d times", n)
	}
}

func TestPageCarriesItsOwnSecurityPolicy(t *testing.T) {
	t.Parallel()
	_, url := publish(t, "/")
	other := host.New(t)
	other.SetHeader("", "Access-Control-Allow-Origin", "*")
	p := browser.NewProfile(t).Open(url, chrome.Allow("Content Security Policy"))
	p.Run(`window.refused = [];
		document.addEventListener("securitypolicyviolation", e => refused.push(e.effectiveDirective));
		document.head.append(Object.assign(document.createElement("script"), {textContent: "window.ran = true"}));
		document.body.setAttribute("style", "color: red");
		await fetch(` + chrome.Quote(other.URL) + `).catch(() => {})`)
	p.Wait(`refused.sort().join() === "connect-src,script-src-elem,style-src-attr"`)
	if p.Is("window.ran") || len(other.Requests()) > 0 {
		t.Error("an inline script ran, or another host was reached")
	}
}

func TestSaysWhatToDoWhereItCannotRun(t *testing.T) {
	t.Parallel()
	file := "file://" + filepath.ToSlash(filepath.Join(siteDir, "index.html"))
	for _, c := range []struct {
		needs, url string
		option     chrome.Option
	}{
		{"a web server", file, chrome.Allow("manifest.json")},
		{"JavaScript", siteURL, chrome.NoScript},
		{"WebAssembly", siteURL, chrome.Script("delete window.WebAssembly")},
	} {
		t.Run(c.needs, func(t *testing.T) {
			p := browser.NewProfile(t).NewTab(chrome.Phone(320, 568), c.option)
			p.Visit(c.url)
			p.WaitText("This game needs " + c.needs)
			checkOneNoticeClearOfTheBoard(t, p)
		})
	}
}

func checkOneNoticeClearOfTheBoard(t *testing.T, p *chrome.Page) {
	t.Helper()
	p.Wait(`document.readyState === "complete"`)
	p.Run(`window.notices = [...document.querySelectorAll(".shell-notice")].filter(n => n.checkVisibility())`)
	if n := chrome.Eval[int](p, "notices.length"); n != 1 {
		t.Fatalf("%d notices are shown", n)
	}
	if !p.Is(`(box => box.top >= 0 && box.bottom <= document.querySelector("[data-cell]").getBoundingClientRect().top)(notices[0].getBoundingClientRect())`) {
		t.Error("the notice is not in view above the board")
	}
}

func TestLicencesAreKeptOffline(t *testing.T) {
	t.Parallel()
	h, url := publish(t, "/games/")
	p := browser.NewProfile(t).Open(url, chrome.Allow("favicon.ico"))
	p.WaitOfflineReady()
	goOffline(h, p)
	p.Visit(url + "licences.txt")
	p.WaitText("The Go Authors")
}
