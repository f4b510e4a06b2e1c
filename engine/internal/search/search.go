// Package search holds what the solver and the searches have in common: how
// much they may think, what they report about a move, and where lines can lie.
package search

import (
	"cmp"
	"slices"
	"time"

	"tictactoe/engine"
)

// Limits bound one search. With the same seed and node budget, and a deadline
// that is not reached, a fresh searcher gives the same answer every time.
type Limits struct {
	Seed     uint64
	Nodes    int       // zero means no limit
	Deadline time.Time // the zero time means none; set this, Nodes or both

	// The rest are for valuing a position rather than playing it. The solver
	// for small boards has no use for them.

	Fresh   bool  // forget every earlier search, as a new searcher would
	Steady  bool  // give no move a bonus from the seed, and search a forced move too
	Without []int // cells to leave out, which must not be all the legal ones
}

// A Proof is what is known for certain about a move, for the player making it.
type Proof uint8

// Anything but Unknown must hold against every defence.
const (
	Unknown Proof = iota
	Win
	Draw
	Loss
)

// A Move is a legal move and what a search found out about it.
type Move struct {
	Cell  int
	Proof Proof
	Plies int     // for a Win or Loss, the length of the proof, counting this move; else 0
	Score float64 // the mover's expected result, from -1 (lost) to 1 (won); just -1, 0 or 1 if proven
}

// Sort orders moves by expected result, then quick wins and slow losses first.
func Sort(moves []Move) {
	slices.SortStableFunc(moves, func(a, b Move) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), int(a.Score)*(a.Plies-b.Plies))
	})
}

// A Searcher thinks about unfinished games. It keeps its tables between calls,
// and is not safe for use by several goroutines at once.
type Searcher interface {
	// Best spends the whole budget on choosing one move.
	Best(game engine.Game, limits Limits) Move
	// Analyze reports on every legal move, the best first.
	Analyze(game engine.Game, limits Limits) []Move
}

// EachWindow calls visit with every run of K cells in which a line could be
// made: its first cell, and the step from one cell to the next.
func EachWindow(rules engine.Rules, visit func(start, step int)) {
	width, reach := rules.Width(), rules.K()-1
	for _, d := range [...]struct{ rows, cols int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for start := range rules.Cells() {
			endRow, endCol := start/width+reach*d.rows, start%width+reach*d.cols
			if endRow < rules.Height() && endCol >= 0 && endCol < width {
				visit(start, d.rows*width+d.cols)
			}
		}
	}
}
