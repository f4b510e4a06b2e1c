// Package chrome drives Chromium for tests, the way a player would: with real
// mouse, touch and key events, finding buttons by their accessible names.
//
// A [Browser] holds [Profile]s, which share nothing, and a profile holds
// [Page]s, its tabs. Methods fail the test rather than return errors, and so
// does any console error, Go panic or breach of the Content Security Policy.
package chrome

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"tictactoe/web/e2e/internal/setup"
)

// Find returns the browser named by $CHROME, or else one that is installed or
// can be.
func Find() (string, error) {
	if named := os.Getenv("CHROME"); named != "" {
		return exec.LookPath(named)
	}
	return setup.Program("chromium", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", `C:\Program Files\Google\Chrome\Application\chrome.exe`)
}

// A Browser is a running, headless Chromium.
type Browser struct {
	ctx context.Context
	// Close ends the browser and removes its files.
	Close func()
}

// Launch starts the browser at path.
func Launch(path string) (*Browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("accept-lang", "en-US"),          // whatever the machine's language is
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // It refuses to run as root otherwise.
		// Each window would start a renderer for Chromium's own address bar, which costs more than the game.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"),
		// The tests' hosts are all on loopback, so no name needs looking up.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &Browser{ctx, func() { cancel(); release() }}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return b, nil
}

// A Profile is one person's browser: storage, caches and service workers.
type Profile struct {
	t       testing.TB
	browser *Browser
	id      cdp.BrowserContextID
}

// NewProfile returns an empty profile, which lasts as long as the test.
func (b *Browser) NewProfile(t testing.TB) *Profile {
	t.Helper()
	created, err := chromedp.CallBrowser(b.ctx, target.CreateBrowserContext, target.CreateBrowserContextParams{})
	if err != nil {
		t.Fatal("creating a profile:", err)
	}
	t.Cleanup(func() {
		params := target.DisposeBrowserContextParams(created)
		if _, err := chromedp.CallBrowser(b.ctx, target.DisposeBrowserContext, params); err != nil {
			t.Error("removing the profile:", err)
		}
	})
	return &Profile{t, b, created.BrowserContextID}
}

// MainProfile returns the browser's own profile. The others count as incognito,
// so only this one can install apps and has its caches on disk.
func (b *Browser) MainProfile(t testing.TB) *Profile { return &Profile{t: t, browser: b} }

// Open opens a tab at the address and waits until the game takes input.
func (p *Profile) Open(url string, options ...Option) *Page {
	p.t.Helper()
	page := p.NewTab(options...)
	page.Goto(url)
	return page
}

// NewTab opens a blank tab, 1024 by 768 and light unless the options differ.
func (p *Profile) NewTab(options ...Option) *Page {
	p.t.Helper()
	page := &Page{Profile: p, t: p.t, media: map[string]string{}}
	page.ctx, page.close = chromedp.NewContext(p.browser.ctx,
		chromedp.WithExistingBrowserContext(p.id), chromedp.WithListener(page.log.record))
	p.t.Cleanup(func() {
		page.close()
		for _, problem := range page.log.problems() {
			p.t.Errorf("in the browser's console: %s", problem)
		}
	})
	if err := chromedp.Do(page.ctx); err != nil {
		p.t.Fatal("opening a tab:", err)
	}
	page.Set(focused, Size(1024, 768), Light)
	page.Set(options...)
	return page
}
