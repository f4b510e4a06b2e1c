package play

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
)

// Undo takes back the person's last move, and the computer's reply to it. At
// the start of a game it takes back New game.
type Undo struct{ own }

func (Undo) apply(s *step) {
	if plies := s.undoTarget(); plies >= 0 {
		s.takeHelp()
		s.record.Moves = s.Game().Seek(plies)
		s.Say(variant.Undone(s.Game()))
	} else if len(s.past) > 0 {
		left := s.record.String()
		s.open(s.past[0])
		s.past, s.future = s.past[1:], pushed(s.future, strconv.Itoa(s.record.Undone())+" "+left)
		s.Notify(text.Join(text.M("play.game-before"), describe.Standing(s.record)))
	}
}

// Redo takes back an Undo.
type Redo struct{ own }

func (Redo) apply(s *step) {
	if game, found := s.gameAfter(); found {
		s.past, s.future = pushed(s.past, s.record.String()), s.future[1:]
		s.open(game)
		s.Say(text.M("control.new-game"))
	} else if s.record.Undone() > 0 {
		s.record.Moves = s.Game().Redo()
		if s.computerToMove() {
			s.record.Moves = s.Game().Redo()
		}
		s.Say(variant.Moved(s.Game()))
	}
}

// gameAfter returns the game that Redo leads to now, if it leads out of this one.
func (t Table) gameAfter() (game string, found bool) {
	if len(t.future) == 0 {
		return "", false
	}
	digits, game, _ := strings.Cut(t.future[0], " ")
	wereUndone, _ := strconv.Atoi(digits)
	return game, t.record.Undone() <= wereUndone
}

// undoControls are Undo and Redo. A held key stops at the ends of this game.
func (t Table) undoControls() (undo, redo scene.Control) {
	_, hasAfter := t.gameAfter()
	undo = scene.Control{Icon: scene.IconUndo, Label: text.M("control.undo"), Action: Undo{}, Key: "u", Repeats: t.undoTarget() >= 0}
	redo = scene.Control{Icon: scene.IconRedo, Label: text.M("control.redo"), Action: Redo{}, Key: "y", Repeats: t.record.Undone() > 0 && !hasAfter}
	undo.Off, redo.Off = !undo.Repeats && len(t.past) == 0, !redo.Repeats && !hasAfter
	return undo, redo
}

// undoTarget returns how many moves stood when a person last had the turn.
func (t Table) undoTarget() int {
	position := t.position()
	if position.Turn().Other() == t.record.Computer {
		return position.Plies() - 2
	}
	return position.Plies() - 1
}
