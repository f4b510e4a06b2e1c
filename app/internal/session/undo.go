package session

import "tictactoe/app/internal/words"

// Undo takes back the person's last move, and the computer's reply to it. At
// the start of a game it takes back New game.
type Undo struct{}

func (Undo) apply(s *step) {
	if plies := s.undoTarget(); plies >= 0 {
		s.Table.Game = s.Table.Game.Seek(plies)
		s.say(words.Undone(s.Table.Game))
	} else if record, found := s.Save.Find(s.Table.Before); found {
		record.After = s.Table.ID
		s.sitAt(record)
		s.say(words.BackToGame)
	} else {
		return
	}
	s.keepTable()
}

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(s *step) {
	if game := s.Table.Game; game.Position().Plies() < game.Len() {
		s.Table.Game = game.Redo()
		if s.computerToMove() {
			s.Table.Game = s.Table.Game.Redo()
		}
		s.say(words.Moved(s.Table.Game))
	} else if record, found := s.Save.Find(s.Table.After); found {
		s.sitAt(record)
		s.say(words.NewGame)
	} else {
		return
	}
	s.keepTable()
}

// CanUndo reports whether Undo would do anything.
func (s State) CanUndo() bool {
	_, precedes := s.Save.Find(s.Table.Before)
	return precedes || s.undoTarget() >= 0
}

// CanRedo reports whether Redo would do anything.
func (s State) CanRedo() bool {
	_, follows := s.Save.Find(s.Table.After)
	return follows || s.Table.Game.Position().Plies() < s.Table.Game.Len()
}

// undoTarget returns how many moves stood when a person last had the turn.
func (s State) undoTarget() int {
	position := s.Table.Game.Position()
	if position.Turn().Other() == s.Table.Computer {
		return position.Plies() - 2
	}
	return position.Plies() - 1
}
