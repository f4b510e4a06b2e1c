package play

import (
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// play makes a legal move.
func (s *step) play(next engine.Game) {
	mover, was := s.Game().Position().Turn(), s.record
	// Playing on after Undo: the game that ended stays in the history as it was.
	if was.Ended() && was.Whole().String() != next.String() && (was.Scoring == store.Counts || was.Scoring == store.Carried) {
		s.record.Scoring = store.Replayed
	}
	s.record.Moves = next
	if winner := next.Position().Result().Winner(); s.firstTo(s.World) > 0 && s.record.Scoring == store.Counts && !was.Ended() {
		s.endSeries()
		s.Save.Settings.Pips += winner.String()
	}
	if mover != s.record.Computer { // the computer's own move must not cut Redo's way back
		s.future = nil
	}
	s.save(was)
	s.Say(variant.Moved(next))
	s.Sound(activity.TuneOf(next.Position(), s.record.Computer))
}

// begin puts a new game on the table.
func (s *step) begin(game store.Game) {
	s.endSeries()
	s.switchTo(game)
	s.save(store.Game{})
}

// untouched reports whether no person has played in this tab's game.
func (t Table) untouched() bool {
	game := t.Game()
	return game.Len() == 0 || game.Len() == 1 && game.First() == t.record.Computer
}
