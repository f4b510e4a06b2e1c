package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
)

// Undo takes back the person's last move, and the computer's reply to it. At
// the start of a game it takes back New game.
type Undo struct{}

func (Undo) apply(s *step) {
	if plies := s.undoTarget(); plies >= 0 {
		s.record.Game = s.Game().Seek(plies)
		s.Say(variant.Undone(s.Game()))
	} else if record, found := s.Save.Find(s.record.Before); found {
		record.After = s.record.ID
		s.open(record)
		s.Say(text.M("play.game-before"))
	} else {
		return
	}
	s.save()
}

// Redo takes back an Undo.
type Redo struct{}

func (Redo) apply(s *step) {
	if s.hasUndoneMoves() {
		s.record.Game = s.Game().Redo()
		if s.computerToMove() {
			s.record.Game = s.Game().Redo()
		}
		s.Say(variant.Moved(s.Game()))
	} else if record, found := s.Save.Find(s.record.After); found {
		s.open(record)
		s.Say(text.M("control.new-game"))
	} else {
		return
	}
	s.save()
}

// undoControls are Undo and Redo. A held key stops at the ends of this game.
func (t Table) undoControls(save store.Save) (undo, redo scene.Control) {
	undo = scene.Control{Icon: scene.IconUndo, Label: text.M("control.undo"), Action: Undo{}, Key: "u", Repeats: t.undoTarget() >= 0}
	redo = scene.Control{Icon: scene.IconRedo, Label: text.M("control.redo"), Action: Redo{}, Key: "y", Repeats: t.hasUndoneMoves()}
	_, hasBefore := save.Find(t.record.Before)
	_, hasAfter := save.Find(t.record.After)
	undo.Off, redo.Off = !undo.Repeats && !hasBefore, !redo.Repeats && !hasAfter
	return undo, redo
}

func (t Table) hasUndoneMoves() bool { return t.Game().Position().Plies() < t.Game().Len() }

// undoTarget returns how many moves stood when a person last had the turn.
func (t Table) undoTarget() int {
	position := t.Game().Position()
	if position.Turn().Other() == t.record.Computer {
		return position.Plies() - 2
	}
	return position.Plies() - 1
}
