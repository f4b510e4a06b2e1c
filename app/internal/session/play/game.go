package play

import (
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// play makes a legal move.
func (s *step) play(next engine.Game) {
	mover, ended := s.Game().Position().Turn(), s.record.Ended()
	if ended && s.record.Whole().String() != next.String() {
		// Playing on after Undo: the game that ended stays in the history as it was.
		s.record.ID, s.record.Started = s.NewID(), s.Now
		if s.record.Scoring == store.Counts || s.record.Scoring == store.Carried {
			s.record.Scoring = store.Replayed
		}
	}
	s.record.Moves = next
	if mover != s.record.Computer { // the computer's own move must not cut Redo's way back
		s.record.After, s.record.Pending = "", 0
		if mover != s.record.Mine {
			s.record.Mine = engine.Nobody // both sides are played here, until a link comes or goes
		}
	}
	s.save(!ended)
	s.Say(variant.Moved(next))
	s.Sound(s.tune())
}

// begin puts a new game on the table. Undo leads back to the one it replaces,
// unless nobody had played in that.
func (s *step) begin(game store.Game) {
	game.ID, game.Started = s.NewID(), s.Now
	if game.Identity == "" {
		game.Identity = game.ID
	}
	s.switchTo(game)
	s.save(false)
}

// untouched reports whether no person has played in this tab's game.
func (t Table) untouched() bool {
	game := t.Game()
	return game.Len() == 0 || game.Len() == 1 && game.First() == t.record.Computer
}
