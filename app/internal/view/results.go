package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// results draws the judge's tally and one page of its boards.
func results(j scene.Judge) app.UI {
	return app.Section().Class("results").Aria("label", text.M("judge.results").String()).Body(
		app.Div().Class("summary").Body(paragraph("", j.Summary).Role("status"), labelled("button", j.Export)),
		app.Progress().Class(when(j.Progress == 1, "finished")).Aria("label", text.M("judge.reading").String()).Max(1).Value(j.Progress),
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
	title := paragraph("muted", c.Card.Title)
	if !c.Card.Fault.IsZero() {
		return app.Li().Class("card unread").Body(app.Div().Body(title, paragraph("warning", c.Card.Fault)))
	}
	return app.Li().Class("card").Body(
		app.Div().Class("pad").Role("img").Aria("label", c.Card.Described.String()).Body(&picture{Of: c.Card.Picture}),
		app.Div().Body(title, verdict(c.Card)),
	)
}

func verdict(c scene.Card) app.UI {
	return app.Div().Body(
		paragraph("verdict", c.Verdict),
		paragraph("muted", c.Lines),
		paragraph("muted label", c.Label),
		paragraph("warning", c.Flaw),
		app.If(c.Link != "", func() app.UI { return app.A().Class("quiet").Href(c.Link).Body(say(text.M("judge.play"))) }),
	)
}
