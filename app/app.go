// Package app is the game in the browser. It joins the pure session to the
// go-app components that draw it, and carries out the effects that it asks for.
package app

import (
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/view"
	"tictactoe/app/internal/worker"
	"tictactoe/engine/coach"
)

// workerMemory makes Go collect garbage sooner than it would with the searches'
// tables alive, because wasm never gives memory back.
const workerMemory = 96 << 20

// Run starts the game on a page, or the computer player in a Web Worker, and
// never returns. Outside a browser it does nothing.
func Run() {
	if browser.InWorker() {
		debug.SetMemoryLimit(workerMemory)
		computer := coach.New()
		browser.ServeWorker(func(message string) string { return worker.Serve(computer, message) })
	}
	if app.IsClient {
		game := newRoot()
		app.Route(browser.Path(), func() app.Composer { return game }) // our own routes are in the fragment
		app.RunWhenOnBrowser()
	}
}

// Prerender returns the HTML of the opening screen: one element, the same bytes
// every time.
func Prerender() string {
	// go-app writes attributes in a random order, and "true" as no value at all.
	tag := regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="[^"]*")?)+)>`)
	attribute := regexp.MustCompile(` [\w-]+(?:="[^"]*")?`)
	html := tag.ReplaceAllStringFunc(app.HTMLString(view.Screen(session.New(0))), func(text string) string {
		parts := tag.FindStringSubmatch(text)
		attributes := attribute.FindAllString(parts[2], -1)
		for i, name := range attributes {
			if strings.HasPrefix(name, " aria-") && !strings.Contains(name, "=") {
				attributes[i] += `="true"`
			}
		}
		slices.Sort(attributes)
		return "<" + parts[1] + strings.Join(attributes, "") + ">"
	})
	// It also indents, which would put spaces where the live page has none.
	return regexp.MustCompile(`\n\s*`).ReplaceAllString(html, "")
}
