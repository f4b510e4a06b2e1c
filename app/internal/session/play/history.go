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
		s.Do(activity.FocusPage{From: link.ToReplay(ids[a.To*gamesOnPage]).String()})
	}
}

// playOn puts an unfinished game from the history on the board.
func (s *step) playOn(id string) {
	game, found := s.Save.Find(id)
	switch {
	case !found || game.Ended(): // since it was opened: its page shows what has become of it
		s.Go(link.ToReplay(id))
	case game.Friend != "":
		s.Go(link.ToFriend(game.Friend))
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
		s.restart(s.record.Players, s.rules()) // at the level that matches now
	}
	s.followSave()
	if a.Part == store.Games {
		s.save(s.record)
	}
	s.Then(activity.HistoryDialog)
}

// historySheet lists the scores and a page of the games.
func (t shown) historySheet() scene.Sheet {
	scores := scene.Section{Title: text.M("history.scores"), Empty: text.M("history.no-scores")}
	for _, score := range t.Save.Scores() {
		scores.Tallies = append(scores.Tallies, scoreRow(score))
		scores.Controls = []scene.Control{scene.Press("history.clear-scores", clearScoresDialog)}
	}
	if len(t.Save.Friends) > 0 {
		scores.Title = text.M("history.scores.here")
	}
	games := scene.Section{Title: text.M("history.games"), Empty: text.M("history.no-games")}
	ids := t.Save.History()
	pages := (len(ids) + gamesOnPage - 1) / gamesOnPage
	page := max(min(t.page, pages-1), 0)
	for _, id := range ids[page*gamesOnPage : min((page+1)*gamesOnPage, len(ids))] {
		game, _ := t.Save.Find(id)
		games.Rows = append(games.Rows, t.gameRow(game))
		games.Controls = []scene.Control{scene.Press("history.clear-games", clearHistoryDialog)}
	}
	parts := []scene.Part{scores, games}
	if pages > 1 {
		parts = append(parts, scene.Muted("history.page", "page", page+1, "pages", pages),
			scene.Buttons(scene.Pager(page, pages, func(to int) scene.Action { return TurnPage{To: to} })))
	}
	if t.Save.HasLearning() {
		parts = append(parts, scene.Quiet(scene.Press("history.clear-learning", clearLearningDialog)))
	}
	if n := t.Save.Unreadable(); n > 0 {
		parts = append(parts, scene.Muted("history.unreadable", "n", n))
	}
	return scene.NewSheet("history.title", parts...)
}

func scoreRow(score store.Score) scene.Term {
	return scene.Term{Name: describe.MatchName(score.Rules, score.Players), Meaning: text.M("history.tally",
		"first", describe.Name(score.Players, engine.X), "wins", score.Wins, "second", describe.Name(score.Players, engine.O), "losses", score.Losses, "ties", score.Ties)}
}

// notCounted holds what the history adds to the result of such a game.
var notCounted = map[store.Scoring]string{store.Practice: "history.practice", store.Replayed: "history.replayed", store.Uncounted: "history.uncounted"}

func (t Table) gameRow(game store.Game) scene.Choice {
	label := describe.Outcome(game)
	if id, ok := notCounted[game.Scoring]; ok {
		label = text.M(id, "result", label)
	}
	look, isOnBoard := link.ToReplay(game.ID), t.leadsTo(game) && game.Moves.Len() == t.Game().Len()
	return scene.Choice{
		Control: scene.Control{Label: label, Detail: describe.MatchName(game.Moves.Rules(), game.Players), Chosen: isOnBoard, Link: look.String()},
		Picture: variant.Picture(game.Whole().String()),
		Note:    text.M("history.when", "n", game.Moves.Len(), "date", text.Date(game.Time)),
	}
}
