package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// SetSeries begins a match to that many wins, or with 0 ends it.
type SetSeries struct {
	own
	FirstTo int
}

func (a SetSeries) apply(s *step) {
	if !s.hasRobot() && a.FirstTo != s.Save.Settings.FirstTo {
		s.endSeries()
		s.Save.Settings.FirstTo = a.FirstTo
		s.change(s.record.Players)
	}
}

// endSeries clears the pips if somebody has enough of them. A match is kept with the
// settings, so that neither Undo nor another tab has an earlier state of it.
func (s *step) endSeries() {
	if s.Save.Settings.IsMatchOver() {
		s.Save.Settings.Pips = ""
	}
}

// firstTo returns the length of the match that this game is part of, or 0.
func (t Table) firstTo(w activity.World) int {
	if t.hasRobot() {
		return 0
	}
	return w.Save.Settings.FirstTo
}

func (t shown) seriesLengths() scene.Radios {
	radios := scene.Radios{Legend: text.M("series.title")}
	for _, n := range []int{0, 3, 5} {
		radios.Options = append(radios.Options, scene.Option(text.M("series.first-to", "wins", n), n == t.firstTo(t.World), SetSeries{FirstTo: n}))
	}
	radios.Options[0].Label = text.M("series.none")
	return radios
}

// isAtStake reports whether the game is under way in a match.
func (t Table) isAtStake(w activity.World) bool {
	return t.firstTo(w) > 0 && t.record.Scoring == store.Counts && !t.untouched() && !t.record.Ended()
}

// A leaving is an action that would leave a game at stake or bring one in, take a move
// back, or change a match in its middle. It waits for both players' word.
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
	for _, player := range variant.Players {
		label := text.M("series.agrees", "name", t.name(player))
		words = append(words, scene.Option(label, t.leaving.agreed[player], Agree{Player: player}))
	}
	return scene.NewSheet("series.leave",
		scene.Paragraph{Text: text.M("series.leave.ask")}, words, scene.Primary("replay.play-on", activity.NoDialog),
	)
}

// showSeries says how a match stands, and awards the trophy.
func (t shown) showSeries(s *scene.Scene) {
	settings, winner := t.Save.Settings, t.winner()
	if t.firstTo(t.World) == 0 || !t.over() && !t.untouched() {
		return
	}
	says := text.M("series.stands", "wins", settings.FirstTo, "x", settings.Wins(engine.X), "o", settings.Wins(engine.O))
	if s.Aside.Trophy = winner != engine.Nobody && settings.Wins(winner) >= settings.FirstTo; s.Aside.Trophy {
		says = text.M("series.won", "name", t.name(winner))
	}
	s.Detail.Text = text.Join(says, s.Detail.Text)
}
