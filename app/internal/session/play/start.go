package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// starter returns who always starts, or Nobody if the players swap each game.
// Against the computer the choice is of a player and not of a mark, so it keeps
// its meaning when the marks change hands.
func starter(settings store.Settings, players store.Players) engine.Player {
	switch {
	case players.Computer == engine.Nobody:
		return settings.Starter
	case settings.Opener == store.Person:
		return players.Computer.Other()
	case settings.Opener == store.Computer:
		return players.Computer
	}
	return engine.Nobody
}

// restart begins an empty game against the opponent in players. X starts unless
// there is a starter.
func (s *step) restart(players store.Players, rules engine.Rules) {
	s.begin(nextGame(s.World, players, engine.NewGame(rules, starter(s.Save.Settings, players))))
}

// NewGame clears the board for the next game.
type NewGame struct{ own }

func (NewGame) apply(s *step) {
	first := starter(s.Save.Settings, s.record.Players)
	if first == engine.Nobody {
		first = s.Game().First()
		if s.Game().Len() > 0 {
			first = first.Other()
		}
	}
	s.begin(nextGame(s.World, s.record.Players, engine.NewGame(s.Game().Rules(), first)))
	s.Say(text.M("control.new-game"))
}

// nextRound is NewGame, unless that has been pressed meanwhile.
type nextRound struct{ own }

func (nextRound) apply(s *step) {
	if s.over() {
		NewGame{}.apply(s)
	}
}

// SetStarter chooses who starts: Nobody to swap each game. A game that is under
// way goes on, and the choice holds from the next.
type SetStarter struct {
	own
	Starter engine.Player
}

func (a SetStarter) apply(s *step) {
	settings := &s.Save.Settings
	switch {
	case s.record.Computer == engine.Nobody:
		settings.Starter = a.Starter
	case a.Starter == engine.Nobody:
		settings.Opener = store.Alternate
	case a.Starter == s.record.Computer:
		settings.Opener = store.Computer
	default:
		settings.Opener = store.Person
	}
	if s.untouched() && a.Starter != engine.Nobody && a.Starter != s.Game().First() {
		s.restart(s.record.Players, s.Game().Rules())
	}
}

// starters is "Who starts". Its options keep their places when the marks change.
func (t Table) starters(w activity.World) scene.Radios {
	option := func(label text.Msg, player engine.Player) scene.Control {
		return scene.Control{Label: label, Chosen: starter(w.Save.Settings, t.record.Players) == player, Action: SetStarter{Starter: player}}
	}
	radios := scene.Radios{Legend: text.M("players.starter"), Options: []scene.Control{option(text.M("players.alternate"), engine.Nobody)}}
	if computer := t.record.Computer; computer != engine.Nobody {
		radios.Options = append(radios.Options, option(text.M("player.you"), computer.Other()), option(describe.Robot(t.record.Level), computer))
		return radios
	}
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		radios.Options = append(radios.Options, option(text.M("players.with-mark", "name", describe.Name(t.nextPlayers(w), player), "mark", variant.Mark(player)), player))
	}
	return radios
}
