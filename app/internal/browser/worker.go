package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// InWorker reports whether this copy of the program runs in a Web Worker.
func InWorker() bool { return app.IsClient && !document().Truthy() }

// ServeWorker answers the page's messages for ever.
func ServeWorker(answer func(message string) string) {
	window.Set("answer", app.FuncOf(func(_ app.Value, args []app.Value) any { return answer(args[0].String()) }))
	select {}
}

// A Worker is the page's handle on a Web Worker that runs this same program.
type Worker struct {
	worker             app.Value
	onMessage, onError app.Func
}

// StartWorker starts one. It calls received with each of its messages, and died if it fails.
func StartWorker(received func(message string), died func()) (*Worker, error) {
	w := &Worker{}
	if err := try(func() { w.worker = shell.Call("startWorker") }); err != nil {
		return nil, err
	}
	w.onMessage = callback(func(e app.Value) { received(stringOf(e, "data")) })
	w.onError = callback(func(e app.Value) {
		e.Call("preventDefault") // it is handled: keep it from the page's crash notice
		died()
	})
	w.worker.Set("onmessage", w.onMessage)
	w.worker.Set("onerror", w.onError)
	return w, nil
}

// Post sends the worker a message.
func (w *Worker) Post(message string) { w.worker.Call("postMessage", message) }

// Stop ends the worker at once, even in the middle of a search.
func (w *Worker) Stop() {
	w.worker.Set("onmessage", nil)
	w.worker.Set("onerror", nil)
	w.worker.Call("terminate")
	w.onMessage.Release()
	w.onError.Release()
}
