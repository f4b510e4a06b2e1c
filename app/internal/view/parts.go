package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

func parts(all []scene.Part) app.UI {
	return each(all, func(_ int, p scene.Part) app.UI { return part(p) })
}

// part finds each kind of Part its drawing.
func part(p scene.Part) app.UI {
	switch p := p.(type) {
	case scene.GameHeader:
		return &gameHeader{Header: p}
	case scene.PageHeader:
		return pageHeader(p)
	case scene.Score:
		return &score{Score: p}
	case scene.Banner:
		return banner(p)

	case scene.Steps:
		return steps(p)
	case scene.Title:
		return app.H2().Body(say(text.Msg(p)))
	case scene.Paths:
		return paths(p)
	case scene.Facts:
		return terms("facts", p)
	case scene.Chart:
		return chart(p)
	case scene.Worksheet:
		return worksheet(p)

	case scene.Heading:
		return app.H3().Body(say(text.Msg(p)))
	case scene.Tally:
		return app.H2().Aria("live", "polite").Body(say(text.Msg(p)))
	case scene.Paragraph:
		return paragraph(p.Look, p.Text)
	case scene.Notice:
		return notice("notice", p)
	case scene.Section:
		return section(p)
	case scene.Preview:
		return app.Div().Class("preview").Body(&picture{Of: p.Picture})
	case scene.Figures:
		return app.Ol().Class("lessons").Body(each(p, func(_ int, f scene.Figure) app.UI { return app.Li().Body(&picture{Of: f.Picture}, say(f.Text)) }))
	case scene.Terms:
		return app.Section().Class("keys").Body(app.H3().Body(say(p.Title)), terms("", p.Rows))

	case scene.Menu:
		return menu(p)
	case scene.Fold:
		return app.Details().Class("fold").Body(app.Summary().Class("row").Body(icon(scene.IconDown), span("label", p.Label)), app.Div().Class("body").Body(parts(p.Parts)))
	case scene.Switches:
		return switches(p)
	case scene.Buttons:
		return app.Div().Class("buttons").Body(buttons("button", p))
	case scene.Button:
		return labelled("button", scene.Control(p))
	case scene.Quiet:
		return labelled("quiet", scene.Control(p))
	case scene.SiteFile:
		return app.A().Class("quiet").Href(p.Name).Target("_blank").Body(say(p.Label))
	case scene.Radios:
		return radios(p)
	case scene.Levels:
		return levels(p)
	case scene.Chips:
		return chips(p.Name, each(p.Options, func(_ int, c scene.Control) app.UI { return labelled("chip", c).Aria("pressed", c.Chosen) }))
	case scene.Choices:
		return app.Div().Class("rows").Body(each(p, func(_ int, c scene.Choice) app.UI { return choice(c) }))
	case scene.Tiles:
		return app.Ol().Class("puzzles").Body(each(p, tile))

	case scene.Languages:
		return languages(p)
	case scene.Field:
		return field(p)
	case scene.FileButton:
		return fileButton(p)
	case scene.Selects:
		return app.Div().Class("fields").Body(each(p, dropDown))
	}
	return nil
}

func section(s scene.Section) app.UI {
	list := app.Ul().Class("rows").Body(each(s.Rows, func(_ int, row scene.Choice) app.UI { return app.Li().Body(choice(row)) }),
		each(s.Tallies, func(_ int, tally scene.Term) app.UI {
			return app.Li().Class("tally").Body(span("label", tally.Name), span("muted", tally.Meaning))
		}))
	return app.Section().Body(
		app.Div().Class("summary").Body(app.H3().Body(say(s.Title)), buttons("quiet", s.Controls)),
		app.If(len(s.Rows)+len(s.Tallies) == 0, func() app.UI { return paragraph("muted", s.Empty) }).Else(func() app.UI { return list }),
	)
}
