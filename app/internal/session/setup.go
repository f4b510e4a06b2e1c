package session

import (
	"strings"
	"unicode"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// MaxName is the longest player's name, in characters.
const MaxName = 16

// A change of variant, opponent, level or mark begins a new game, so that each
// game counts towards one score. Like New game, it can be undone.

// SetRules picks a variant.
type SetRules struct{ Rules engine.Rules }

func (a SetRules) apply(s *step) {
	s.Dialog = NoDialog
	if a.Rules != s.Table.Game.Rules() {
		s.restart(s.Table, a.Rules)
		s.say(words.VariantName(a.Rules))
	}
}

// SetCustom changes the size offered in the variant picker.
type SetCustom struct{ Width, Height, K int }

func (a SetCustom) apply(s *step) {
	if rules, err := engine.InARow(a.Width, a.Height, min(a.K, max(a.Width, a.Height))); err == nil {
		s.Custom = rules
	}
}

// SetOpponent chooses between two players and the computer.
type SetOpponent struct{ Computer bool }

func (a SetOpponent) apply(s *step) {
	if a.Computer {
		if s.Table.Computer == engine.Nobody {
			s.face(s.Save.Settings.Mark.Other(), s.Save.Settings.Level)
		}
	} else if s.Table.Computer != engine.Nobody {
		s.restart(store.Record{}, s.Table.Game.Rules())
		s.say(words.NewGame)
	}
}

// SetLevel chooses how well the computer plays.
type SetLevel struct{ Level coach.Level }

func (a SetLevel) apply(s *step) {
	if s.Table.Computer != engine.Nobody && a.Level != s.Table.Level {
		s.face(s.Table.Computer, a.Level)
	}
}

// SetMark chooses the person's mark against the computer.
type SetMark struct{ Mark engine.Player }

func (a SetMark) apply(s *step) {
	if s.Table.Computer == a.Mark {
		s.face(a.Mark.Other(), s.Table.Level)
	}
}

// face begins a game against the computer, and remembers the choice.
func (s *step) face(computer engine.Player, level coach.Level) {
	s.Save.Settings.Mark, s.Save.Settings.Level = computer.Other(), level
	s.restart(store.Record{Computer: computer, Level: level}, s.Table.Game.Rules())
	s.say(words.NewGame)
}

// SetStarter chooses who starts: Nobody to take turns. A game that is under
// way goes on, and the choice holds from the next.
type SetStarter struct{ Starter engine.Player }

func (a SetStarter) apply(s *step) {
	s.Save.Settings.Starter, s.changed = a.Starter, true
	if s.untouched() && a.Starter != engine.Nobody && a.Starter != s.Table.Game.First() {
		s.restart(s.Table, s.Table.Game.Rules())
	}
}

// SetName names a player. An empty name brings back the default.
type SetName struct {
	Player engine.Player
	Name   string
}

func (a SetName) apply(s *step) {
	name := []rune(strings.Join(strings.FieldsFunc(a.Name, isGap), " "))
	s.Save.Settings.Names[a.Player-engine.X], s.changed = string(name[:min(len(name), MaxName)]), true
}

func isGap(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// Name returns what a player of this tab's game is called.
func (s State) Name(player engine.Player) string { return s.NameIn(s.Table, player) }

// NameIn returns what a player of any game is called.
func (s State) NameIn(record store.Record, player engine.Player) string {
	switch record.Computer {
	case player:
		return words.Computer
	case player.Other():
		return words.You
	}
	if name := s.Save.Settings.Names[player-engine.X]; name != "" {
		return name
	}
	return words.DefaultName(player)
}

// SetTheme chooses the colours.
type SetTheme struct{ Theme store.Theme }

func (a SetTheme) apply(s *step) { s.Save.Settings.Theme, s.changed = a.Theme, true }

// SetSound switches the sounds on or off.
type SetSound struct{ On bool }

func (a SetSound) apply(s *step) {
	s.Save.Settings.Sound, s.changed = a.On, true
	s.sound(TuneX)
}

// SetValues switches "Show what each move leads to" on or off.
type SetValues struct{ On bool }

func (a SetValues) apply(s *step) { s.Save.Settings.Values, s.changed = a.On, true }
