package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/engine"
)

// Icons are strokes on a 24x24 square.
const (
	iconBack    = "M15 5l-7 7 7 7"
	iconNext    = "M9 5l7 7-7 7"
	iconDown    = "M7 10l5 5 5-5"
	iconClose   = "M6 6l12 12M18 6L6 18"
	iconCheck   = "M5 13l4.5 4.5L19 7"
	iconMenu    = "M4 7h16M4 12h16M4 17h16"
	iconUndo    = "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10"
	iconRedo    = "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14"
	iconHint    = "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4"
	iconReview  = "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20"
	iconShare   = "M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2"
	iconNew     = "M12 5v14M5 12h14"
	iconPuzzle  = "M4 8h5a2.7 2.7 0 1 1 3 0h5v4.5a2.7 2.7 0 1 1 0 3V20H4z"
	iconJudge   = "M12 4v16M8 20h8M5 7h14M6 7l-3 7a3.2 3.2 0 0 0 6 0zM18 7l-3 7a3.2 3.2 0 0 0 6 0z"
	iconHistory = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3 2"
	iconHelp    = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 17v.01"
	iconPlayers = "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4.5 20c1-4 4-5 7.5-5s6.5 1 7.5 5"
)

// shape makes an SVG element. go-app needs the namespace on every one.
func shape(tag, class string) app.HTMLElem {
	return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg").Class(class)
}

func path(class, d string) app.HTMLElem { return shape("path", class).Attr("d", d) }

// drawing is an SVG that screen readers skip.
func drawing(class, viewBox string, shapes ...app.UI) app.HTMLElem {
	return shape("svg", class).Attr("viewBox", viewBox).Aria("hidden", true).Body(shapes...)
}

func icon(d string) app.UI { return drawing("icon", "0 0 24 24", path("", d)) }

// mark draws an X or an O. Every stroke has a length of 1, so that the
// stylesheet can animate or dash them all alike.
func mark(player engine.Player) app.UI {
	stroke := func(d string) app.UI { return path("", d).Attr("pathLength", 1) }
	if player == engine.X {
		return drawing("mark x", "0 0 100 100", stroke("M28 28L72 72"), stroke("M72 28L28 72"))
	}
	return drawing("mark o", "0 0 100 100", stroke(circle(50, 50, 25)))
}
