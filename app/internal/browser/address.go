package browser

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A History keeps the browser's history equal to a trail of fragments, so that
// Back leads along the trail and no visit leaves entries behind.
//
// Each entry's state is the trail up to it. An entry without one, such as a
// pasted link, starts a new trail, so History never goes back past its own.
type History struct {
	have, want []string
	travelling bool // it has asked the browser to go back, and is waiting
}

// NewHistory takes navigation over from go-app, whose handlers parse the address
// and so panic on a stray "%". It calls navigate when the person follows a link,
// goes back or forward, or changes the address.
func NewHistory(navigate func(fragment string)) *History {
	h := &History{}
	h.read()
	history.Set("scrollRestoration", "manual")
	window.Set("onclick", nil)
	window.Set("onpopstate", nil)
	listen(window, "popstate", func(e app.Value) {
		ours := h.travelling
		h.read()
		if ours && (has(e, "state") || Fragment() == "") {
			h.Follow(h.want)
		} else {
			navigate(Fragment())
		}
	})
	listen(window, "click", func(e app.Value) {
		inNewTab := withControl(e) || has(e, "shiftKey")
		if anchor := closest(e, `a[href^="#"]`); anchor.Truthy() && !inNewTab {
			e.Call("preventDefault")
			navigate(stringOf(anchor, "hash"))
		}
	})
	return h
}

func (h *History) read() {
	h.have, h.travelling = nil, false
	if state := history.Get("state"); state.Truthy() && strings.Count(state.String(), " ") <= history.Length() {
		h.have = strings.Split(state.String(), " ")
		h.have = h.have[:max(len(h.have)-2, 0)]
	}
	h.have = append(h.have, Fragment())
}

// Follow makes the history hold the trail, the last of it showing.
func (h *History) Follow(trail []string) {
	if h.want = trail; inFrame() {
		h.want = trail[len(trail)-1:] // a frame's history is shared with the page round it
	}
	for !h.travelling && !slices.Equal(h.have, h.want) {
		right := 0
		for right < min(len(h.have), len(h.want)) && h.have[right] == h.want[right] {
			right++
		}
		method, next := "pushState", h.want[:min(right+1, len(h.want))]
		if back := len(h.have) - len(next); back > 0 {
			h.travelling = true
			history.Call("go", -back)
			return
		} else if back == 0 {
			method = "replaceState"
		}
		// Each fragment ends with a space, so that even a trail of one empty fragment is some text.
		if setEntry(method, strings.Join(next, " ")+" ", next[len(next)-1]) != nil {
			return
		}
		h.have = next
	}
}

func inFrame() bool { return !global("top").Equal(global("self")) }

// setEntry fails in a sandboxed frame, and in Safari when it is called very often.
func setEntry(method string, state any, fragment string) error {
	address, _, _ := strings.Cut(stringOf(location, "href"), "#")
	return try(func() { history.Call(method, state, "", address+fragment) })
}

// SetFragment replaces the fragment and nothing else.
func SetFragment(fragment string) {
	if fragment != Fragment() { // replaceState is slow enough to show in the start-up time
		_ = setEntry("replaceState", history.Get("state"), fragment) // the old fragment then stays
	}
}

// Fragment returns the address's fragment, with its "#", still encoded.
func Fragment() string { return stringOf(location, "hash") }

// Path returns the path of the address, as go-app's router sees it.
func Path() string { return window.URL().Path }

func address() string { return stringOf(location, "origin") + stringOf(location, "pathname") }

// Share offers a message and a link to a fragment, on the system's share sheet or
// else on the clipboard. It tells done how that went, unless the person closed the sheet.
func Share(title, message, fragment string, done func(url string, onSheet, copied bool)) {
	url := address() + fragment
	copyLink := func() { Copy(message+url, func(copied bool) { done(url, false, copied) }) }
	if !has(navigator, "share") {
		copyLink()
		return
	}
	await(navigator.Call("share", object{"title": title, "text": message, "url": url}), func(reason app.Value, ok bool) {
		if ok {
			done(url, true, false)
		} else if stringOf(reason, "name") != "AbortError" {
			copyLink()
		}
	})
}

// Copy puts text on the clipboard, and tells done whether that worked.
func Copy(text string, done func(copied bool)) {
	clipboard := navigator.Get("clipboard")
	if !clipboard.Truthy() {
		done(false)
		return
	}
	await(clipboard.Call("writeText", text), func(_ app.Value, ok bool) { done(ok) })
}
