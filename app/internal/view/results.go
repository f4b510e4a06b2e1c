package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// results draws the judge's tally and one page of its boards.
func results(j scene.Judge) app.UI {
	return region("results",
		div("summary",
			div("", paragraph("", j.Summary), paragraph("", j.Marked)).Role("status"),
			labelled("button", j.Export),
		),
		app.Progress().Class(when(j.Progress == 1, "finished")).Aria("label", text.M("judge.reading")).Max(1).Value(j.Progress),
		div("question",
			paragraph("", j.Question).Aria("live", "polite"),
			buttonRow(j.Replies),
		).Class(when(j.Question.IsZero(), "settled")),
		reading(j),
		group("chips", text.M("judge.tally"), list(j.Filters, func(f scene.Filter) app.UI {
			return button("chip", f.Control).Aria("pressed", f.Chosen).Body(say(text.Verbatim(f.Label.String()+" ")), count(f.Count))
		})),
		app.Ul().Class("entries").Body(list(j.Cards, func(c scene.Card) app.UI { return &card{Card: c} })),
		app.Nav().Class("pager").Aria("label", text.M("judge.pages")).Hidden(len(j.Pager) == 0).
			Body(inline("", say(j.PageOf)).Aria("live", "polite"), buttons("button", j.Pager)),
	).Aria("label", text.M("judge.results"))
}

// reading draws how the input was read: its settings, then its first rows under what each column holds.
func reading(j scene.Judge) app.UI {
	r := j.Reading
	cells := func(row []text.Msg) app.HTMLTr {
		return app.Tr().Body(list(row, func(field text.Msg) app.UI { return app.Td().Body(say(field)) }))
	}
	return region("reading",
		heading(text.M("judge.read-as")).ID("read-as"),
		div("settings", list(r.Selects, dropDown)),
		div("settings marks", list(r.Marks, field)),
		notice("notice", scene.Notice{Text: r.Problem, Warning: true}),
		group("first-rows", text.M("judge.first-rows"),
			app.Table().Body(app.TBody().Body(
				app.Tr().Body(list(r.Columns, func(s scene.Select) app.UI { return app.Td().Body(dropDown(s)) })),
				cells(r.Headings).Class("headings"),
				list(r.Rows, cells),
			)),
		).Class(when(len(r.Rows) == 0, "none")).TabIndex(0),
		list(j.Passed, func(line text.Msg) app.UI { return paragraph("notice muted", line) }),
	).Aria("labelledby", "read-as")
}

type card struct {
	app.Compo
	Card scene.Card
}

func (component *card) Render() app.UI {
	c := component.Card
	var title app.UI = paragraph("muted", c.Title)
	if c.Find.Action != nil {
		title = named("find muted", c.Find).Body(say(c.Title))
	}
	if c.Picture == nil {
		return item(div("", title, paragraph("label", c.Label), paragraph("warning", c.Fault))).Class("card", when(!c.Fault.IsZero(), "unread"))
	}
	drawn := div("pad", &picture{Of: c.Picture}).Role("img").Aria("label", c.Described)
	return item(drawn, div("", title, verdict(c))).Class("card", when(c.Marking.Look == "disagrees", "wrong"))
}

func verdict(c scene.Card) app.UI {
	return div("",
		paragraph("verdict", c.Verdict),
		paragraph("muted", c.Lines),
		paragraph("label", c.Label),
		only(!c.Marking.Text.IsZero(), app.P().Class("marking", c.Marking.Look).Body(icon(c.Marking.Icon), say(c.Marking.Text))),
		paragraph("warning", c.Flaw),
		only(c.Link != "", labelled("quiet", scene.Control{Label: text.M("judge.play"), Link: c.Link})),
	)
}
