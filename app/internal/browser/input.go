package browser

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// CellOf returns the cell of the board that an event happened on.
func CellOf(e app.Event) (cell int, ok bool) {
	element := closest(e, "[data-cell]")
	if !element.Truthy() {
		return 0, false
	}
	cell, err := strconv.Atoi(element.Call("getAttribute", "data-cell").String())
	return cell, err == nil
}

func closest(e app.Value, selector string) app.Value {
	if target := e.Get("target"); has(target, "closest") {
		return target.Call("closest", selector)
	}
	return app.Null() // the event is on the document or the window
}

// isOn reports whether an event happened on such an element, or inside one.
func isOn(e app.Value, selector string) bool { return closest(e, selector).Truthy() }

// withControl reports whether Ctrl or Command was held.
func withControl(e app.Value) bool { return has(e, "ctrlKey") || has(e, "metaKey") }

// ValueOf returns the text of the field that an event happened on.
func ValueOf(e app.Event) string { return stringOf(e.Get("target"), "value") }

// SelectedIndex returns the place of the option chosen in the list that an event happened on.
func SelectedIndex(e app.Event) int { return e.Get("target").Get("selectedIndex").Int() }

// SelectAll selects the text of the field that an event happened on.
func SelectAll(e app.Event) { e.Get("target").Call("select") }

// isForField reports whether a key press belongs to a form field. A slider has
// a use only for the keys that move it.
func isForField(e app.Value) bool {
	if isOn(e, "input[type=range]") {
		name := stringOf(e, "key")
		return strings.HasPrefix(name, "Arrow") || name == "Home" || name == "End"
	}
	return isOn(e, "input, textarea, select")
}

// OnKey offers every key press that no form field needs to handle, which says
// whether it took it.
func OnKey(handle func(scene.Key) bool) {
	listen(window, "keydown", func(e app.Value) {
		if !has(e, "key") || has(e, "altKey") || isForField(e) {
			return
		}
		key := scene.Key{
			Name:    stringOf(e, "key"),
			Code:    stringOf(e, "code"),
			Held:    has(e, "repeat"),
			Control: withControl(e),
			Shift:   has(e, "shiftKey"),
			OnBoard: isOn(e, "[data-cell]"),
			Idle:    !isOn(e, "button, a, input"),
		}
		if handle(key) {
			e.Call("preventDefault")
		}
	})
}

// WatchKeyboard keeps data-keyboard on <html> from a key press until the next
// touch, so that the stylesheet can show what only a keyboard needs. Keys in a
// field may be a phone's, and a key held with another is the browser's.
func WatchKeyboard() {
	listen(window, "keydown", func(e app.Value) {
		if !withControl(e) && !has(e, "altKey") && !isOn(e, "input, textarea") {
			flag("data-keyboard", true)
		}
	})
	listen(window, "touchstart", func(app.Value) { flag("data-keyboard", false) })
}

// Two presses are a double tap if they are this close, in milliseconds and CSS pixels.
const (
	doubleTapTime     = 400
	doubleTapDistance = 24
)

// A press is a finger or a mouse button going down.
type press struct {
	time, x, y float64
	touch      bool // Safari calls every click a mouse's, so that is taken from here
	onBackdrop bool
	stray      bool // it was meant for what was there a moment ago
}

var (
	lastPress press
	uncovered bool // since lastPress, something else has come under the pointer
)

// WatchPointer follows every press, for IsUnsure and OnBackdrop. It also drops the
// second half of a double tap whose first has opened or closed a dialog or a page.
func WatchPointer() {
	capture := func(event string, handle func(app.Value)) {
		window.Call("addEventListener", event, callback(handle), true)
	}
	capture("pointerdown", func(e app.Value) {
		now := press{time: numberOf(e, "timeStamp"), x: numberOf(e, "clientX"), y: numberOf(e, "clientY")}
		now.touch, now.onBackdrop = stringOf(e, "pointerType") == "touch", isDialog(e)
		now.stray = uncovered && now.time-lastPress.time < doubleTapTime && math.Hypot(now.x-lastPress.x, now.y-lastPress.y) < doubleTapDistance
		lastPress, uncovered = now, isOn(e, ".question, .welcome, .tools, .control.wide, .steps ~ .controls > :last-child") // something else takes its place
	})
	drop := func(e app.Value) {
		if lastPress.stray && !fromKeyboard(e) {
			e.Call("preventDefault")
			e.Call("stopImmediatePropagation")
		}
	}
	capture("mousedown", drop)
	capture("click", drop)
}

func fromKeyboard(click app.Value) bool { return !has(click, "detail") }

func isDialog(e app.Value) bool { return stringOf(e.Get("target"), "tagName") == "DIALOG" }

// OnBackdrop reports whether a click on a dialog missed its contents from start
// to end. Dragging a selection out of a field does not.
func OnBackdrop(click app.Event) bool { return lastPress.onBackdrop && isDialog(click) }

// IsUnsure reports whether a click on a cell came from a finger wider than it.
func IsUnsure(click app.Event) bool {
	const fingertip = 44 // the smallest cell that a finger hits reliably, in CSS pixels
	return lastPress.touch && !fromKeyboard(click) && numberOf(closest(click, "[data-cell]"), "offsetWidth") < fingertip
}
