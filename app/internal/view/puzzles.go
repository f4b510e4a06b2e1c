package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine/coach"
)

// puzzleList is the page of every puzzle of one variant.
func puzzleList(s session.State) app.UI {
	rules := s.Puzzles.Rules
	puzzles := coach.Puzzles(rules)
	firstUnsolved := slices.IndexFunc(puzzles, func(p coach.Puzzle) bool { return !isSolved(s, p) })

	return app.Div().Class("page").Body(
		pageHeader(words.Puzzles, backLink(words.BackToPlay, link.Link{})),
		app.Main().Body(
			app.P().Class("muted").Text(words.PuzzlesIntro),
			app.Div().Class("chips").Role("group").Aria("label", words.ChooseGame).Body(each(words.Variants(), func(_ int, v words.Variant) app.UI {
				return button("chip", session.ListPuzzles{Rules: v.Rules}).Aria("pressed", v.Rules == rules).Text(v.Name)
			})),
			notice("notice", s.Notice),
			app.H2().Aria("live", "polite").Text(words.PuzzleProgress(countSolved(s, puzzles), len(puzzles))),
			app.Ol().Class("puzzles").Body(each(puzzles, func(i int, p coach.Puzzle) app.UI {
				solved := isSolved(s, p)
				return app.Li().Body(app.A().Class("tile", when(solved, "solved"), when(i == firstUnsolved, "up-next")).Href(link.ToPuzzle(p)).Body(
					&picture{Game: p.Game},
					span("label", strconv.Itoa(i+1)+". "+words.PuzzleKind(p)),
					app.If(solved, func() app.UI { return app.Span().Class("badge").Body(icon(iconCheck), span("unseen", words.Solved)) }),
				))
			})),
		),
	)
}

func puzzleHeader(p session.Puzzles) app.UI {
	return pageHeader(words.PuzzleTitle(p.Rules, p.Number), backLink(words.AllPuzzles, link.Link{Page: link.Puzzles}))
}

func puzzleStrip(s session.State) app.UI {
	puzzles := coach.Puzzles(s.Puzzles.Rules)
	solved := countSolved(s, puzzles)
	label := words.PuzzleProgress(solved, len(puzzles))
	return app.Div().Class("strip banner").Body(span("", label), app.Progress().Aria("label", label).Max(len(puzzles)).Value(solved))
}

func isSolved(s session.State, p coach.Puzzle) bool { return slices.Contains(s.Save.Solved, p.Game) }

func countSolved(s session.State, puzzles []coach.Puzzle) (solved int) {
	for _, p := range puzzles {
		if isSolved(s, p) {
			solved++
		}
	}
	return solved
}
