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
	global("history").Set("scrollRestoration", "manual")
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	listen(app.Window(), "popstate", func(e app.Value) {
		ours := h.travelling
		h.read()
		if ours && (e.Get("state").Truthy() || Fragment() == "") {
			h.Follow(h.want)
		} else {
			navigate(Fragment())
		}
	})
	listen(app.Window(), "click", func(e app.Value) {
		inNewTab := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("shiftKey").Truthy()
		if anchor := closest(e, `a[href^="#"]`); anchor.Truthy() && !inNewTab {
			e.Call("preventDefault")
			navigate(anchor.Get("hash").String())
		}
	})
	return h
}

func (h *History) read() {
	history := global("history")
	h.have, h.travelling = nil, false
	if state := history.Get("state"); state.Truthy() && strings.Count(state.String(), " ") <= history.Length() {
		h.have = strings.Split(state.String(), " ")
		h.have = h.have[:max(len(h.have)-2, 0)]
	}
	h.have = append(h.have, Fragment())
}

// Follow makes the history hold the trail, the last of it showing.
func (h *History) Follow(trail []string) {
	if h.want = trail; !global("top").Equal(global("self")) {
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
			global("history").Call("go", -back)
			return
		} else if back == 0 {
			method = "replaceState"
		}
		if setEntry(method, stateOf(next), next[len(next)-1]) != nil {
			return
		}
		h.have = next
	}
}

// stateOf ends each fragment with a space, so that even a trail of one empty fragment is some text.
func stateOf(trail []string) string { return strings.Join(trail, " ") + " " }

// setEntry fails in a sandboxed frame, and in Safari when it is called very often.
func setEntry(method string, state any, fragment string) error {
	address, _, _ := strings.Cut(global("location").Get("href").String(), "#")
	return try(func() { global("history").Call(method, state, "", address+fragment) })
}

// SetFragment replaces the fragment and nothing else.
func SetFragment(fragment string) {
	if fragment != Fragment() { // replaceState is slow enough to show in the start-up time
		_ = setEntry("replaceState", global("history").Get("state"), fragment) // the old fragment then stays
	}
}
