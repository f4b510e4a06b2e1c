package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A change of opponent, level or mark begins a new game, so that each game
// counts towards one score. Like New game, it can be undone.

// SetOpponent chooses between two players and the computer.
type SetOpponent struct{ Computer bool }

func (a SetOpponent) apply(s *step) {
	switch {
	case a.Computer == (s.record.Computer != engine.Nobody):
	case a.Computer:
		s.playComputer(s.Save.Settings.Mark.Other(), s.Save.Settings.Level)
	default:
		s.restart(store.Players{}, s.Game().Rules())
		s.Say(text.M("control.new-game"))
	}
}

// SetLevel chooses how well the computer plays.
type SetLevel struct{ Level coach.Level }

func (a SetLevel) apply(s *step) {
	if s.record.Computer != engine.Nobody && a.Level != s.record.Level {
		s.playComputer(s.record.Computer, a.Level)
	}
}

// SetMark chooses the person's mark against the computer.
type SetMark struct{ Mark engine.Player }

func (a SetMark) apply(s *step) {
	if s.record.Computer == a.Mark {
		s.playComputer(a.Mark.Other(), s.record.Level)
	}
}

// playComputer begins a game against the computer, and remembers the choice.
func (s *step) playComputer(computer engine.Player, level coach.Level) {
	s.Configure(func(c *store.Settings) { c.Mark, c.Level, c.Match = computer.Other(), level, false })
	s.restart(store.Players{Computer: computer, Level: level}, s.Game().Rules())
	s.Say(text.M("control.new-game"))
}

// SetStarter chooses who starts: Nobody to take turns. A game that is under
// way goes on, and the choice holds from the next.
type SetStarter struct{ Starter engine.Player }

func (a SetStarter) apply(s *step) {
	s.Configure(func(c *store.Settings) { c.Starter = a.Starter })
	if s.untouched() && a.Starter != engine.Nobody && a.Starter != s.Game().First() {
		s.restart(s.record.Players, s.Game().Rules())
	}
}

// describeLevel names how well the computer plays, and says what to expect.
func describeLevel(rules engine.Rules, level coach.Level) (name, summary text.Msg) {
	switch {
	case level == coach.Easy:
		return text.M("level.easy"), text.M("level.easy.summary")
	case level == coach.Medium:
		return text.M("level.medium"), text.M("level.medium.summary")
	case level == coach.Hard:
		return text.M("level.hard"), text.M("level.hard.summary")
	case coach.IsExact(rules):
		return text.M("level.perfect"), text.M("level.perfect.summary")
	}
	return text.M("level.strongest"), text.M("level.strongest.summary")
}

// PlayersSheet sets who is playing: two names, or the computer's level and the person's mark.
func (t Table) PlayersSheet(w activity.World) scene.Sheet {
	starts := func(label text.Msg, starter engine.Player) scene.Control {
		return scene.Control{Label: label, Chosen: w.Save.Settings.Starter == starter, Action: SetStarter{starter}}
	}
	starter := scene.Radios{Legend: text.M("players.starter"), Options: []scene.Control{starts(text.M("players.alternate"), engine.Nobody)}}
	marks := scene.Radios{Legend: text.M("players.mark")}
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		mark := variant.Mark(player)
		starter.Options = append(starter.Options, starts(text.M("players.with-mark", "name", Name(t.nextPlayers(w), player), "mark", mark), player))
		marks.Options = append(marks.Options, scene.Control{Label: text.Verbatim(mark), Chosen: player != t.record.Computer, Action: SetMark{player}})
	}
	sheet := scene.Sheet{Title: text.M("players.title"), Parts: append(t.nameFields(w), starter)}
	if t.record.Computer != engine.Nobody {
		sheet.Parts = []scene.Part{t.levels(), marks, starter, scene.Notice{Text: text.M("players.new-game"), Offer: t.keepPositionControl(w)}}
	}
	return sheet
}

func (t Table) levels() scene.Radios {
	levels := scene.Radios{Legend: text.M("players.level"), List: true}
	for _, level := range [...]coach.Level{coach.Easy, coach.Medium, coach.Hard, coach.Best} {
		name, summary := describeLevel(t.Game().Rules(), level)
		levels.Options = append(levels.Options, scene.Control{Label: name, Detail: summary, Chosen: level == t.record.Level, Action: SetLevel{level}})
	}
	return levels
}
