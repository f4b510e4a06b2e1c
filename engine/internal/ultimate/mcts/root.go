package mcts

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
)

// clockInterval is the most visits between looks at the clock: about a millisecond.
const clockInterval = 256

// Best spends the budget on finding the best move of an unfinished game. It
// stops early once there is nothing left to decide.
func (t *Tree) Best(b *bitboard.Board, limits search.Limits) Candidate {
	moves := t.begin(b, limits)
	for c := moves.contender(limits.Steady); c != nil && t.within(limits); c = moves.contender(limits.Steady) {
		t.try(c, limits)
	}
	return slices.MaxFunc(moves, func(a, b Candidate) int { return cmp.Or(int(a.merit()-b.merit()), a.appeal-b.appeal) })
}

// Analyze values every legal move of an unfinished game, the best first. Half
// of the budget is shared evenly, and half goes to the most promising.
func (t *Tree) Analyze(b *bitboard.Board, limits search.Limits) []Candidate {
	moves, shared := t.begin(b, limits), 0
	for c := moves.leastTried(); c != nil && t.within(limits); c = moves.leastTried() {
		if 2*shared > t.spent {
			t.try(moves.mostUrgent(true), limits)
		} else {
			shared += t.try(c, limits)
		}
	}
	sort.Slice(moves, func(i, j int) bool {
		a, b := &moves[i], &moves[j]
		return a.Value > b.Value || a.Value == b.Value && a.appeal > b.appeal
	})
	return moves
}

// begin starts a search. It gives every move a first value whatever the
// budget, which is enough to see wins and losses at once.
func (t *Tree) begin(b *bitboard.Board, limits search.Limits) candidates {
	t.table.begin(limits)
	t.spent = 0
	random, whim := rand.NewPCG(limits.Seed, b.Key()), maxWhim(b)
	legal := b.AppendMoves(make([]bitboard.Move, 0, 81))
	legal = slices.DeleteFunc(legal, func(move bitboard.Move) bool {
		return slices.Contains(limits.Without, engine.JoinCell(move.Board, move.Square))
	})
	if limits.Steady {
		whim = 1
	}
	moves := make(candidates, len(legal))
	for i, move := range legal {
		c := &moves[i]
		c.Move, c.after, c.whim = move, *b, int(random.Uint64()%whim)
		c.after.Play(move.Board, move.Square)
		t.evaluator.Focus(&c.after, move.Board)
		c.Value = t.judge(&c.after).before()
		c.appeal = int(c.Value) + c.whim

		// Carry on from where an earlier search stopped.
		if n := t.table.find(c.after.Key()); n.key == c.after.Key() && !c.Value.IsProven() {
			for _, visits := range &n.visits {
				c.visits += int(visits)
			}
			t.descend(c, 0)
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
	stop := start + min(batch(c.visits), clockInterval)
	if limits.Nodes > 0 {
		stop = min(stop, limits.Nodes)
	}
	t.descend(c, stop)
	t.spent = max(t.spent, start+1)
	c.visits += t.spent - start
	return t.spent - start
}

// descend searches below a move until t.spent reaches the limit.
func (t *Tree) descend(c *Candidate, limit int) {
	t.line[0] = c.after
	c.Value = t.visit(t.line[:], c.visits, limit).before()
}
