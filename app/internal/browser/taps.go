package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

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
		app.Window().Call("addEventListener", event, callback(handle), true)
	}
	capture("pointerdown", func(e app.Value) {
		now := press{time: e.Get("timeStamp").Float(), x: e.Get("clientX").Float(), y: e.Get("clientY").Float()}
		now.touch, now.onBackdrop = e.Get("pointerType").String() == "touch", isDialog(e)
		now.stray = uncovered && now.time-lastPress.time < doubleTapTime && math.Hypot(now.x-lastPress.x, now.y-lastPress.y) < doubleTapDistance
		lastPress, uncovered = now, closest(e, ".question, .welcome, .tools, .control.wide, .steps ~ .controls > :last-child").Truthy() // something else takes its place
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

func fromKeyboard(click app.Value) bool { return !click.Get("detail").Truthy() }

func isDialog(e app.Value) bool { return e.Get("target").Get("tagName").String() == "DIALOG" }

// OnBackdrop reports whether a click on a dialog missed its contents from start
// to end. Dragging a selection out of a field does not.
func OnBackdrop(click app.Event) bool { return lastPress.onBackdrop && isDialog(click) }

// IsUnsure reports whether a click on a cell came from a finger wider than it.
func IsUnsure(click app.Event) bool {
	const fingertip = 44 // the smallest cell that a finger hits reliably, in CSS pixels
	return lastPress.touch && !fromKeyboard(click) && cellElement(click).Get("offsetWidth").Int() < fingertip
}
