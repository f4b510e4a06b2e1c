package browser

import (
	"fmt"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A zoomed board is laid out larger inside its stage, which the browser scrolls.
// The stylesheet takes the size of its cells from the property --zoomed-cell.

// largestCell is as far as a pinch zooms in, in CSS pixels.
const largestCell = 72

// A pinch is where two fingers came down on the board.
type pinch struct {
	spread, cell float64 // between the fingers, and across a cell, in CSS pixels
	x, y         float64 // the point between the fingers, as shares of the board
}

var (
	pinching *pinch // nil unless two fingers are down
	followed string // the cell that FollowPlay last brought into view, and the width of the window then
)

// OnPinch lets two fingers zoom the board. It reports when that makes the board
// larger than its stage, and when it makes it fit again.
func OnPinch(zoomed func(bool)) {
	listen(window, "touchstart", func(e app.Value) {
		if pinching = nil; e.Get("touches").Length() == 2 && isOn(e, ".zoomable") {
			x, y, spread := fingers(e)
			board := boxOf(query(".cells"))
			pinching = &pinch{spread, boxOf(query("[data-cell]")).width, (x - board.left) / board.width, (y - board.top) / board.height}
		}
	})
	listen(window, "resize", func(app.Value) { FollowPlay() })
	listen(window, "touchend", func(app.Value) { pinching = nil })
	listen(window, "touchmove", func(e app.Value) {
		if stage := query(".zoomable"); pinching != nil && e.Get("touches").Length() == 2 && stage.Truthy() {
			pinching.follow(e, stage, zoomed)
		}
	})
}

// follow sizes the board to the fingers, and keeps the same point of it between them.
func (p *pinch) follow(e, stage app.Value, zoomed func(bool)) {
	x, y, spread := fingers(e)
	wanted := min(p.cell*spread/p.spread, largestCell)
	stage.Get("style").Call("setProperty", "--zoomed-cell", strconv.Itoa(int(wanted))+"px")
	// The stylesheet lets a cell grow only when zoomed, and never shrink below what fits.
	if shown := boxOf(query("[data-cell]")).width; math.Abs(wanted-shown) > 2 {
		zoomed(wanted > shown)
	}
	board := boxOf(query(".cells"))
	stage.Call("scrollBy", object{"left": board.left + p.x*board.width - x, "top": board.top + p.y*board.height - y, "behavior": "instant"})
}

// fingers returns the point between two touches, and how far apart they are.
func fingers(e app.Value) (x, y, spread float64) {
	at := func(finger int, axis string) float64 { return numberOf(e.Get("touches").Index(finger), axis) }
	x1, y1, x2, y2 := at(0, "clientX"), at(0, "clientY"), at(1, "clientX"), at(1, "clientY")
	return (x1 + x2) / 2, (y1 + y2) / 2, max(math.Hypot(x2-x1, y2-y1), 1)
}

type box struct{ left, top, width, height float64 }

func boxOf(element app.Value) box {
	r := element.Call("getBoundingClientRect")
	return box{numberOf(r, "left"), numberOf(r, "top"), numberOf(r, "width"), numberOf(r, "height")}
}

// FollowPlay pans a zoomed board to what has just happened on it: a finished
// line, a move that the coach shows, or the last move. Until there is something
// new, or the phone is turned, the board stays where the person has put it.
func FollowPlay() {
	stage := query(".zoomable")
	if !stage.Truthy() {
		return
	}
	if pinching == nil && !query(".zoomed").Truthy() {
		followed = ""
		stage.Get("style").Call("removeProperty", "--zoomed-cell")
		return
	}
	cell, centred := focusOfPlay()
	key := fmt.Sprint(stringOf(cell, "id"), centred, numberOf(window, "innerWidth"))
	if key != followed && pinching == nil {
		place := "nearest"
		if centred || followed == "" {
			place = "center"
		}
		panTo(stage, cell, place)
	}
	followed = key
}

// panTo shows a cell and, as far as that leaves room, the region where the next
// move must go. One glide would cancel another, so it jumps to find where the
// two lead, and glides there from where it was.
func panTo(stage, cell app.Value, place string) {
	position := func(behavior string) object {
		return object{"left": numberOf(stage, "scrollLeft"), "top": numberOf(stage, "scrollTop"), "behavior": behavior}
	}
	from := position("instant")
	for _, element := range [...]app.Value{query(".zoomed .required"), cell} {
		if element.Truthy() {
			element.Call("scrollIntoView", object{"block": place, "inline": place, "behavior": "instant"})
			place = "nearest"
		}
	}
	to := position("auto")
	stage.Call("scrollTo", from)
	stage.Call("scrollTo", to)
}

// focusOfPlay returns the cell that matters most, and whether all round it matters too.
func focusOfPlay() (cell app.Value, centred bool) {
	middleOf := func(cells app.Value) app.Value { return cells.Index(cells.Length() / 2) }
	if line := document().Call("querySelectorAll", ".in-line"); line.Length() > 0 {
		return middleOf(line), true
	}
	for _, selector := range [...]string{".ghost:not(.preview)", ".cell.last"} {
		if cell := query(selector); cell.Truthy() {
			return cell, false
		}
	}
	return middleOf(middleOf(query(".cells").Get("children")).Get("children")), true
}
