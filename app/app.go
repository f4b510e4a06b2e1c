// Package app is the game in the browser. It joins the pure session to the
// go-app components that draw it, and carries out the effects that it asks for.
package app

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/worker"
	"tictactoe/engine/coach"
)

const (
	// workerMemory makes Go collect garbage sooner than it would with the searches'
	// tables alive, because wasm never gives memory back.
	workerMemory = 96 << 20
	// pageGarbage, as a GOGC, lets the page's small heap reach 16 MB before it is
	// collected, so that a start and most taps meet no collection.
	pageGarbage = 400
)

// Run starts the game on a page, or the computer player in a Web Worker, and
// never returns. Outside a browser it does nothing.
func Run() {
	if browser.InWorker() {
		debug.SetMemoryLimit(workerMemory)
		computer := coach.New()
		browser.ServeWorker(func(message string) string { return worker.Serve(computer, message) })
	}
	if app.IsClient {
		debug.SetGCPercent(pageGarbage)
		game := newRoot()
		app.Route(browser.Path(), func() app.Composer { return game }) // our own routes are in the fragment
		app.RunWhenOnBrowser()
	}
}
