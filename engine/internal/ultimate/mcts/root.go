package mcts

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
)

const (
	// whim is the most that the seed adds to a move's estimate when choosing,
	// so that play varies among moves that are about as good.
	whim = 100

	// clockInterval is the most visits between looks at the clock.
	clockInterval = 256
)

// A Candidate is a legal move and what the search makes of it.
type Candidate struct {
	bitboard.Move
	Value Value

	after  bitboard.Board
	visits int
	whim   int
	hope   Value // how good it looks without search: what it offers against a fallible opponent
}

// Best spends the budget on finding the best move of an unfinished game. It
// stops early once there is nothing left to decide.
func (t *Tree) Best(b *bitboard.Board, limits search.Limits) Candidate {
	moves := t.candidates(b, limits)
	for t.within(limits) && !decided(moves) {
		t.try(t.mostUrgent(moves, !slices.ContainsFunc(moves, isSafe)), limits)
	}
	return slices.MaxFunc(moves, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(t.merit(&a), t.merit(&b)), cmp.Compare(a.hope, b.hope))
	})
}

// Analyze values every legal move of an unfinished game, the best first. Half
// of the budget is shared evenly, and half goes to the most promising.
func (t *Tree) Analyze(b *bitboard.Board, limits search.Limits) []Candidate {
	moves := t.candidates(b, limits)
	for shared := 0; t.within(limits); {
		move := t.mostUrgent(moves, true)
		if move == nil {
			break
		}
		if 2*shared > t.spent {
			t.try(move, limits)
		} else {
			shared += t.try(leastTried(moves), limits)
		}
	}
	slices.SortFunc(moves, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(b.hope, a.hope), cmp.Compare(b.whim, a.whim))
	})
	return moves
}

// candidates begins a search. It gives every move a first value whatever the
// budget, which is enough to see wins and losses at once.
func (t *Tree) candidates(b *bitboard.Board, limits search.Limits) []Candidate {
	t.table.begin(limits.Nodes)
	t.spent = 0
	random := rand.NewPCG(limits.Seed, b.Key())
	legal := b.AppendMoves(make([]bitboard.Move, 0, 81))
	moves := make([]Candidate, len(legal))
	for i, move := range legal {
		c := &moves[i]
		c.Move, c.after, c.whim = move, *b, int(random.Uint64()%whim)
		c.after.Play(move.Board, move.Square)
		t.evaluator.Focus(&c.after, move.Board)
		c.Value = t.judge(&c.after).before()
		c.hope = c.Value

		// Carry on from where an earlier search stopped.
		if n := t.table.find(c.after.Key()); n.key == c.after.Key() && !c.Value.IsProven() {
			for _, visits := range &n.visits {
				c.visits += int(visits)
			}
			c.Value = t.descend(c, 0)
		}
	}
	return moves
}

// within reports whether the search may go on. With no limit at all it may not.
func (t *Tree) within(limits search.Limits) bool {
	if limits.Deadline.IsZero() {
		return t.spent < limits.Nodes
	}
	return (limits.Nodes == 0 || t.spent < limits.Nodes) && time.Now().Before(limits.Deadline)
}

// try gives a move one batch of visits, and returns how many that was.
func (t *Tree) try(c *Candidate, limits search.Limits) int {
	start := t.spent
	stop := start + min(t.batch(c.visits), clockInterval)
	if limits.Nodes > 0 {
		stop = min(stop, limits.Nodes)
	}
	c.Value = t.descend(c, stop)
	t.spent = max(t.spent, start+1)
	c.visits += t.spent - start
	return t.spent - start
}

// descend searches below a move until t.spent reaches the limit.
func (t *Tree) descend(c *Candidate, limit int) Value {
	t.line[0] = c.after
	return t.visit(t.line[:], c.visits, limit).before()
}

// decided reports whether more search could not change the choice: a move
// wins, all are proven, or all but one lose.
func decided(moves []Candidate) bool {
	unproven, playable, safe := 0, 0, slices.ContainsFunc(moves, isSafe)
	for i := range moves {
		value := moves[i].Value
		if value.IsWin() {
			return true
		}
		if !value.IsProven() && (value.canWin() || !safe) {
			unproven++
		}
		if !value.IsLoss() {
			playable++
		}
	}
	return unproven == 0 || playable == 1
}

// mostUrgent picks an unproven move by the UCT rule, or nil if there is none.
func (t *Tree) mostUrgent(moves []Candidate, forDraw bool) *Candidate {
	visits := 0
	for i := range moves {
		visits += moves[i].visits
	}
	var urgent *Candidate
	curiosity, highest := t.curiosity(visits), math.MinInt
	for i := range moves {
		c := &moves[i]
		urgency := t.urgency(c.Value, c.visits, curiosity) + c.whim
		if !c.Value.IsProven() && (forDraw || c.Value.canWin()) && urgency > highest {
			urgent, highest = c, urgency
		}
	}
	return urgent
}

// leastTried picks the unproven move with the fewest visits.
func leastTried(moves []Candidate) *Candidate {
	var least *Candidate
	for i := range moves {
		if c := &moves[i]; !c.Value.IsProven() && (least == nil || c.visits < least.visits) {
			least = c
		}
	}
	return least
}

// merit orders moves for the final choice. An estimate counts for less the
// less it has been tested, but always lies between proven losses and wins.
func (t *Tree) merit(c *Candidate) int {
	if c.Value.IsProven() {
		return int(c.Value)
	}
	expected := int(c.Value) + c.whim - whim/2 - int(t.Doubt/math.Sqrt(float64(c.visits+1)))
	return int(estimate(expected, c.Value.canWin(), c.Value.canLose()))
}

func isSafe(c Candidate) bool { return !c.Value.canLose() }
