package coach

import (
	"cmp"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

// A foresight says which moves of one position win or lose by force within a
// given number of the winner's moves. The weaker levels see no further than
// their number, and puzzles are judged by it.
type foresight interface {
	Wins(cell, moves int) bool
	Loses(cell, moves int) bool
	// Exhausted reports whether a "no" may have been for want of time.
	Exhausted() bool
}

func (c *Coach) foresee(g engine.Game, allowance tactics.Allowance) foresight {
	if IsExact(g.Rules()) {
		return c.solve(g)
	}
	return variantOf(g.Rules()).tactics.NewProver(g.Position(), allowance)
}

// A solution is the exact value of every move.
type solution []Value

func (s solution) Wins(cell, moves int) bool {
	v := valueAt(s, cell)
	return v.Outcome == Win && v.winnersMoves() <= moves
}

func (s solution) Loses(cell, moves int) bool {
	v := valueAt(s, cell)
	return v.Outcome == Loss && v.winnersMoves() <= moves
}

func (solution) Exhausted() bool { return false }

// quickestWin returns the first of the cells that win soonest, if any wins
// within that many moves.
func quickestWin(sight foresight, cells []int, within int) (cell, moves int, ok bool) {
	for moves = 1; moves <= within; moves++ {
		if i := slices.IndexFunc(cells, func(cell int) bool { return sight.Wins(cell, moves) }); i >= 0 {
			return cells[i], moves, true
		}
	}
	return 0, 0, false
}

// safest returns the first of the cells that does not lose within that many
// moves, or failing that the first of those that lose latest.
func safest(sight foresight, cells []int, within int) int {
	first := 0
	for moves := 0; moves <= within; moves++ {
		i := slices.IndexFunc(cells[first:], func(cell int) bool { return !sight.Loses(cell, moves) })
		if i < 0 {
			break
		}
		first += i
	}
	return cells[first]
}

// byAppeal returns the legal moves, the most appealing first.
func byAppeal(position engine.Position, appeal []float64) []int {
	cells := position.Legal()
	slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(appeal[b], appeal[a]) })
	return cells
}

// naturalOrder returns the legal moves in the order that a sensible player
// would think of them.
func naturalOrder(position engine.Position) []int {
	const plies, ample = 2, 1000
	return byAppeal(position, variantOf(position.Rules()).tactics.Appeal(position, plies, tactics.Allowance{Nodes: ample}))
}
