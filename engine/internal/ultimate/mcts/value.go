package mcts

import (
	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

// A Value is an estimate or a proof, for one player, and more is better.
// Estimates are odd, which leaves zero to mean a proven draw. Proven wins lie
// above all estimates, the shortest highest, and losses mirror them.
type Value int

const (
	draw    Value = 0
	certain Value = network.Certain + 1 // the highest estimate
	won     Value = 30000               // less the plies that it takes
	illegal Value = -32000
)

// estimate makes a Value that claims no proof.
func estimate(n int) Value { return Value(n | 1) }

// IsWin reports whether a win is proven.
func (v Value) IsWin() bool { return v > certain }

// IsLoss reports whether a loss is proven.
func (v Value) IsLoss() bool { return v < -certain }

// IsProven reports whether the result is known.
func (v Value) IsProven() bool { return v == draw || v.IsWin() || v.IsLoss() }

// Plies returns the length of the proof of a win or loss, and otherwise zero.
func (v Value) Plies() int {
	if v.IsWin() || v.IsLoss() {
		return int(won - max(v, -v))
	}
	return 0
}

// Score returns the expected result, from -1 to 1.
func (v Value) Score() float64 { return float64(min(max(v, -certain), certain)) / float64(certain) }

// before turns the value of a position into that of the move which led to it:
// it is the other player's, and a proof is one ply longer.
func (v Value) before() Value {
	switch {
	case v.IsWin():
		return -v + 1
	case v.IsLoss():
		return -v - 1
	}
	return -v
}

// judge values a position without searching. The evaluator must be in focus.
func (t *Tree) judge(b *bitboard.Board) Value {
	switch {
	case b.Lost():
		return -won
	case b.Winners() != 0:
		return won - 1
	case !b.CanWin() && !b.CanLose():
		return draw
	}
	return estimate(t.evaluator.Estimate(b))
}
