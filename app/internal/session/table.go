package session

import (
	"strconv"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// playOnTable makes a legal move in this tab's game.
func (s *step) playOnTable(next engine.Game) {
	if line := s.Table.Line(); line.Position().Result() != engine.Playing && line.String() != next.String() {
		s.Table.ID = s.newID() // playing on after Undo: the finished game stays in the history
	}
	s.Table.Game, s.Table.After = next, ""
	s.scoreTable()
	s.keepTable()

	position := next.Position()
	s.say(words.Moved(next))
	switch winner := position.Result().Winner(); {
	case position.Result() == engine.Playing && position.Turn() == engine.O:
		s.sound(TuneX)
	case position.Result() == engine.Playing:
		s.sound(TuneO)
	case winner == engine.Nobody:
		s.sound(TuneTie)
	case winner == s.Table.Computer:
		s.sound(TuneLoss)
	default:
		s.sound(TuneWin)
	}
}

// scoreTable counts a game's first ending and no other, so that undoing and
// replaying cannot inflate the score.
func (s *step) scoreTable() {
	if !s.Table.Scored && s.Table.Game.Position().Result() != engine.Playing {
		s.Table.Scored = true
		s.store(s.Save.Score(s.Table))
	}
}

// keepTable saves this tab's game. If another tab has played on in the same
// game meanwhile, this one becomes a game of its own and both are kept.
func (s *step) keepTable() {
	stored, found := s.Save.Find(s.Table.ID)
	if s.Table.ID == "" || found && stored.Line().String() != s.storedLine {
		s.Table.ID = s.newID()
	}
	s.Table.Time = s.Now
	s.storedLine = s.Table.Line().String()
	s.store(s.Save.Put(s.Table))
}

// sitAt puts a game from the Save on the table.
func (s *step) sitAt(record store.Record) {
	s.Table, s.storedLine, s.Review = record, record.Line().String(), Review{}
}

// begin puts a new game on the table. Undo leads back to the one it replaces,
// unless nobody had played in that.
func (s *step) begin(record store.Record) {
	if s.untouched() {
		record.ID, record.Before = s.Table.ID, s.Table.Before
	} else {
		if _, found := s.Save.Find(s.Table.ID); !found {
			s.keepTable() // another tab has cleared the history
		}
		record.ID, record.Before = s.newID(), s.Table.ID
	}
	s.Table, s.Review = record, Review{}
	s.keepTable()
}

// restart begins an empty game like the one in record. X starts unless the
// settings say otherwise.
func (s *step) restart(record store.Record, rules engine.Rules) {
	s.begin(store.Record{Game: engine.NewGame(rules, s.Save.Settings.Starter), Computer: record.Computer, Level: record.Level})
}

// untouched reports whether no person has played in this tab's game.
func (s State) untouched() bool {
	game := s.Table.Game
	return game.Len() == 0 || game.Len() == 1 && game.First() == s.Table.Computer
}

func (s State) computerToMove() bool {
	position := s.Table.Game.Position()
	return position.Result() == engine.Playing && position.Turn() == s.Table.Computer
}

func (s *step) newID() string { return strconv.FormatUint(s.random.Uint64()>>16, 36) }

// continues reports whether game is start, or start with more moves.
func continues(game, start engine.Game) bool {
	return game.Position().Plies() >= start.Position().Plies() && game.Seek(start.Position().Plies()).String() == start.String()
}

// NewGame clears the board for the next game.
type NewGame struct{}

func (NewGame) apply(s *step) {
	first := s.Save.Settings.Starter
	if first == engine.Nobody {
		first = s.Table.Game.First()
		if s.Table.Game.Len() > 0 {
			first = first.Other()
		}
	}
	s.begin(store.Record{Game: engine.NewGame(s.Table.Game.Rules(), first), Computer: s.Table.Computer, Level: s.Table.Level})
	s.say(words.NewGame)
}
