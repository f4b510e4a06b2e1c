package browser

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// SetTitle names the tab.
func SetTitle(title string) {
	if document().Get("title").String() != title {
		document().Set("title", title)
	}
}

// SetTheme overrides the system's colours with "light" or "dark", or with "" stops doing so.
func SetTheme(theme string) {
	if root := document().Get("documentElement"); theme == "" {
		root.Call("removeAttribute", "data-theme")
	} else {
		root.Call("setAttribute", "data-theme", theme)
	}
}

// FocusCell gives a cell of the board the keyboard focus.
func FocusCell(cell int) { focus(`[data-cell="` + strconv.Itoa(cell) + `"]`) }

// FocusPage tells a screen reader, and the Tab key, that a new page has begun: at
// its link to the fragment from if it has one, and otherwise at its heading.
func FocusPage(from string) {
	uncovered = true
	app.Window().Call("scrollTo", 0, 0)
	focus("h1")
	focus(`a[href="` + from + `"]`)
}

// ScrollTo brings an element to the top of the window.
func ScrollTo(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("scrollIntoView")
	}
}

// Reveal scrolls a box, and nothing round it, until an element inside is in view.
func Reveal(box, inside string) {
	outer, inner := query(box), query(box+" "+inside)
	if !inner.Truthy() {
		return
	}
	top := inner.Get("offsetTop").Int()
	lowest := top + inner.Get("offsetHeight").Int() - outer.Get("clientHeight").Int()
	outer.Set("scrollTop", min(max(outer.Get("scrollTop").Int(), lowest), top))
}

// SetValue sets an input's value, which its attribute cannot do once the person has.
func SetValue(selector, value string) {
	if element := query(selector); element.Truthy() {
		element.Set("value", value)
	}
}

// IsLow reports whether an element starts outside the top quarter of the window.
func IsLow(selector string) bool {
	element := query(selector)
	if !element.Truthy() {
		return false
	}
	top := element.Call("getBoundingClientRect").Get("top").Float()
	return top < 0 || top > global("innerHeight").Float()/4
}

// SelectLine selects a line of a text box that does not wrap, and brings it into view.
// The line counts from 1.
func SelectLine(selector string, line int) {
	box := query(selector)
	lines := strings.Split(box.Get("value").String(), "\n")
	line = min(line, len(lines))
	units := func(text string) int { return len(utf16.Encode([]rune(text))) }
	end := units(strings.Join(lines[:line], "\n"))
	box.Call("focus")
	box.Call("setSelectionRange", end-units(lines[line-1]), end)
	middle := box.Get("scrollHeight").Float() * (float64(line) - 0.5) / float64(len(lines))
	box.Call("scrollTo", 0, middle-box.Get("clientHeight").Float()/2)
	box.Call("scrollIntoView", map[string]any{"block": "nearest"})
}

// HasFocus reports whether any element has the keyboard focus.
func HasFocus() bool {
	active := document().Get("activeElement")
	return active.Truthy() && !active.Equal(document().Get("body"))
}

// CellHasFocus reports whether the keyboard focus is on the board.
func CellHasFocus() bool { return query("[data-cell]:focus").Truthy() }

func focus(selector string) {
	if element := query(selector); element.Truthy() {
		element.Call("focus")
	}
}

// ShowDialog opens the page's one dialog at its heading, or closes it. The
// browser holds the focus inside, and gives it back afterwards.
func ShowDialog(open bool) {
	uncovered = true
	dialog := query("dialog")
	if !open {
		dialog.Call("close")
		return
	}
	if !dialog.Get("open").Truthy() {
		dialog.Call("showModal")
	}
	dialog.Set("scrollTop", 0)
	focus("dialog h2")
}

// DialogIsOpen reports whether the browser is showing the dialog.
func DialogIsOpen() bool { return query("dialog").Get("open").Truthy() }
