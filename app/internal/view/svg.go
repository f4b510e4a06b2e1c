package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// shape makes an SVG element. go-app needs the namespace on every one.
func shape(tag, class string) app.HTMLElem {
	return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg").Class(class)
}

func layer(class string, shapes ...app.UI) app.HTMLElem { return shape("g", class).Body(shapes...) }

func path(class, d string) app.HTMLElem { return shape("path", class).Attr("d", d) }

// drawing is an SVG that screen readers skip.
func drawing(class, viewBox string, shapes ...app.UI) app.HTMLElem {
	return shape("svg", class).Attr("viewBox", viewBox).Aria("hidden", true).Body(shapes...)
}

func icon(i scene.Icon) app.UI {
	if i == "" {
		return nil
	}
	// These point along the line of text, so they turn round with it.
	points := i == scene.IconBack || i == scene.IconNext || i == scene.IconUndo || i == scene.IconRedo
	return drawing("icon"+when(points, " points"), "0 0 24 24", path("", string(i)))
}

// mark draws an X or an O. Every stroke has a length of 1, so that the
// stylesheet can animate or dash them all alike.
func mark(m scene.Mark) app.UI {
	stroke := func(d string) app.UI { return path("", d).Attr("pathLength", 1) }
	if m == scene.X {
		return drawing("mark x", "0 0 100 100", stroke("M28 28L72 72"), stroke("M72 28L28 72"))
	}
	return drawing("mark o", "0 0 100 100", stroke(circle(50, 50, 25)))
}
