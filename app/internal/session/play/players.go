package play

import (
	"strings"
	"unicode"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// maxName is the longest player's name, in characters.
const maxName = 16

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
		s.restart(store.Record{}, s.Game().Rules())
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
	s.Configure(func(c *store.Settings) { c.Mark, c.Level = computer.Other(), level })
	s.restart(store.Record{Computer: computer, Level: level}, s.Game().Rules())
	s.Say(text.M("control.new-game"))
}

// SetStarter chooses who starts: Nobody to take turns. A game that is under
// way goes on, and the choice holds from the next.
type SetStarter struct{ Starter engine.Player }

func (a SetStarter) apply(s *step) {
	s.Configure(func(c *store.Settings) { c.Starter = a.Starter })
	if s.untouched() && a.Starter != engine.Nobody && a.Starter != s.Game().First() {
		s.restart(s.record, s.Game().Rules())
	}
}

// SetName names a player. An empty name brings back the default.
type SetName struct {
	Player engine.Player
	Name   string
}

func (a SetName) apply(s *step) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	name := []rune(strings.Join(strings.FieldsFunc(a.Name, isGap), " "))
	s.Configure(func(c *store.Settings) { c.Names[a.Player-engine.X] = string(name[:min(len(name), maxName)]) })
}

// name returns what a player of any game is called.
func name(w activity.World, record store.Record, player engine.Player) text.Msg {
	switch chosen := w.Save.Settings.Names[player-engine.X]; {
	case record.Computer == player:
		return text.M("player.computer")
	case record.Computer != engine.Nobody:
		return text.M("player.you")
	case chosen != "":
		return text.Name(chosen)
	}
	return defaultName(player)
}

func defaultName(player engine.Player) text.Msg {
	return text.M("player.default", "number", int(player))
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
	var names []scene.Part
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		mark := variant.Mark(player)
		starter.Options = append(starter.Options, starts(text.M("players.with-mark", "name", name(w, t.record, player), "mark", mark), player))
		marks.Options = append(marks.Options, scene.Control{Label: text.Verbatim(mark), Chosen: player != t.record.Computer, Action: SetMark{player}})
		names = append(names, scene.Field{
			Key: mark, Label: text.M("players.name", "mark", mark), Placeholder: defaultName(player),
			Value: w.Save.Settings.Names[player-engine.X], MaxLength: maxName,
			Typed: func(typed string) scene.Action { return SetName{player, typed} },
		})
	}
	sheet := scene.Sheet{Title: text.M("players.title"), Parts: append(names, starter)}
	if t.record.Computer != engine.Nobody {
		sheet.Parts = []scene.Part{t.levels(), marks, starter, scene.Paragraph{Text: text.M("players.new-game"), Look: "muted"}}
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
