package chrome

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long any one step may take. It allows for a very busy machine.
var patience = 90 * time.Second

func init() { flag.DurationVar(&patience, "patience", patience, "how long to wait for the page") }

// A Page is a tab.
type Page struct {
	// Profile opens further tabs that share this one's storage.
	Profile *Profile

	t     testing.TB
	ctx   context.Context
	close func()
	log   log
	media map[string]string

	clicked   time.Time
	clickedAt point
}

// Call sends the tab a DevTools command, for whatever has no method here.
func Call[Params, Result any](p *Page, command cdp.Command[Params, Result], params Params) Result {
	p.t.Helper()
	result, err := try(p, command, params)
	if err != nil {
		p.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func try[Params, Result any](p *Page, command cdp.Command[Params, Result], params Params) (Result, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

func run[Result any](p *Page, action chromedp.Action[Result]) (Result, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Close closes the tab, without warning the page.
func (p *Page) Close() { p.close() }

// Visit starts to load an address, and does not wait for the game.
func (p *Page) Visit(url string) {
	p.t.Helper()
	if result := Call(p, page.Navigate, page.NavigateParams{URL: url}); result.ErrorText != "" {
		p.t.Fatalf("visiting %s: %s", url, result.ErrorText)
	}
}

// Goto goes to an address and waits until the game takes input. If only the
// fragment differs, the page is not loaded again.
func (p *Page) Goto(url string) {
	p.t.Helper()
	p.Visit(url)
	p.WaitReady()
}

// WaitReady waits until the game takes input.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.Wait(`document.documentElement.hasAttribute("data-ready")`)
}

// WaitOfflineReady waits until every file is cached.
func (p *Page) WaitOfflineReady() {
	p.t.Helper()
	p.Wait(`document.documentElement.hasAttribute("data-offline-ready")`)
}

// Reload loads the page again and waits until the game takes input.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { Call(p, page.Reload, page.ReloadParams{}) })
}

// Reloads does something that loads a page, and waits until the game on that
// new page takes input.
func (p *Page) Reloads(action func()) {
	p.t.Helper()
	p.Run(`window.beforeReload = true`)
	action()
	p.Wait(`!window.beforeReload && document.documentElement.hasAttribute("data-ready")`)
}

// Back presses the browser's Back button.
func (p *Page) Back() {
	p.t.Helper()
	p.Run(`history.back()`)
}

// Eval returns the value of a JavaScript expression, or of the promise it makes.
func Eval[Value any](p *Page, expression string) Value {
	p.t.Helper()
	value, err := run(p, chromedp.Evaluate[Value](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("evaluating %.300s: %v", expression, err)
	}
	return value
}

// Run runs JavaScript statements, which may use await.
func (p *Page) Run(statements string) {
	p.t.Helper()
	Eval[chromedp.Void](p, "(async () => {"+statements+"\n})()")
}

// Is reports whether a JavaScript expression, which may use await, is truthy.
func (p *Page) Is(expression string) bool {
	p.t.Helper()
	return Eval[bool](p, truth(expression))
}

func truth(expression string) string { return "(async () => Boolean(" + expression + "))()" }

// Wait waits until a JavaScript expression, which may use await, is truthy.
// One that throws counts as not yet true.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.until(expression, func() (bool, error) {
		return run(p, chromedp.Evaluate[bool](truth(expression), chromedp.EvalAwaitPromise))
	})
}

// WaitFor waits until a JavaScript expression, which may use await, is this
// string. If it never is, the failure says what it was instead.
func (p *Page) WaitFor(expression, want string) {
	p.t.Helper()
	p.until(Quote(want), func() (bool, error) {
		got, err := run(p, chromedp.Evaluate[string]("(async () => "+expression+")()", chromedp.EvalAwaitPromise))
		if err == nil && got != want {
			err = fmt.Errorf("got %q", got)
		}
		return err == nil, err
	})
}

// Until waits until a Go function returns true. What says what is waited for.
func (p *Page) Until(what string, done func() bool) {
	p.t.Helper()
	p.until(what, func() (bool, error) { return done(), nil })
}

// until polls from outside the page, so it lasts through reloads. It gives up
// early at a console error, which has failed the test already.
func (p *Page) until(what string, done func() (bool, error)) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 2 * time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		ok, err := done()
		if ok && err == nil {
			return
		}
		if time.Now().After(deadline) || len(p.log.problems()) > 0 {
			text, _ := run(p, chromedp.Evaluate[string](`location.href + ": " + document.body.innerText.replace(/\s+/g, " ")`))
			p.t.Fatalf("gave up waiting for %s (last error: %v) at %.1500s", what, err, text)
		}
		time.Sleep(pause)
	}
}

// Text returns the text of the first element that matches a CSS selector, or "".
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, query(selector)+`?.textContent ?? ""`)
}

// Shows reports whether the page has this text, not hidden.
func (p *Page) Shows(text string) bool {
	p.t.Helper()
	return p.Is(shows(text))
}

// WaitText waits until the page has this text, not hidden.
func (p *Page) WaitText(text string) {
	p.t.Helper()
	p.Wait(shows(text))
}

func shows(text string) string { return "document.body.innerText.includes(" + Quote(text) + ")" }

func query(selector string) string { return "document.querySelector(" + Quote(selector) + ")" }

// Quote returns text as a JavaScript string literal.
func Quote(text string) string {
	literal, err := json.Marshal(text)
	if err != nil {
		panic(err) // Every string can be JSON.
	}
	return string(literal)
}

// Screenshot saves what the tab shows as a PNG file, once it has stopped moving.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	p.settle()
	image, err := run(p, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(path, image, 0o644)
	}
	if err != nil {
		p.t.Fatal("taking a screenshot:", err)
	}
}

// settle waits for the animations that have an end.
func (p *Page) settle() {
	p.t.Helper()
	p.Wait(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
}
