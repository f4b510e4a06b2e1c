package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// WatchKeyboard keeps data-keyboard on <html> from a key press until the next
// touch, so that the stylesheet can show what only a keyboard needs. Keys in a
// field may be a phone's, and a key held with another is the browser's.
func WatchKeyboard() {
	inUse := func(on bool) { document().Get("documentElement").Call("toggleAttribute", "data-keyboard", on) }
	listen(app.Window(), "keydown", func(e app.Value) {
		if !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() && !e.Get("altKey").Truthy() && !closest(e, "input, textarea").Truthy() {
			inUse(true)
		}
	})
	listen(app.Window(), "touchstart", func(app.Value) { inUse(false) })
}
