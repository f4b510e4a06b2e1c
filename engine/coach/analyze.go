package coach

import (
	"math"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// An Outcome is how a game ends for one player if both play perfectly.
type Outcome int

// Every Outcome but Unknown is proven.
const (
	Unknown = Outcome(search.Unknown)
	Win     = Outcome(search.Win)
	Draw    = Outcome(search.Draw)
	Loss    = Outcome(search.Loss)
)

// String returns "unknown", "win", "draw" or "loss".
func (o Outcome) String() string {
	switch o {
	case Win:
		return "win"
	case Draw:
		return "draw"
	case Loss:
		return "loss"
	}
	return "unknown"
}

// A Value is what one move leads to, for the player who makes it.
type Value struct {
	Cell    int
	Outcome Outcome
	// Plies counts this move and all that follow up to a Win or Loss, the winner
	// hurrying and the loser delaying. On a board too large to solve it is the
	// length of the proof found.
	Plies int
	// Estimate runs from -1 (lost) to 1 (won).
	Estimate float64
}

// Chance returns the player's share of the game in percent, a tie counting as
// half. Only a proof reaches 0 or 100.
func (v Value) Chance() int {
	chance := int(math.Round(50 * (1 + v.Estimate)))
	if v.Outcome == Unknown {
		return min(max(chance, 1), 99)
	}
	return chance
}

// winnersMoves returns how many of the plies are the winner's.
func (v Value) winnersMoves() int {
	if v.Outcome == Win {
		return (v.Plies + 1) / 2
	}
	return v.Plies / 2
}

func valueAt(values []Value, cell int) Value {
	return values[slices.IndexFunc(values, func(v Value) bool { return v.Cell == cell })]
}

// An Analysis holds the value of every legal move.
type Analysis struct {
	Best  int     // a best move, or -1 once the game is over
	Moves []Value // in cell order
}

// Analyze values every legal move. A finished game has none.
func (c *Coach) Analyze(g engine.Game, b Budget) Analysis {
	if g.IsOver() {
		return Analysis{Best: -1}
	}
	values := c.values(g, b.limits())
	best := values[0].Cell
	slices.SortFunc(values, func(a, b Value) int { return a.Cell - b.Cell })
	return Analysis{Best: best, Moves: values}
}

// values returns the value of every legal move, the best first.
func (c *Coach) values(g engine.Game, limits search.Limits) (values []Value) {
	for _, move := range c.searcher(g.Rules()).Analyze(g, limits) {
		values = append(values, valueOf(move))
	}
	return values
}

// solve is values for a solved board, which needs no limits.
func (c *Coach) solve(g engine.Game) solution { return c.values(g, search.Limits{}) }

func valueOf(move search.Move) Value {
	return Value{move.Cell, Outcome(move.Proof), move.Plies, move.Score}
}
