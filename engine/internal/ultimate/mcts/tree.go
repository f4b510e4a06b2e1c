// Package mcts is Monte Carlo tree search with a solver, for Ultimate.
//
// Each visit walks down the tree by the UCT rule and adds one node. Where
// plain MCTS would then play the game out, the network estimates every choice
// of the new node. Values go back up by minimax, and so do proofs: a node is
// won when one choice is, and otherwise solved when all are.
package mcts

import (
	"math"
	"math/bits"

	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

var (
	Explore = 1500.0
	Batch   = 3
	Blend   = 0
	Doubt   = 1000.0
)

// A Tree searches positions, and keeps what it learns for the next search.
type Tree struct {
	evaluator      *network.Evaluator
	table          table
	spent          int // visits so far in this search
	Explore, Doubt float64
	Batch, Blend   int
}

// New returns an empty tree that judges positions with those weights.
func New(weights *network.Weights) *Tree {
	return &Tree{evaluator: network.NewEvaluator(weights), Explore: Explore, Batch: Batch, Blend: Blend, Doubt: Doubt}
}

// visit searches a position until t.spent reaches the limit or it is solved,
// and returns its value. It has had so many visits before.
func (t *Tree) visit(b *bitboard.Board, visits, limit int) Value {
	key := b.Key()
	n := t.table.find(key)
	if n.key != key {
		t.expand(n, b)
		visits = 0
	}
	choices := choicesOf(b)
	for {
		n.rank = max(n.rank, t.table.epoch+uint16(bits.Len64(uint64(visits))))
		value, choice := t.survey(n, choices, visits)
		if !b.CanWin() && n.hasDraw() {
			return draw
		}
		if t.spent >= limit || value.IsProven() {
			return value
		}

		next, start, seen := *b, t.spent, int(n.visits[choice])
		stop := min(limit, start+t.batch(seen))
		var result Value
		if b.Target() == bitboard.Free {
			next.Choose(choice)
			result = t.visit(&next, seen, stop)
		} else {
			next.Play(b.Target(), choice)
			result = t.visit(&next, seen, stop).before()
		}
		if n.key != key { // a node further down took its place
			return value
		}
		t.spent = max(t.spent, start+1)
		visits += t.spent - start
		n.visits[choice] += uint32(t.spent - start)
		n.values[choice] = int16(result)
	}
}

func (n *node) hasDraw() bool {
	for _, v := range &n.values {
		if Value(v) == draw {
			return true
		}
	}
	return false
}

// batch returns how many visits a choice gets at once. A few more hardly change
// a well-tried choice's standing, and they save walking down from the root.
func (t *Tree) batch(visits int) int { return 1 + visits>>t.Batch }

func choicesOf(b *bitboard.Board) bitboard.Set {
	if b.Target() == bitboard.Free {
		return b.Open()
	}
	return b.Grid(b.Target()).Empty()
}

// expand makes n the node of a position, with a first value for each choice.
func (t *Tree) expand(n *node, b *bitboard.Board) {
	const none = int16(illegal)
	t.spent++
	*n = node{key: b.Key(), values: [9]int16{none, none, none, none, none, none, none, none, none}}
	choices, board := choicesOf(b), b.Target()
	if board == bitboard.Free {
		t.evaluator.Focus(b, 0)
		for next := *b; choices != 0; choices = choices.Rest() {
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

// curiosity is the UCT bonus of an untried choice in a node with so many visits.
func (t *Tree) curiosity(visits int) float64 {
	return t.Explore * math.Sqrt(float64(bits.Len64(uint64(visits+1))))
}

// survey returns a node's value and, unless that is proven, the choice to try next.
func (t *Tree) survey(n *node, choices bitboard.Set, visits int) (Value, int) {
	curiosity := t.curiosity(visits)
	best, urgent := illegal, math.MinInt64
	sum, weight := 0, 0
	for ; choices != 0; choices = choices.Rest() {
		i := choices.First()
		value := Value(n.values[i])
		best = max(best, value)
		if !value.IsProven() {
			w := int(n.visits[i])
			sum += w * int(value)
			weight += w
			urgent = max(urgent, (int(value)+int(curiosity/math.Sqrt(float64(n.visits[i]+1))))<<4|i)
		}
	}
	if best.IsWin() || urgent == math.MinInt64 {
		return best, 0
	}
	if t.Blend > 0 && best != draw {
		mean := (sum + int(best)) / (weight + 1)
		best += Value((mean - int(best)) * t.Blend / 16)
	}
	return estimate(int(best)), urgent & 15
}
