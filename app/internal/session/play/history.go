package play

import (
	"maps"
	"slices"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Reopen puts a game from the history on the board, at its last move.
type Reopen struct{ ID string }

func (a Reopen) apply(s *step) {
	record, found := s.Save.Find(a.ID)
	if !found {
		return
	}
	// Stepping through an old game stops at its ends.
	record.Game, record.Before, record.After = record.Line(), "", ""
	s.open(record)
	s.save()
	s.Then(activity.Go{})
	s.Notify(text.M("history.reopened"))
}

// ClearScores sets every score back to zero.
type ClearScores struct{}

func (ClearScores) apply(s *step) {
	s.Save.Scores = nil
	s.Store(s.Save)
	s.Then(activity.HistoryDialog)
}

// ClearHistory forgets every game but one that is still being played here.
type ClearHistory struct{}

func (ClearHistory) apply(s *step) {
	s.Save.Games = nil
	if s.over() {
		s.open(store.Record{Game: engine.NewGame(s.Game().Rules(), s.Save.Settings.Starter), Computer: s.record.Computer, Level: s.record.Level})
	}
	s.save()
	s.Then(activity.HistoryDialog)
}

// HistorySheet lists the scores and the recent games.
func (t Table) HistorySheet(w activity.World) scene.Sheet {
	scores := scene.Section{Title: text.M("history.scores"), Empty: text.M("history.no-scores")}
	for _, key := range slices.SortedFunc(maps.Keys(w.Save.Scores), store.ScoreKey.Compare) {
		scores.Items = append(scores.Items, scoreRow(w, key))
		scores.Controls = []scene.Control{{Label: text.M("history.clear-scores"), Action: activity.ClearScoresDialog}}
	}
	games := scene.Section{Title: text.M("history.games", "count", store.MaxGames), Empty: text.M("history.no-games")}
	for _, record := range w.Save.Games {
		if record.Game.Len() > 0 {
			games.Items = append(games.Items, t.gameRow(w, record))
			games.Controls = []scene.Control{{Label: text.M("history.clear-games"), Action: activity.ClearHistoryDialog}}
		}
	}
	return scene.Sheet{Title: text.M("history.title"), Parts: []scene.Part{scores, games}}
}

func scoreRow(w activity.World, key store.ScoreKey) scene.Term {
	record := store.Record{Game: engine.NewGame(key.Rules, engine.X), Level: key.Level}
	if key.Computer {
		record.Computer = engine.O
	}
	tally := w.Save.Scores[key]
	return scene.Term{Name: matchName(record), Meaning: text.M("history.tally",
		"first", name(w, record, engine.X), "wins", tally.Wins, "second", name(w, record, engine.O), "losses", tally.Losses, "ties", tally.Ties)}
}

func (t Table) gameRow(w activity.World, record store.Record) scene.Choice {
	whole := record.Line()
	result := text.M("history.unfinished")
	if winner := whole.Position().Result().Winner(); winner != engine.Nobody {
		result = text.M("history.won", "name", name(w, record, winner))
	} else if whole.Position().Result() == engine.Tie {
		result = text.M("history.tie")
	}
	return scene.Choice{
		Control: scene.Control{Label: result, Detail: matchName(record), Chosen: record.ID == t.record.ID, Action: Reopen{record.ID}},
		Picture: variant.Picture(whole.String()),
		Note:    text.M("history.when", "n", whole.Len(), "date", text.Date(record.Time)),
	}
}

// matchName says what was played, and against whom.
func matchName(record store.Record) text.Msg {
	rules, opponent := record.Game.Rules(), text.M("player.two")
	if record.Computer != engine.Nobody {
		opponent, _ = describeLevel(rules, record.Level)
	}
	return text.M("history.match", "variant", variant.Of(rules).Name, "opponent", opponent)
}

// ClearScoresSheet asks before the scores go.
func (Table) ClearScoresSheet(activity.World) scene.Sheet {
	return confirm(text.M("history.clear-scores"), text.M("history.clear-scores.ask"), ClearScores{})
}

// ClearHistorySheet asks before the games go.
func (Table) ClearHistorySheet(activity.World) scene.Sheet {
	return confirm(text.M("history.clear-games"), text.M("history.clear-games.ask"), ClearHistory{})
}

func confirm(title, question text.Msg, yes scene.Action) scene.Sheet {
	return scene.Sheet{Title: title, Parts: []scene.Part{
		scene.Paragraph{Text: question},
		scene.Buttons{{Label: text.M("dialog.cancel"), Action: activity.HistoryDialog}, {Label: title, Action: yes, Primary: true}},
	}}
}
