package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/judge"
)

// results draws the judge's tally and one page of its boards.
func results(j session.Judge) app.UI {
	summary := words.Judged(j.Source, j.Tally[session.All], j.Tally[session.Unread])
	if j.Progress < 1 {
		summary = words.Reading
	} else if j.Problem != "" {
		summary = j.Problem
	}
	return app.Section().Class("results").Aria("label", words.Results).Body(
		app.Div().Class("summary").Body(
			app.P().Role("status").Text(summary),
			enable(button("button", session.ExportBoards{}), j.CanExport()).Text(words.SaveCSV),
		),
		app.Progress().Class(when(j.Progress == 1, "finished")).Aria("label", words.Reading).Max(1).Value(j.Progress),
		app.Div().Class("chips").Role("group").Aria("label", words.TallyName).Body(each(j.Tally[:], func(i, count int) app.UI {
			kind := session.Kind(i)
			rare := kind >= session.Impossible
			return button("chip", session.FilterBoards{Kind: kind}).Hidden(rare && count == 0).Aria("pressed", kind == j.Filter).
				Body(app.Text(words.Kinds[kind]+" "), span("count", words.Number(count)))
		})),
		app.Ul().Class("entries").Body(each(j.Shown(), func(_, index int) app.UI {
			return &entryCard{Number: index + 1, Entry: j.Rows[index].Entry}
		})),
		pager(j.Page, j.Pages()),
	)
}

func pager(page, pages int) app.UI {
	turn := func(name string, to int) app.UI {
		return enable(button("button", session.TurnPage{Page: to}), to != page && to >= 0 && to < pages).Text(name)
	}
	return app.Nav().Class("pager").Aria("label", words.Pages).Hidden(pages == 1).Body(
		app.Span().Aria("live", "polite").Text(words.PageOf(page+1, pages)),
		turn(words.FirstPage, 0), turn(words.Back, page-1), turn(words.Next, page+1), turn(words.LastPage, pages-1),
	)
}

type entryCard struct {
	app.Compo
	Number int
	Entry  judge.Entry
}

func (c *entryCard) Render() app.UI {
	entry := c.Entry
	title := app.P().Class("muted").Text(words.EntryTitle(c.Number, entry))
	if entry.Err != nil {
		return app.Li().Class("card unread").Body(app.Div().Body(title, app.P().Class("warning").Text(words.Sentence(entry.Err.Error()))))
	}
	return app.Li().Class("card").Body(
		app.Div().Class("pad").Role("img").Aria("label", words.EntryPicture(entry)).Body(entryPicture(entry)),
		app.Div().Body(title, verdict(entry)),
	)
}

func entryPicture(entry judge.Entry) app.UI {
	grid, _ := engine.ParseGrid(entry.Board) // an entry's board is well formed
	return drawing("picture small", geometry{engine.Classic}.viewBox(),
		gridLayer(engine.Position{}),
		markLayer(engine.Classic, grid.At, func(int) bool { return false }),
		strikeLayer(engine.Classic, entry.Lines()),
	)
}

func verdict(entry judge.Entry) app.UI {
	game, playable := entry.Game()
	unreachable := entry.Unreachable()
	return app.Div().Body(
		app.P().Class("verdict").Text(words.Verdict(entry.Verdict())),
		app.P().Class("muted").Text(words.EntryLines(entry)),
		app.P().Class("muted label").Text(entry.Label),
		app.P().Class("warning").Text(when(unreachable != "", words.Unreachable(unreachable))),
		app.If(playable, func() app.UI {
			return anchor("quiet", link.Link{HasGame: true, Game: game}).Text(words.PlayFromHere)
		}),
	)
}
