package browser

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// CellOf returns the cell of the board that an event happened on.
func CellOf(e app.Event) (cell int, ok bool) {
	element := cellElement(e)
	if !element.Truthy() {
		return 0, false
	}
	cell, err := strconv.Atoi(element.Call("getAttribute", "data-cell").String())
	return cell, err == nil
}

func cellElement(e app.Value) app.Value { return closest(e, "[data-cell]") }

func closest(e app.Value, selector string) app.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return app.Null() // the event is on the document or the window
}

// ValueOf returns the text of the field that an event happened on.
func ValueOf(e app.Event) string { return e.Get("target").Get("value").String() }

// SelectedIndex returns the place of the option chosen in the list that an event happened on.
func SelectedIndex(e app.Event) int { return e.Get("target").Get("selectedIndex").Int() }

// SelectAll selects the text of the field that an event happened on.
func SelectAll(e app.Event) { e.Get("target").Call("select") }

// A Key is a key press. It has the fields of session.Key.
type Key struct {
	Name, Code                          string
	Control, Shift, Held, OnBoard, Idle bool
}

// isForField reports whether a key press belongs to a form field. A slider has
// a use only for the keys that move it.
func isForField(e app.Value) bool {
	if closest(e, "input[type=range]").Truthy() {
		name := e.Get("key").String()
		return strings.HasPrefix(name, "Arrow") || name == "Home" || name == "End"
	}
	return closest(e, "input, textarea, select").Truthy()
}

// OnKey offers every key press that no form field needs to handle, which says
// whether it took it.
func OnKey(handle func(Key) bool) {
	listen(app.Window(), "keydown", func(e app.Value) {
		if !e.Get("key").Truthy() || e.Get("altKey").Truthy() || isForField(e) {
			return
		}
		key := Key{
			Name:    e.Get("key").String(),
			Code:    e.Get("code").String(),
			Held:    e.Get("repeat").Truthy(),
			Control: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
			Shift:   e.Get("shiftKey").Truthy(),
			OnBoard: cellElement(e).Truthy(),
			Idle:    !closest(e, "button, a, input").Truthy(),
		}
		if handle(key) {
			e.Call("preventDefault")
		}
	})
}
