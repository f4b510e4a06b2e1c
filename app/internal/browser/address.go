package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Fragment returns the address's fragment, with its "#", still encoded.
func Fragment() string { return global("location").Get("hash").String() }

// Path returns the path of the address, as go-app's router sees it.
func Path() string { return app.Window().URL().Path }

// Share offers a message and a link to a fragment, on the system's share sheet or
// else on the clipboard. It tells done how that went, unless the person closed the sheet.
func Share(title, message, fragment string, done func(url string, onSheet, copied bool)) {
	location, navigator := global("location"), global("navigator")
	url := location.Get("origin").String() + location.Get("pathname").String() + fragment

	copyLink := func() { Copy(message+url, func(copied bool) { done(url, false, copied) }) }
	if !navigator.Get("share").Truthy() {
		copyLink()
		return
	}
	await(navigator.Call("share", map[string]any{"title": title, "text": message, "url": url}), func(reason app.Value, ok bool) {
		if ok {
			done(url, true, false)
		} else if reason.Get("name").String() != "AbortError" {
			copyLink()
		}
	})
}

// Copy puts text on the clipboard, and tells done whether that worked.
func Copy(text string, done func(copied bool)) {
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok) })
}
