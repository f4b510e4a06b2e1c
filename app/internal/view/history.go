package view

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// history lists the scores and the recent games.
func history(s session.State) []app.UI {
	var scores, games []app.UI
	for _, key := range slices.SortedFunc(maps.Keys(s.Save.Scores), store.ScoreKey.Compare) {
		scores = append(scores, scoreRow(s, key))
	}
	for _, record := range s.Save.Games {
		if record.Game.Len() > 0 {
			games = append(games, gameRow(s, record))
		}
	}
	section := func(title, empty, clearLabel string, dialog session.Dialog, rows []app.UI) app.UI {
		return app.Section().Body(
			app.Div().Class("summary").Body(
				app.H3().Text(title),
				button("quiet", session.Open{Dialog: dialog}).Hidden(len(rows) == 0).Text(clearLabel),
			),
			app.P().Class("muted").Text(when(len(rows) == 0, empty)),
			app.Ul().Class("rows").Hidden(len(rows) == 0).Body(rows...),
		)
	}
	return []app.UI{
		section(words.Scores, words.NoScores, words.ClearScores, session.ClearScoresDialog, scores),
		section(words.RecentGames, words.NoGames, words.ClearHistory, session.ClearHistoryDialog, games),
	}
}

func scoreRow(s session.State, key store.ScoreKey) app.UI {
	table := store.Record{Game: engine.NewGame(key.Rules, engine.X), Level: key.Level}
	if key.Computer {
		table.Computer = engine.O
	}
	tally := s.Save.Scores[key]
	return app.Li().Class("tally").Body(
		span("label", matchName(table)),
		span("muted", words.Tally(s.NameIn(table, engine.X), tally.Wins, s.NameIn(table, engine.O), tally.Losses, tally.Ties)),
	)
}

func gameRow(s session.State, record store.Record) app.UI {
	line := record.Line()
	result := words.Unfinished
	if winner := line.Position().Result().Winner(); winner != engine.Nobody {
		result = words.Won(s.NameIn(record, winner))
	} else if line.Position().Result() == engine.Tie {
		result = words.Tied
	}
	return app.Li().Body(button("choice", session.Reopen{ID: record.ID}).Aria("current", when(record.ID == s.Table.ID, "true")).Body(
		&picture{Game: line.String()},
		app.Span().Body(
			span("label", result),
			span("muted", matchName(record)),
			span("muted", words.Count(line.Len(), "move")+" · "+browser.DateTime(record.Time)),
		),
	))
}

// matchName says what was played, and against whom.
func matchName(record store.Record) string {
	rules, opponent := record.Game.Rules(), words.TwoPlayers
	if record.Computer != engine.Nobody {
		opponent = words.Level(rules, record.Level)
	}
	return words.VariantName(rules) + " · " + opponent
}
