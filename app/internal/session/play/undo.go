package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
)

// Undo takes back the person's last move, and the computer's reply to it. At
// the start of a game it takes back New game.
type Undo struct{ own }

func (Undo) apply(s *step) {
	if plies := s.undoTarget(); plies >= 0 {
		s.record.Moves = s.Game().Seek(plies)
		s.save(false)
		s.Say(variant.Undone(s.Game()))
	} else if _, found := s.Save.Find(s.record.Before); found {
		s.save(false) // so that Redo finds it, whatever another tab has done
		game, _ := s.Save.Find(s.record.Before)
		game.After, game.Pending = s.record.ID, undone(game)
		s.open(game)
		s.save(false)
		s.Notify(text.Join(text.M("play.game-before"), describe.Standing(s.record)))
	}
}

// Redo takes back an Undo.
type Redo struct{ own }

func (Redo) apply(s *step) {
	if game, found := s.gameAfter(s.Save); found {
		s.save(false)
		game.Before = s.record.ID
		s.open(game)
		s.save(false)
		s.Say(text.M("control.new-game"))
	} else if undone(s.record) > 0 {
		s.record.Moves = s.Game().Redo()
		if s.computerToMove() {
			s.record.Moves = s.Game().Redo()
		}
		s.save(false)
		s.Say(variant.Moved(s.Game()))
	}
}

// gameAfter returns the game that Redo leads to now, if it leads out of this one.
func (t Table) gameAfter(save store.Save) (store.Game, bool) {
	game, found := save.Find(t.record.After)
	return game, found && undone(t.record) <= t.record.Pending
}

// undoControls are Undo and Redo. A held key stops at the ends of this game.
func (t Table) undoControls(save store.Save) (undo, redo scene.Control) {
	_, hasBefore := save.Find(t.record.Before)
	_, hasAfter := t.gameAfter(save)
	undo = scene.Control{Icon: scene.IconUndo, Label: text.M("control.undo"), Action: Undo{}, Key: "u", Repeats: t.undoTarget() >= 0}
	redo = scene.Control{Icon: scene.IconRedo, Label: text.M("control.redo"), Action: Redo{}, Key: "y", Repeats: undone(t.record) > 0 && !hasAfter}
	undo.Off, redo.Off = !undo.Repeats && !hasBefore, !redo.Repeats && !hasAfter
	return undo, redo
}

func undone(game store.Game) int { return game.Moves.Len() - game.Moves.Position().Plies() }

// undoTarget returns how many moves stood when a person last had the turn.
func (t Table) undoTarget() int {
	position := t.Game().Position()
	if position.Turn().Other() == t.record.Computer {
		return position.Plies() - 2
	}
	return position.Plies() - 1
}
