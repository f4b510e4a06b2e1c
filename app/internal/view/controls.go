package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// button is a control without its contents: an <a> if it has a Link. One that is Off keeps
// its place in the Tab order, so the focus is never lost, and its activity ignores it.
func button(class string, c scene.Control) app.HTMLElem {
	if c.Link != "" {
		return app.Elem("a").Class(class).Attr("href", c.Link)
	}
	return app.Elem("button").Class(class).Attr("type", "button").OnClick(sends(c.Action)).Aria("disabled", when(c.Off, "true"))
}

func labelled(class string, c scene.Control) app.HTMLElem {
	return button(class, c).Class(when(c.Primary, "primary")).Body(say(c.Label))
}

func buttons(class string, controls []scene.Control) app.UI {
	return list(controls, func(c scene.Control) app.UI { return labelled(class, c) })
}

func buttonRow(controls []scene.Control) app.UI { return div("buttons", buttons("button", controls)) }

// iconButton shows a control's icon, and has its label for a name.
func iconButton(c scene.Control) app.HTMLElem { return named("icon-button", c).Body(icon(c.Icon)) }

// named is a button whose contents do not say what it does.
func named(class string, c scene.Control) app.HTMLElem {
	return button(class, c).Aria("label", c.Label).Attr("title", c.Label)
}

func menuRow(c scene.Control) app.UI {
	return button("row", c).Body(icon(c.Icon), span("label", c.Label))
}

func switchRow(c scene.Control) app.UI {
	return button("row", c).Role("switch").Aria("checked", c.Chosen).Body(span("label", c.Label), inline("switch"))
}

func radios(r scene.Radios) app.UI {
	return app.FieldSet().Class("radios segments").Body(
		app.Legend().Body(say(r.Legend)),
		div("", list(r.Options, func(c scene.Control) app.UI {
			return app.Label().Body(
				app.Input().Type("radio").Name(r.Legend.String()).Checked(c.Chosen).OnChange(sends(c.Action)),
				span("label", c.Label),
			)
		})),
	)
}

func chip(c scene.Control) app.UI { return labelled("chip", c).Aria("pressed", c.Chosen) }

func choice(c scene.Choice) app.UI {
	return button("choice", c.Control).Aria("current", when(c.Chosen, "true")).Body(
		&picture{Of: c.Picture},
		inline("", span("label", c.Label), span("muted", c.Detail), only(!c.Note.IsZero(), span("muted", c.Note))),
	)
}

func tile(c scene.Choice) app.UI {
	return item(button("tile", c.Control).Class(when(c.Chosen, "solved"), when(c.Primary, "up-next")).Body(
		&picture{Of: c.Picture},
		span("label", c.Label),
		only(c.Chosen, badge("puzzle.solved")),
	))
}
