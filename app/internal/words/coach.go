package words

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Nudge points towards a hint's move without giving its cell away.
func Nudge(_ engine.Rules, r coach.Reason) string { return "Look at " + Mark(r.Player) + "'s lines." }

// Advice gives a hint's move and its reason.
func Advice(rules engine.Rules, r coach.Reason) string { return "Play " + Cell(rules, r.Cell) + "." }

// Mistake says what was wrong with a move, without giving the answer away.
func Mistake(_ engine.Rules, m coach.Mistake) string { return Mark(m.Player) + " had a better move." }

// Attempt gives the verdict on a move in a puzzle.
func Attempt(_ engine.Rules, a coach.Attempt) string {
	if a.Correct {
		return "Yes!"
	}
	return "Not that one."
}
