package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Fragment returns the address's fragment, with its "#", still encoded.
func Fragment() string { return global("location").Get("hash").String() }

// Path returns the path of the address, as go-app's router sees it.
func Path() string { return app.Window().URL().Path }

// Share offers a link to a fragment on the system's share sheet. Where there is
// none it copies the link instead, and tells fallback whether that worked.
func Share(title, fragment string, fallback func(url string, copied bool)) {
	location, navigator := global("location"), global("navigator")
	url := location.Get("origin").String() + location.Get("pathname").String() + fragment

	copyLink := func() { Copy(url, func(copied bool) { fallback(url, copied) }) }
	if !navigator.Get("share").Truthy() {
		copyLink()
		return
	}
	await(navigator.Call("share", map[string]any{"title": title, "url": url}), func(reason app.Value, ok bool) {
		if !ok && reason.Get("name").String() != "AbortError" { // the person closed the sheet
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
