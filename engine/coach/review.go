package coach

import (
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// A Mistake is a move that changed the outcome for the worse, or seems to have.
type Mistake struct {
	Ply    int // how many moves came before it
	Player engine.Player
	Played int
	// Before and After are Player's outcomes. Proven says that both are known.
	Before, After Outcome
	Proven        bool
	// Why is drawn on the position after Played. It is the opponent's reply, or
	// Played itself where that ends the game or only lets a win slip.
	Why Reason
	// Better is the move to play instead, drawn on the position before Played.
	Better Reason
}

// A move is a likely mistake if the estimate falls by seriousDrop. Near -1 it
// has little room to fall, so a smallDrop counts too if it cuts the odds of
// winning by seriousOdds, unless the player is still far ahead.
const (
	seriousDrop = 0.5
	smallDrop   = 0.12
	seriousOdds = 1.6
	farAhead    = 0.5
)

// Review judges the move that cell would be in g, and reports whether it is a
// mistake. A slower win is not one. It fails as [engine.Game.Play] does.
func (c *Coach) Review(g engine.Game, cell int, b Budget) (m Mistake, found bool, err error) {
	next, err := g.Play(cell)
	if err != nil {
		return Mistake{}, false, err
	}
	position, limits := g.Position(), b.limits()
	values := c.values(g, firstHalf(limits))
	best, played := values[0], valueAt(values, cell)
	if !isWorse(played, best) {
		return Mistake{}, false, nil
	}

	why := explain(position, played)
	if !isOver(next) {
		limits.Nodes = firstHalf(limits).Nodes
		var reply Value
		reply, why = c.hint(next, limits)
		// A search spends little on a move that it dislikes, so ask again.
		if played = reconsider(played, reply); !isWorse(played, best) {
			return Mistake{}, false, nil
		}
		if best.Outcome == Win && played.Outcome != Loss {
			why = plainReason(position, played) // the reply would give the answer away
		}
	}
	if why.Player == position.Turn() {
		why.Proven = false // it is the move played, and there was a better one
	}
	before := outcomeOf(values)
	return Mistake{
		Ply: position.Plies(), Player: position.Turn(), Played: cell,
		Before: before, After: played.Outcome, Proven: before != Unknown && played.Outcome != Unknown,
		Why: why, Better: clearest(position, values),
	}, true, nil
}

// isWorse holds for every proven change of outcome, since their estimates are
// 1 or 2 apart. Overlooking a line or a fork counts however bad things looked.
func isWorse(played, best Value) bool {
	const forkPlies = 4
	overlooked := played.Outcome == Loss && played.Plies <= forkPlies && best.Outcome != Loss
	drop := best.Estimate - played.Estimate
	slipped := drop >= smallDrop && odds(best) >= seriousOdds*odds(played) && played.Estimate < farAhead
	return overlooked || slipped || drop >= seriousDrop
}

// odds turns an estimate into a ratio of wins to losses, short of certainty.
func odds(v Value) float64 {
	estimate := min(max(v.Estimate, -0.95), 0.95)
	return (1 + estimate) / (1 - estimate)
}

// reconsider gives an unproven move the benefit of the doubt, unless the
// opponent's best reply is proven to win.
func reconsider(played, reply Value) Value {
	switch {
	case played.Outcome != Unknown:
	case reply.Outcome == Win:
		played.Outcome, played.Plies, played.Estimate = Loss, reply.Plies+1, -1
	default:
		played.Estimate = max(played.Estimate, -reply.Estimate)
	}
	return played
}

// outcomeOf returns what the values, best first, prove about their position.
func outcomeOf(values []Value) Outcome {
	for _, v := range values {
		if v.Outcome == Win || v.Outcome == Unknown {
			return v.Outcome
		}
	}
	return values[0].Outcome
}

func firstHalf(limits search.Limits) search.Limits {
	limits.Nodes = (limits.Nodes + 1) / 2
	if !limits.Deadline.IsZero() {
		limits.Deadline = limits.Deadline.Add(-time.Until(limits.Deadline) / 2)
	}
	return limits
}
