package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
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
	s.begin(nextGame(s.World, s.record.Players, engine.NewGame(s.rules(), first)))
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
	case !s.hasRobot():
		settings.Starter = a.Starter
	case a.Starter == engine.Nobody:
		settings.Opener = store.Alternate
	case a.Starter == s.record.Computer:
		settings.Opener = store.Computer
	default:
		settings.Opener = store.Person
	}
	if s.untouched() && a.Starter != engine.Nobody && a.Starter != s.Game().First() {
		s.restart(s.record.Players, s.rules())
	}
}

// starters is "Who starts". Its options keep their places when the marks change.
func (t shown) starters() scene.Radios {
	radios := scene.Radios{Legend: text.M("players.starter")}
	offer := func(label text.Msg, player engine.Player) {
		isChosen := starter(t.Save.Settings, t.record.Players) == player
		radios.Options = append(radios.Options, scene.Option(label, isChosen, SetStarter{Starter: player}))
	}
	offer(text.M("players.alternate"), engine.Nobody)
	if t.hasRobot() {
		offer(text.M("player.you"), t.record.Computer.Other())
		offer(describe.Robot(t.record.Level), t.record.Computer)
		return radios
	}
	for _, player := range variant.Players {
		offer(text.M("players.with-mark", "name", describe.Name(t.nextPlayers(), player), "mark", variant.Mark(player)), player)
	}
	return radios
}

// positionLeft returns the game before this one, if it was left in the middle
// for another opponent and nobody has played since.
func (t Table) positionLeft() (engine.Game, bool) {
	if !t.untouched() || t.record.Scoring != store.Counts || len(t.past) == 0 {
		return engine.Game{}, false
	}
	before, _ := store.ParseGame(t.past[0])
	position := before.Moves.Position()
	return before.Moves, position.Plies() > 0 && !position.IsOver() &&
		position.Rules() == t.rules() && !sameOpponent(before.Players, t.record.Players)
}

func sameOpponent(a, b store.Players) bool {
	return a.Computer == b.Computer && a.Matched == b.Matched && (a.Matched || a.Level == b.Level)
}

// offerPosition is shown while there is a position to keep.
var offerPosition = scene.Notice{Text: text.M("play.new-opponent"), Offer: new(scene.Press("play.keep-position", KeepPosition{}))}

// KeepPosition has the new opponent take over the position that was left.
type KeepPosition struct{ own }

func (KeepPosition) apply(s *step) {
	if moves, found := s.positionLeft(); found {
		s.practise(s.record.Players, moves)
		s.Go(link.Link{})
	}
}

// practise begins a game from that position, which does not count.
func (s *step) practise(players store.Players, from engine.Game) {
	from, _ = engine.ParseGame(from.String()) // which leaves the moves that were undone behind
	game := nextGame(s.World, players, from)
	game.Scoring = store.Practice
	s.begin(game)
}
