// Package mcts is Monte Carlo tree search with a solver, for Ultimate.
//
// Each visit walks down the tree, weighing good choices against little-tried
// ones, and adds one node. Where plain MCTS would then play the game out, the
// network estimates every choice of the new node. Values go back up by a
// softened minimax, and proofs by the exact one: see [Value].
package mcts

import (
	"math/bits"

	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

// A Tree searches positions, and keeps what it learns for the next search.
type Tree struct {
	evaluator *network.Evaluator
	table     table
	spent     int // visits so far in this search

	// The positions from a root move down, of which a free move takes two.
	// As local variables of visit they would be moved to the heap.
	line [2*81 + 2]bitboard.Board
}

// New returns an empty tree that judges positions with those weights.
func New(weights *network.Weights) *Tree {
	return &Tree{evaluator: network.NewEvaluator(weights)}
}

// visit searches line[0], which has had so many visits before, until it is
// solved or t.spent reaches the limit. It returns the position's value.
func (t *Tree) visit(line []bitboard.Board, visits, limit int) Value {
	b, next := &line[0], &line[1]
	key, choices := b.Key(), choicesOf(b)
	for n := t.table.find(key); ; {
		if n.key != key {
			t.expand(n, b)
			visits = 0
		}
		n.rank = max(n.rank, t.table.epoch+uint16(bits.Len64(uint64(visits))))
		if t.spent >= limit {
			return n.value(choices)
		}
		choice, ok := n.choose(choices, visits)
		if !ok {
			return n.value(choices)
		}

		*next = *b
		start, seen := t.spent, int(n.visits[choice])
		stop := min(limit, start+batch(seen))
		var value Value
		if b.Target() == bitboard.Free {
			next.Choose(choice)
			value = t.visit(line[1:], seen, stop)
		} else {
			next.Play(b.Target(), choice)
			value = t.visit(line[1:], seen, stop).before()
		}
		t.spent = max(t.spent, start+1)
		visits += t.spent - start
		if n.key == key { // or else a node further down has taken its place
			n.visits[choice] += uint32(t.spent - start)
			n.values[choice] = int16(value)
		}
	}
}

// batch returns how many visits a choice gets at once. A few more hardly change
// a well-tried choice's standing, and they save walking down from the root.
func batch(visits int) int { return 1 + visits>>3 }

// expand makes n the node of a position, with a first value for each choice.
func (t *Tree) expand(n *node, b *bitboard.Board) {
	t.spent++
	*n = node{key: b.Key()}
	choices, board := choicesOf(b), b.Target()
	if board == bitboard.Free {
		t.evaluator.Focus(b, 0)
		next := *b
		for ; choices != 0; choices = choices.Rest() {
			next.Choose(choices.First())
			n.values[choices.First()] = int16(t.judge(&next))
		}
		return
	}
	for rest := choices; rest != 0; rest = rest.Rest() {
		next := *b
		next.Play(board, rest.First())
		if rest == choices {
			t.evaluator.Focus(&next, board)
		}
		n.values[rest.First()] = int16(t.judge(&next).before())
	}
}

// judge values a position without searching. The evaluator must be in focus.
func (t *Tree) judge(b *bitboard.Board) Value {
	switch {
	case b.Lost():
		return -won
	case b.Winners() != 0:
		return won - ply
	}
	return estimate(t.evaluator.Estimate(b), b.CanWin(), b.CanLose())
}
