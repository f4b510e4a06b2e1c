package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// part finds each kind of Part its drawing.
func part(p scene.Part) app.UI {
	switch p := p.(type) {
	case scene.GameHeader:
		return &gameHeader{Header: p}
	case scene.PageHeader:
		return pageHeader(p)
	case scene.Score:
		return &score{Of: p}
	case scene.Banner:
		return banner(p)

	case scene.Steps:
		return steps(p)
	case scene.Title:
		return heading(text.Msg(p))
	case scene.Paths:
		return paths(p)
	case scene.Facts:
		return terms("facts", p)
	case scene.Chart:
		return chart(p)
	case scene.Worksheet:
		return worksheet(p)

	case scene.Heading:
		return subheading(text.Msg(p))
	case scene.Tally:
		return heading(text.Msg(p)).Aria("live", "polite")
	case scene.Paragraph:
		return paragraph(p.Look, p.Text)
	case scene.Notice:
		return notice("notice", p)
	case scene.Section:
		return section(p)
	case scene.Preview:
		return div("preview", &picture{Of: p.Picture})
	case scene.Figures:
		return app.Ol().Class("lessons").Body(list(p, func(f scene.Figure) app.UI { return item(&picture{Of: f.Picture}, say(f.Text)) }))
	case scene.Terms:
		return region("keys", subheading(p.Title), terms("", p.Rows))

	case scene.Menu:
		return div("rows", list(p, menuRow))
	case scene.Fold:
		return app.Details().Class("fold").Body(app.Summary().Class("row").Body(icon(scene.IconDown), span("label", p.Label)), div("body", list(p.Parts, part)))
	case scene.Switches:
		return div("rows", list(p, switchRow))
	case scene.Buttons:
		return buttonRow(p)
	case scene.Button:
		return labelled("button", scene.Control(p))
	case scene.Quiet:
		return labelled("quiet", scene.Control(p))
	case scene.SiteFile:
		return labelled("quiet", scene.Control(p)).Attr("target", "_blank")
	case scene.Radios:
		return radios(p)
	case scene.Levels:
		return group("levels", text.M("player.opponent"), list(p, level))
	case scene.Chips:
		return group("chips", p.Name, list(p.Options, chip))
	case scene.Choices:
		return div("rows", list(p, choice))
	case scene.Tiles:
		return app.Ol().Class("puzzles").Body(list(p, tile))

	case scene.Languages:
		return languages(p)
	case scene.Field:
		return field(p)
	case scene.FileButton:
		return fileButton(p)
	case scene.Selects:
		return div("fields", list(p, dropDown))
	}
	return nil
}

func section(s scene.Section) app.UI {
	rows := list(s.Rows, func(row scene.Choice) app.UI { return item(choice(row)) })
	tallies := list(s.Tallies, func(tally scene.Term) app.UI {
		return item(span("label", tally.Name), span("muted", tally.Meaning)).Class("tally")
	})
	var content app.UI = app.Ul().Class("rows").Body(rows, tallies)
	if len(s.Rows)+len(s.Tallies) == 0 {
		content = paragraph("muted", s.Empty)
	}
	return region("", div("summary", subheading(s.Title), buttons("quiet", s.Controls)), content)
}
