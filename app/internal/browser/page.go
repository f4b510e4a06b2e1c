package browser

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// SetTitle names the tab.
func SetTitle(title string) {
	if stringOf(document(), "title") != title {
		document().Set("title", title)
	}
}

// SetTheme overrides the system's colours with "light" or "dark", or with "" stops doing so.
func SetTheme(theme string) {
	if root := query("html"); theme == "" {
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
	window.Call("scrollTo", 0, 0)
	focus("h1")
	focus(`a[href="` + from + `"]`)
}

// Show scrolls an element to the top of the window, or with ifLow only if it
// starts outside the window's top quarter.
func Show(selector string, ifLow bool) {
	element := query(selector)
	if !element.Truthy() {
		return
	}
	top := boxOf(element).top
	isLow := top < 0 || top > numberOf(window, "innerHeight")/4
	if isLow || !ifLow {
		element.Call("scrollIntoView")
	}
}

// Reveal scrolls a box, and nothing round it, until an element inside is in view.
func Reveal(box, inside string) {
	outer, inner := query(box), query(box+" "+inside)
	if !inner.Truthy() {
		return
	}
	top := numberOf(inner, "offsetTop")
	lowest := top + numberOf(inner, "offsetHeight") - numberOf(outer, "clientHeight")
	outer.Set("scrollTop", min(max(numberOf(outer, "scrollTop"), lowest), top))
}

// SetValue sets an input's value, which its attribute cannot do once the person has.
func SetValue(selector, value string) {
	if element := query(selector); element.Truthy() {
		element.Set("value", value)
	}
}

// SelectLine selects a line of a text box that does not wrap, and brings it into view.
// The line counts from 1.
func SelectLine(selector string, line int) {
	box := query(selector)
	lines := strings.Split(stringOf(box, "value"), "\n")
	line = min(line, len(lines))
	units := func(text string) int { return len(utf16.Encode([]rune(text))) }
	end := units(strings.Join(lines[:line], "\n"))
	box.Call("focus")
	box.Call("setSelectionRange", end-units(lines[line-1]), end)
	middle := numberOf(box, "scrollHeight") * (float64(line) - 0.5) / float64(len(lines))
	box.Call("scrollTo", 0, middle-numberOf(box, "clientHeight")/2)
	box.Call("scrollIntoView", object{"block": "nearest"})
}

// HasFocus reports whether any element has the keyboard focus.
func HasFocus() bool {
	active := document().Get("activeElement")
	return active.Truthy() && !active.Equal(document().Get("body"))
}

// CellHasFocus reports whether the keyboard focus is on the board.
func CellHasFocus() bool { return query("[data-cell]:focus").Truthy() }

// focus leaves the focus with the page round a frame, until the person has come in.
func focus(selector string) {
	if element := query(selector); element.Truthy() && (!inFrame() || document().Call("hasFocus").Bool()) {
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
	if !DialogIsOpen() {
		dialog.Call("showModal")
	}
	dialog.Set("scrollTop", 0)
	focus("dialog h2")
}

// DialogIsOpen reports whether the browser is showing the dialog.
func DialogIsOpen() bool { return has(query("dialog"), "open") }

// Print opens the browser's print dialog. It does so from a timer, because the
// dialog blocks its caller, and Go must not be in the middle of a call then.
func Print() { window.Call("setTimeout", global("print").Call("bind", window)) }
