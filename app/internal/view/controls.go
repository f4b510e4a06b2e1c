package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// button is a control without its contents. One that is Off keeps its place in
// the Tab order, so the focus is never lost, and its activity ignores it.
func button(class string, c scene.Control) app.HTMLButton {
	return app.Button().Type("button").Class(class).OnClick(sends(c.Action)).Aria("disabled", when(c.Off, "true"))
}

func labelled(class string, c scene.Control) app.HTMLButton {
	return button(class, c).Class(when(c.Primary, "primary")).Body(say(c.Label))
}

func buttons(class string, controls []scene.Control) app.UI {
	return each(controls, func(_ int, c scene.Control) app.UI { return labelled(class, c) })
}

func iconButton(c scene.Control) app.HTMLButton {
	name := c.Label.String()
	return button("icon-button", c).Aria("label", name).Title(name).Body(icon(c.Icon))
}

func menu(rows scene.Menu) app.UI {
	return app.Div().Class("rows").Body(each(rows, func(_ int, c scene.Control) app.UI {
		if c.Link != "" {
			return app.A().Class("row").Href(c.Link).Body(icon(c.Icon), span("label", c.Label))
		}
		return button("row", c).Body(icon(c.Icon), span("label", c.Label))
	}))
}

func switches(rows scene.Switches) app.UI {
	return app.Div().Class("rows").Body(each(rows, func(_ int, c scene.Control) app.UI {
		return button("row", c).Role("switch").Aria("checked", c.Chosen).Body(span("label", c.Label), app.Span().Class("switch"))
	}))
}

func radios(r scene.Radios) app.UI {
	return app.FieldSet().Class("radios segments").Body(
		app.Legend().Body(say(r.Legend)),
		app.Div().Body(each(r.Options, func(_ int, c scene.Control) app.UI {
			return app.Label().Body(
				app.Input().Type("radio").Name(r.Legend.String()).Checked(c.Chosen).OnChange(sends(c.Action)),
				span("label", c.Label),
			)
		})),
	)
}

func chips(name text.Msg, body app.UI) app.UI {
	return app.Div().Class("chips").Role("group").Aria("label", name.String()).Body(body)
}

func choice(c scene.Choice) app.UI {
	body := []app.UI{
		&picture{Of: c.Picture},
		app.Span().Body(span("label", c.Label), span("muted", c.Detail), app.If(!c.Note.IsZero(), func() app.UI { return span("muted", c.Note) })),
	}
	if c.Link != "" {
		return app.A().Class("choice").Href(c.Link).Aria("current", when(c.Chosen, "true")).Body(body...)
	}
	return button("choice", c.Control).Aria("current", when(c.Chosen, "true")).Body(body...)
}

func tile(_ int, c scene.Choice) app.UI {
	return app.Li().Body(app.A().Class("tile", when(c.Chosen, "solved"), when(c.Primary, "up-next")).Href(c.Link).Body(
		&picture{Of: c.Picture},
		span("label", c.Label),
		app.If(c.Chosen, func() app.UI {
			return app.Span().Class("badge").Body(icon(scene.IconCheck), span("unseen", text.M("puzzle.solved")))
		}),
	))
}
