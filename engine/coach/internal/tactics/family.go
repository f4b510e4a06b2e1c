package tactics

import "tictactoe/engine"

// A Family holds the tactics of the variants that are played alike.
type Family struct {
	// Appeal says, by cell, how much each legal move catches the eye. A
	// difference of 1 is a clear preference. With plies of 1 the player looks
	// only at their own chances; from 2 at the opponent's too; and in Ultimate
	// at that many plies, or as many as the allowance covers.
	Appeal func(position engine.Position, plies int, allowance Allowance) []float64

	newBoard func(engine.Position) board
}

// The families. Misere and Vanishing are solved, so they have no [Prover].
var (
	InARow    = Family{Appeal: rowsAppeal, newBoard: func(p engine.Position) board { return NewRows(p) }}
	Misere    = Family{Appeal: misereAppeal}
	Vanishing = Family{Appeal: rowsAppeal}
	Ultimate  = Family{Appeal: ultimateAppeal, newBoard: func(p engine.Position) board { return newNested(p) }}
)

// NewProver returns a Prover for an unfinished position.
func (f Family) NewProver(position engine.Position, allowance Allowance) *Prover {
	return &Prover{board: f.newBoard(position), allowance: allowance}
}
