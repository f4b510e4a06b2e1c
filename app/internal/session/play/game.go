package play

import (
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// tabGameKey keeps the ID of a tab's game across a reload.
const tabGameKey = "game"

// resume opens the game with that ID, or else the newest.
func (s *step) resume(id string) {
	if record, found := s.Save.Find(id); found {
		s.open(record)
	} else if len(s.Save.Games) > 0 {
		s.open(s.Save.Games[0])
	}
}

// play makes a legal move.
func (s *step) play(next engine.Game) {
	if whole := s.record.Line(); whole.Position().Result() != engine.Playing && whole.String() != next.String() {
		s.record.ID = s.NewID() // playing on after Undo: the finished game stays in the history
	}
	s.record.Game, s.record.After = next, ""
	s.score()
	s.save()
	s.Say(variant.Moved(next))
	s.Sound(s.tune())
}

// tune returns the sound of the move just made.
func (t Table) tune() activity.Tune {
	position := t.Game().Position()
	switch winner := position.Result().Winner(); {
	case !t.over() && position.Turn() == engine.O:
		return activity.TuneX
	case !t.over():
		return activity.TuneO
	case winner == engine.Nobody:
		return activity.TuneTie
	case winner == t.record.Computer:
		return activity.TuneLoss
	}
	return activity.TuneWin
}

// score counts a game's first ending and no other, so that undoing and
// replaying cannot inflate the score.
func (s *step) score() {
	if !s.record.Scored && s.over() {
		s.record.Scored = true
		s.Store(s.Save.Score(s.record))
	}
}

// save stores this tab's game. If another tab has played on in the same game
// meanwhile, this one becomes a game of its own and both are kept.
func (s *step) save() {
	stored, found := s.Save.Find(s.record.ID)
	if s.record.ID == "" || found && stored.Line().String() != s.storedMoves {
		s.record.ID = s.NewID()
	}
	s.record.Time = s.Now
	s.storedMoves = s.record.Line().String()
	s.Do(activity.KeepInTab{Key: tabGameKey, Text: s.record.ID})
	s.Store(s.Save.Put(s.record))
}

// open puts a game from the Save on the table.
func (s *step) open(record store.Record) { s.record, s.storedMoves = record, record.Line().String() }

// begin puts a new game on the table. Undo leads back to the one it replaces,
// unless nobody had played in that.
func (s *step) begin(record store.Record) {
	if s.untouched() {
		record.ID, record.Before = s.record.ID, s.record.Before
	} else {
		if _, found := s.Save.Find(s.record.ID); !found {
			s.save() // another tab has cleared the history
		}
		record.ID, record.Before = s.NewID(), s.record.ID
	}
	s.record = record
	s.save()
}

// restart begins an empty game against the opponent in record. X starts unless
// the settings say otherwise.
func (s *step) restart(record store.Record, rules engine.Rules) {
	s.begin(store.Record{Game: engine.NewGame(rules, s.Save.Settings.Starter), Computer: record.Computer, Level: record.Level})
}

// untouched reports whether no person has played in this tab's game.
func (t Table) untouched() bool {
	game := t.Game()
	return game.Len() == 0 || game.Len() == 1 && game.First() == t.record.Computer
}

// NewGame clears the board for the next game.
type NewGame struct{}

func (NewGame) apply(s *step) {
	first := s.Save.Settings.Starter
	if first == engine.Nobody {
		first = s.Game().First()
		if s.Game().Len() > 0 {
			first = first.Other()
		}
	}
	s.begin(store.Record{Game: engine.NewGame(s.Game().Rules(), first), Computer: s.record.Computer, Level: s.record.Level})
	s.Say(text.M("control.new-game"))
}
