package mcts

import (
	"math"

	"tictactoe/engine/internal/ultimate/bitboard"
)

// These did best in matches between versions of the search.
const (
	exploration = 600 // the weight of the bonus, on the scale of a Value
	meanShare   = 5   // sixteenths of a node's value that come from the mean
)

// A node is a position with up to nine choices: the squares of the target
// board or, for a free move, the boards. It fills one 64-byte cache line.
type node struct {
	key    uint64
	visits [9]uint32
	values [9]int16 // a Value for each choice
	rank   uint16   // how much the node is worth keeping
}

func choicesOf(b *bitboard.Board) bitboard.Set {
	if b.Target() == bitboard.Free {
		return b.Open()
	}
	return b.Grid(b.Target()).Empty()
}

// value is mostly the value of the best choice. The highest of several noisy
// estimates is likely too high, so it is drawn towards their mean by visits.
func (n *node) value(choices bitboard.Set) Value {
	best, sum, count := -won, 0, 0
	canWin, canLose := false, true
	for ; choices != 0; choices = choices.Rest() {
		i := choices.First()
		value, visits := Value(n.values[i]), int(n.visits[i])
		best = max(best, value)
		if value&1 != 0 {
			canWin = true
		} else {
			canWin, canLose = canWin || value > 0, canLose && value < 0
			if value.IsLoss() {
				continue
			}
		}
		sum += visits * int(value)
		count += visits
	}
	if best.IsWin() || best.IsLoss() {
		return best
	}
	mean := int(float64(sum+int(best)) / float64(count+1))
	return estimate(int(best)+(mean-int(best))*meanShare>>4, canWin, canLose)
}

// choose returns the choice to try next. There is none once the node is solved.
func (n *node) choose(choices bitboard.Set, visits int) (choice int, ok bool) {
	// Each is an urgency, with its choice in the low four bits.
	const none = math.MinInt64
	forWin, forDraw := int64(none), int64(none)
	canLose, scale := true, curiosity(visits)
	for ; choices != 0; choices = choices.Rest() {
		i := choices.First()
		value := Value(n.values[i])
		bid := int64(urgency(value, int(n.visits[i]), scale))<<4 | int64(i)
		switch {
		case value&1 != 0:
			forWin = max(forWin, bid)
		case value.IsWin():
			return 0, false
		case value > draw:
			forWin, canLose = max(forWin, bid), false
		case value == draw:
			canLose = false
		case !value.IsLoss():
			forDraw = max(forDraw, bid)
		}
	}
	// With a draw in hand, a choice that cannot win is not worth a visit.
	if canLose {
		forWin = max(forWin, forDraw)
	}
	return int(forWin & 15), forWin != none
}

// curiosity scales the bonus of the choices of a node with so many visits.
func curiosity(visits int) float64 { return exploration * math.Sqrt(float64(visits+1)) }

// urgency is a choice's value plus a bonus for being little tried. The bonus
// is smaller when the game looks decided, since estimates then differ by less.
func urgency(value Value, visits int, scale float64) int {
	// The outer conversion keeps processors that fuse x*y+z from rounding another way.
	doubt := 1.1 - float64(float64(value*value)*(1/float64(certain*certain)))
	return int(value) + int(scale*doubt/float64(visits+1))
}
