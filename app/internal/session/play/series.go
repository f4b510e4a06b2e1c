package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// SetSeries begins a match to that many wins, or with 0 ends it.
type SetSeries struct {
	own
	FirstTo int
}

func (a SetSeries) apply(s *step) {
	if s.record.Computer == engine.Nobody && a.FirstTo != s.record.Series.FirstTo {
		s.change(s.record.Players)
		s.record.Series = store.Series{FirstTo: a.FirstTo}
	}
}

func (t Table) seriesLengths() scene.Radios {
	radios := scene.Radios{Legend: text.M("series.title")}
	for _, n := range [...]int{0, 3, 5} {
		radios.Options = append(radios.Options, scene.Control{Label: text.M("series.first-to", "wins", n), Chosen: n == t.record.Series.FirstTo, Action: SetSeries{FirstTo: n}})
	}
	radios.Options[0].Label = text.M("series.none")
	return radios
}

// seriesAfter returns the match that a game would be part of, if it followed this one.
func (t Table) seriesAfter(next store.Game) store.Series {
	switch {
	case next.Computer != engine.Nobody:
		return store.Series{}
	case t.record.Series.IsDecided():
		return store.Series{FirstTo: t.record.Series.FirstTo}
	}
	return t.record.Series
}

// isAtStake reports whether the game is under way in a match.
func (t Table) isAtStake() bool {
	return t.record.Series.FirstTo > 0 && t.record.Scoring == store.Counts && !t.untouched() && !t.record.Ended()
}

// A leaving is an action that would leave a game at stake. It waits for both players' word.
type leaving struct {
	action scene.Action
	agreed [3]bool // by mark
}

// Agree gives one player's word, or takes it back.
type Agree struct {
	own
	Player engine.Player
}

func (a Agree) apply(s *step) {
	if s.leaving.agreed[a.Player] = !s.leaving.agreed[a.Player]; s.leaving.isAgreed() {
		s.Then(activity.NoDialog)
		s.Then(s.leaving.action)
	}
}

func (l leaving) isAgreed() bool { return l.action != nil && l.agreed[engine.X] && l.agreed[engine.O] }

func (t Table) leaveSheet() scene.Sheet {
	var words scene.Switches
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		label := text.M("series.agrees", "name", describe.Name(t.record.Players, player))
		words = append(words, scene.Control{Label: label, Chosen: t.leaving.agreed[player], Action: Agree{Player: player}})
	}
	return scene.Sheet{Title: text.M("series.leave"), Parts: []scene.Part{
		scene.Paragraph{Text: text.M("series.leave.ask")}, words, scene.Button{Label: text.M("replay.play-on"), Action: activity.NoDialog, Primary: true},
	}}
}

// showSeries says how a match stands, and awards the trophy.
func (t Table) showSeries(s *scene.Scene) {
	series, winner := t.record.Series, t.Game().Position().Result().Winner()
	if series.FirstTo == 0 {
		return
	}
	says := text.M("series.stands", "wins", series.FirstTo, "x", series.Wins[engine.X], "o", series.Wins[engine.O])
	if s.Aside.Trophy = series.Wins[winner] == series.FirstTo; s.Aside.Trophy {
		says = text.M("series.won", "name", describe.Name(t.record.Players, winner))
	}
	if t.over() || t.untouched() {
		s.Detail.Text = text.Join(says, s.Detail.Text)
	}
}
