package play

import (
	"tictactoe/app/internal/describe"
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
type ShowOlder struct{ own }

func (ShowOlder) apply(s *step) { s.listed += gamesAtOnce }

// playOn puts an unfinished game from the history on the board, as it was left.
func (s *step) playOn(id string) {
	game, found := s.Save.Find(id)
	if !found || game.Ended() { // since it was opened: its page shows what has become of it
		s.Go(link.Link{Page: link.Replay, Stored: id})
		return
	}
	if held, _ := s.Save.Holding(s.stored); held.ID != game.ID {
		s.switchTo(game)
		s.save(false)
	}
}

// ClearScores sets every score back to zero.
type ClearScores struct{ own }

func (ClearScores) apply(s *step) {
	s.Save = s.Save.ClearScores()
	s.Then(activity.HistoryDialog)
}

// ClearHistory forgets every game but one that is still being played here.
type ClearHistory struct{ own }

func (ClearHistory) apply(s *step) {
	if s.over() {
		s.restart(s.record.Players, s.Game().Rules())
	}
	s.Save = s.Save.ClearHistory()
	s.save(false)
	s.Then(activity.HistoryDialog)
}

// historySheet lists the scores and the recent games.
func (t Table) historySheet(w activity.World) scene.Sheet {
	scores := scene.Section{Title: text.M("history.scores"), Empty: text.M("history.no-scores")}
	for _, score := range w.Save.Scores() {
		scores.Tallies = append(scores.Tallies, scoreRow(score))
		scores.Controls = []scene.Control{{Label: text.M("history.clear-scores"), Action: clearScoresDialog}}
	}
	games := scene.Section{Title: text.M("history.games"), Empty: text.M("history.no-games")}
	var rest []scene.Part
	for game := range w.Save.History() {
		if len(games.Rows) == gamesAtOnce+t.listed {
			rest = append(rest, scene.Quiet{Label: text.M("history.more"), Action: ShowOlder{}})
			break
		}
		games.Rows = append(games.Rows, t.gameRow(game))
		games.Controls = []scene.Control{{Label: text.M("history.clear-games"), Action: clearHistoryDialog}}
	}
	if n := w.Save.Unreadable(); n > 0 {
		rest = append(rest, scene.Paragraph{Text: text.M("history.unreadable", "n", n), Look: "muted"})
	}
	return scene.Sheet{Title: text.M("history.title"), Parts: append([]scene.Part{scores, games}, rest...)}
}

func scoreRow(score store.Score) scene.Term {
	return scene.Term{Name: describe.MatchName(score.Rules, score.Players), Meaning: text.M("history.tally",
		"first", describe.Name(score.Players, engine.X), "wins", score.Wins, "second", describe.Name(score.Players, engine.O), "losses", score.Losses, "ties", score.Ties)}
}

func (t Table) gameRow(game store.Game) scene.Choice {
	label := describe.Outcome(game)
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
		Control: scene.Control{Label: label, Detail: describe.MatchName(game.Moves.Rules(), game.Players), Chosen: game.ID == t.record.ID, Action: look},
		Picture: variant.Picture(game.Whole().String()),
		Note:    text.M("history.when", "n", game.Moves.Len(), "date", text.Date(game.Time)),
	}
}
