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
		app.Div().Class("notes muted").Body(each(j.Notes, func(_ int, n scene.Notice) app.UI { return notice("notice", n) })),
		chips(text.M("judge.tally"), each(j.Filters, func(_ int, f scene.Filter) app.UI {
			return button("chip", f.Control).Aria("pressed", f.Chosen).Body(say(text.Verbatim(f.Label.String()+" ")), count(f.Count))
		})),
		app.Ul().Class("entries").Body(each(j.Cards, func(_ int, c scene.Card) app.UI { return &card{Card: c} })),
		app.Nav().Class("pager").Aria("label", text.M("judge.pages").String()).Hidden(len(j.Pager) == 0).
			Body(app.Span().Aria("live", "polite").Body(say(j.PageOf)), buttons("button", j.Pager)),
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
	if !c.Card.Fault.IsZero() {
		return app.Li().Class("card unread").Body(
			app.Div().Body(title, paragraph("label", c.Card.Label), paragraph("warning", c.Card.Fault), marksForm(c.Card.Marks)),
		)
	}
	return app.Li().Class("card", when(c.Card.Marking.Look == "disagrees", "wrong")).Body(
		app.Div().Class("pad").Role("img").Aria("label", c.Card.Described.String()).Body(&picture{Of: c.Card.Picture}),
		app.Div().Body(title, verdict(c.Card)),
	)
}

func marksForm(form *scene.MarksForm) app.UI {
	if form == nil {
		return nil
	}
	return app.FieldSet().Class("stated-marks").Body(
		app.Legend().Body(say(form.Title)),
		app.Div().Body(each(form.Fields, func(_ int, f scene.Field) app.UI { return field(f) })),
		notice("notice", scene.Notice{Text: form.Problem, Warning: true}),
		labelled("button", form.Submit),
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
