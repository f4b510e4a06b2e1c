package play

import (
	"strconv"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// gamesOnPage is how many games the history lists at once.
const gamesOnPage = 20

// pageKey keeps the page across a reload.
const pageKey = "page"

// TurnPage shows another page of the history, from its first game.
type TurnPage struct {
	own
	To int
}

func (a TurnPage) apply(s *step) {
	if ids := s.Save.History(); a.To*gamesOnPage < len(ids) {
		s.page = a.To
		s.Do(activity.KeepInTab{Key: pageKey, Text: strconv.Itoa(a.To)})
		s.Do(activity.FocusPage{From: link.Link{Page: link.Replay, Stored: ids[a.To*gamesOnPage]}.String()})
	}
}

// playOn puts an unfinished game from the history on the board.
func (s *step) playOn(id string) {
	game, found := s.Save.Find(id)
	switch {
	case !found || game.Ended(): // since it was opened: its page shows what has become of it
		s.Go(link.Link{Page: link.Replay, Stored: id})
	case game.Friend != "":
		s.Go(link.Link{Page: link.Friend, Name: game.Friend})
	default:
		s.switchTo(game)
	}
}

// Clear drops a part of the Save. Of the games, it leaves one that is still being played here.
type Clear struct {
	own
	Part store.Part
}

func (a Clear) apply(s *step) {
	s.Save = s.Save.Clear(a.Part)
	if a.Part == store.Scores && s.record.Matched && s.over() {
		s.restart(s.record.Players, s.Game().Rules()) // at the level that matches now
	}
	if s.followSave(); a.Part == store.Games {
		s.save(s.record)
	}
	s.Then(activity.HistoryDialog)
}

// historySheet lists the scores and a page of the games.
func (t Table) historySheet(w activity.World) scene.Sheet {
	scores := scene.Section{Title: text.M("history.scores"), Empty: text.M("history.no-scores")}
	for _, score := range w.Save.Scores() {
		scores.Tallies = append(scores.Tallies, scoreRow(score))
		scores.Controls = []scene.Control{{Label: text.M("history.clear-scores"), Action: clearScoresDialog}}
	}
	if len(w.Save.Friends) > 0 {
		scores.Title = text.M("history.scores.here")
	}
	games := scene.Section{Title: text.M("history.games"), Empty: text.M("history.no-games")}
	ids := w.Save.History()
	pages := (len(ids) + gamesOnPage - 1) / gamesOnPage
	page := max(min(t.page, pages-1), 0)
	for _, id := range ids[page*gamesOnPage : min((page+1)*gamesOnPage, len(ids))] {
		game, _ := w.Save.Find(id)
		games.Rows = append(games.Rows, t.gameRow(game))
		games.Controls = []scene.Control{{Label: text.M("history.clear-games"), Action: clearHistoryDialog}}
	}
	var rest []scene.Part
	if pages > 1 {
		rest = append(rest, scene.Paragraph{Text: text.M("history.page", "page", page+1, "pages", pages), Look: "muted"},
			scene.Buttons(scene.Pager(page, pages, func(to int) scene.Action { return TurnPage{To: to} })))
	}
	if w.Save.HasLearning() {
		rest = append(rest, scene.Quiet{Label: text.M("history.clear-learning"), Action: clearLearningDialog})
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
	look, isOnBoard := link.Link{Page: link.Replay, Stored: game.ID}, t.leadsTo(game) && game.Moves.Len() == t.Game().Len()
	return scene.Choice{
		Control: scene.Control{Label: label, Detail: describe.MatchName(game.Moves.Rules(), game.Players), Chosen: isOnBoard, Link: look.String()},
		Picture: variant.Picture(game.Whole().String()),
		Note:    text.M("history.when", "n", game.Moves.Len(), "date", text.Date(game.Time)),
	}
}
