package mcts

import "tictactoe/engine/internal/ultimate/network"

// A Value is what is known or thought of a move or position, for one player.
// More is better, and the other player's Value is the negative.
//
// An odd Value is only an estimate. The sign of an even one is proven: above
// zero the player cannot lose, below it they cannot win, and zero is a draw.
// Proven wins lie above all estimates, the shortest highest.
type Value int

const (
	draw    Value = 0
	certain Value = network.Certain + 1 // the highest estimate
	won     Value = 30000               // less a ply for each that it takes
	ply     Value = 2
)

// estimate makes a Value from the expected result and what is proven of it.
func estimate(expected int, canWin, canLose bool) Value {
	switch {
	case canWin && canLose:
		return Value(expected | 1)
	case canWin:
		return Value(max(expected&^1, 2))
	case canLose:
		return -Value(max(-expected&^1, 2))
	}
	return draw
}

func (v Value) canWin() bool  { return v&1 != 0 || v > 0 }
func (v Value) canLose() bool { return v&1 != 0 || v < 0 }

// IsWin reports whether a win is proven.
func (v Value) IsWin() bool { return v > certain }

// IsLoss reports whether a loss is proven.
func (v Value) IsLoss() bool { return v < -certain }

// IsProven reports whether the result is known: a win, a loss or a draw.
func (v Value) IsProven() bool { return v == draw || v.IsWin() || v.IsLoss() }

// Plies returns the length of the proof of a win or loss, and otherwise zero.
func (v Value) Plies() int {
	if v.IsWin() || v.IsLoss() {
		return int((won - max(v, -v)) / ply)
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
		return -v + ply
	case v.IsLoss():
		return -v - ply
	}
	return -v
}
