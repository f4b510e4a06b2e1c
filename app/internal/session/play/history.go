package play

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// gamesAtOnce is how many games the history lists at first, and adds on request.
const gamesAtOnce = 20

// ShowOlder lists more of the history.
type ShowOlder struct{}

func (ShowOlder) apply(s *step) { s.listed += gamesAtOnce }

// Continue puts an unfinished game from the history on the board, as it was left.
type Continue struct{ ID string }

func (a Continue) apply(s *step) {
	game, found := s.Save.Find(a.ID)
	if !found || game.Ended() { // since it was opened: its page shows what has become of it
		s.Then(activity.Go{Link: link.Link{Page: link.Replay, Stored: a.ID}})
		return
	}
	if held, _ := s.Save.Holding(s.stored); held.ID != game.ID {
		s.switchTo(game)
		s.save(false)
	}
	s.Then(activity.Go{})
}

// ClearScores sets every score back to zero.
type ClearScores struct{}

func (ClearScores) apply(s *step) {
	s.Store(s.Save.ClearScores())
	s.Then(activity.HistoryDialog)
}

// ClearHistory forgets every game but one that is still being played here.
type ClearHistory struct{}

func (ClearHistory) apply(s *step) {
	if s.over() {
		s.restart(s.record.Players, s.Game().Rules())
	}
	s.Store(s.Save.ClearHistory())
	s.save(false)
	s.Then(activity.HistoryDialog)
}

// HistorySheet lists the scores and the recent games.
func (t Table) HistorySheet(w activity.World) scene.Sheet {
	scores := scene.Section{Title: text.M("history.scores"), Empty: text.M("history.no-scores")}
	for _, score := range w.Save.Scores() {
		scores.Items = append(scores.Items, scoreRow(score))
		scores.Controls = []scene.Control{{Label: text.M("history.clear-scores"), Action: activity.ClearScoresDialog}}
	}
	games := scene.Section{Title: text.M("history.games"), Empty: text.M("history.no-games")}
	var rest []scene.Part
	for game := range w.Save.History() {
		if len(games.Items) == gamesAtOnce+t.listed {
			rest = append(rest, scene.Quiet{Label: text.M("history.more"), Action: ShowOlder{}})
			break
		}
		games.Items = append(games.Items, t.gameRow(game))
		games.Controls = []scene.Control{{Label: text.M("history.clear-games"), Action: activity.ClearHistoryDialog}}
	}
	if n := w.Save.Unreadable(); n > 0 {
		rest = append(rest, scene.Paragraph{Text: text.M("history.unreadable", "n", n), Look: "muted"})
	}
	return scene.Sheet{Title: text.M("history.title"), Parts: append([]scene.Part{scores, games}, rest...)}
}

func scoreRow(score store.Score) scene.Term {
	return scene.Term{Name: MatchName(score.Rules, score.Players), Meaning: text.M("history.tally",
		"first", Name(score.Players, engine.X), "wins", score.Wins, "second", Name(score.Players, engine.O), "losses", score.Losses, "ties", score.Ties)}
}

func (t Table) gameRow(game store.Game) scene.Choice {
	label := Outcome(game)
	switch game.Scoring {
	case store.Practice:
		label = text.M("history.practice", "result", label)
	case store.Replayed:
		label = text.M("history.replayed", "result", label)
	case store.Uncounted:
		label = text.M("history.uncounted", "result", label)
	}
	look := activity.Go{Link: link.Link{Page: link.Replay, Stored: game.ID}}
	return scene.Choice{
		Control: scene.Control{Label: label, Detail: MatchName(game.Moves.Rules(), game.Players), Chosen: game.ID == t.record.ID, Action: look},
		Picture: variant.Picture(game.Whole().String()),
		Note:    text.M("history.when", "n", game.Moves.Len(), "date", text.Date(game.Time)),
	}
}

// Outcome says how a game ended, or that it has not.
func Outcome(game store.Game) text.Msg {
	switch result := game.Whole().Position().Result(); {
	case result == engine.Playing:
		return text.M("history.unfinished")
	case result == engine.Tie:
		return text.M("history.tie")
	case result.Winner() == game.Computer:
		return text.M("history.computer-won")
	case game.Computer != engine.Nobody:
		return text.M("history.you-won")
	default:
		return text.M("history.won", "name", Name(game.Players, result.Winner()))
	}
}

// MatchName says what was played, and by whom.
func MatchName(rules engine.Rules, players store.Players) text.Msg {
	opponent := text.M("player.two")
	switch {
	case players.Matched:
		opponent = text.M("level.match")
	case players.Computer != engine.Nobody:
		opponent = LevelName(rules, players.Level)
	case players.Names != [2]string{}:
		opponent = text.M("history.pair", "first", Name(players, engine.X), "second", Name(players, engine.O))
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
