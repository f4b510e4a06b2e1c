package network

import (
	"math"

	"tictactoe/engine/internal/ultimate/bitboard"
)

// Certain is the estimate for a sure win. Its negative is a sure loss.
const Certain = 10000

// The sigmoid's table covers -8 to 8 in steps of 1/128.
const (
	sigmoidSize = 2048
	sigmoidStep = 128
	outputShift = 10 // 1<<outputShift is FilterScale * HeadScale / sigmoidStep
)

// An Evaluator runs the network on positions that are much alike: first
// [Evaluator.Focus] on one, then [Evaluator.Estimate] each.
type Evaluator struct {
	parts   parts
	heads   [Stages]heads
	sigmoid [sigmoidSize]int16

	focus        int     // the small board that may differ
	seven        vector  // seven of the others
	eighth       *vector // and the last
	background   vector  // all eight and the outer board, when it stands like this:
	won, blocked bitboard.Grid

	noTarget vector // zeros
}

// NewEvaluator prepares the weights for use.
func NewEvaluator(w *Weights) *Evaluator {
	e := new(Evaluator)
	e.parts.init(w)
	for stage, pair := range &w.Head {
		both := func(i int) int64 { return int64(pair[0][i]) + int64(pair[1][i])<<32 }
		for i := range Filters {
			e.heads[stage].weights[i/lanes][i%lanes] = both(i)
		}
		e.heads[stage].bias = both(Filters) * FilterScale
	}
	for i := range e.sigmoid {
		x := (float64(i-sigmoidSize/2) + 0.5) / sigmoidStep
		e.sigmoid[i] = int16(Certain / (1 + math.Exp(-x)))
	}
	return e
}

// Focus adds up everything in the position but one small board.
func (e *Evaluator) Focus(b *bitboard.Board, board int) {
	e.parts.makeRoom()
	var v [8]*vector
	for i := range v {
		other := i
		if i == board {
			other = 8
		}
		v[i] = e.parts.get(other, b.Grid(other))
	}
	e.seven.sum(v[0], v[1], v[2], v[3])
	e.seven.sum(&e.seven, v[4], v[5], v[6])
	e.focus, e.eighth = board, v[7]
	e.addOuter(b)
}

func (e *Evaluator) addOuter(b *bitboard.Board) {
	e.won, e.blocked = b.Won, b.Blocked
	grids := outerGrids(b)
	e.background.sum(&e.seven, e.eighth, e.parts.get(outerSlot, grids[0]), e.parts.get(outerSlot+1, grids[1]))
}

// Estimate returns the mover's expected result, between -Certain and Certain.
// The position must have the same mover and the same other eight small boards
// as the one given to Focus, which is good for nine estimates.
func (e *Evaluator) Estimate(b *bitboard.Board) int {
	if b.Won != e.won || b.Blocked != e.blocked {
		e.addOuter(b)
	}
	target := &e.noTarget
	if board := b.Target(); board != bitboard.Free {
		target = e.parts.get(targetSlots+board, b.Grid(board))
	}
	win, loss := e.heads[Stage(b)].apply(&e.background, e.parts.get(e.focus, b.Grid(e.focus)), target)
	return e.chance(win) - e.chance(loss)
}

func (e *Evaluator) chance(output int64) int {
	i := min(max(output>>outputShift+sigmoidSize/2, 0), sigmoidSize-1)
	return int(e.sigmoid[i&(sigmoidSize-1)])
}
