package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// results draws the judge's tally and one page of its boards.
func results(j scene.Judge) app.UI {
	return app.Section().Class("results").Aria("label", text.M("judge.results").String()).Body(
		app.Div().Class("summary").Body(
			app.Div().Role("status").Body(paragraph("", j.Summary), paragraph("", j.Marked)),
			labelled("button", j.Export),
		),
		app.Progress().Class(when(j.Progress == 1, "finished")).Aria("label", text.M("judge.reading").String()).Max(1).Value(j.Progress),
		app.Div().Class("question", when(j.Question.IsZero(), "settled")).Body(
			paragraph("", j.Question).Aria("live", "polite"),
			app.Div().Class("buttons").Body(buttons("button", j.Replies)),
		),
		reading(j),
		chips(text.M("judge.tally"), each(j.Filters, func(_ int, f scene.Filter) app.UI {
			return button("chip", f.Control).Aria("pressed", f.Chosen).Body(say(text.Verbatim(f.Label.String()+" ")), count(f.Count))
		})),
		app.Ul().Class("entries").Body(each(j.Cards, func(_ int, c scene.Card) app.UI { return &card{Card: c} })),
		app.Nav().Class("pager").Aria("label", text.M("judge.pages").String()).Hidden(len(j.Pager) == 0).
			Body(app.Span().Aria("live", "polite").Body(say(j.PageOf)), buttons("button", j.Pager)),
	)
}

// reading draws how the input was read: its settings, then its first rows under what each column holds.
func reading(j scene.Judge) app.UI {
	r, title := j.Reading, text.M("judge.read-as")
	cells := func(row []text.Msg) app.HTMLTr {
		return app.Tr().Body(each(row, func(_ int, field text.Msg) app.UI { return app.Td().Body(say(field)) }))
	}
	return app.Section().Class("reading").Aria("labelledby", "read-as").Body(
		app.H2().ID("read-as").Body(say(title)),
		app.Div().Class("settings").Body(each(r.Selects, dropDown)),
		app.Div().Class("settings marks").Body(each(r.Marks, func(_ int, f scene.Field) app.UI { return field(f) })),
		notice("notice", scene.Notice{Text: r.Problem, Warning: true}),
		app.Div().Class("first-rows", when(len(r.Rows) == 0, "none")).TabIndex(0).Role("group").Aria("label", text.M("judge.first-rows").String()).Body(
			app.Table().Body(app.TBody().Body(
				app.Tr().Body(each(r.Columns, func(i int, s scene.Select) app.UI { return app.Td().Body(dropDown(i, s)) })),
				cells(r.Headings).Class("headings"),
				each(r.Rows, func(_ int, row []text.Msg) app.UI { return cells(row) }),
			)),
		),
		each(j.Passed, func(_ int, line text.Msg) app.UI { return paragraph("notice muted", line) }),
	)
}

type card struct {
	app.Compo
	Card scene.Card
}

func (c *card) Render() app.UI {
	var title app.UI = paragraph("muted", c.Card.Title)
	if find := c.Card.Find; find.Action != nil {
		title = button("find muted", find).Aria("label", find.Label.String()).Title(find.Label.String()).Body(say(c.Card.Title))
	}
	if c.Card.Picture == nil {
		return app.Li().Class("card", when(!c.Card.Fault.IsZero(), "unread")).Body(
			app.Div().Body(title, paragraph("label", c.Card.Label), paragraph("warning", c.Card.Fault)),
		)
	}
	return app.Li().Class("card", when(c.Card.Marking.Look == "disagrees", "wrong")).Body(
		app.Div().Class("pad").Role("img").Aria("label", c.Card.Described.String()).Body(&picture{Of: c.Card.Picture}),
		app.Div().Body(title, verdict(c.Card)),
	)
}

func verdict(c scene.Card) app.UI {
	return app.Div().Body(
		paragraph("verdict", c.Verdict),
		paragraph("muted", c.Lines),
		paragraph("label", c.Label),
		app.If(!c.Marking.Text.IsZero(), func() app.UI {
			return app.P().Class("marking", c.Marking.Look).Body(icon(c.Marking.Icon), say(c.Marking.Text))
		}),
		paragraph("warning", c.Flaw),
		app.If(c.Link != "", func() app.UI { return app.A().Class("quiet").Href(c.Link).Body(say(text.M("judge.play"))) }),
	)
}
