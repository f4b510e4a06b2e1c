package exact

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// A board is the geometry of a variant whose marks stay where they are put.
// Its states hold the mover's marks in the low half and the opponent's above.
type board struct {
	cells cellSet
	lines []cellSet
}

func newBoard(rules engine.Rules) board {
	b := board{cells: 1<<rules.Cells() - 1}
	search.EachWindow(rules, func(start, step int) {
		var line cellSet
		for i := range rules.K() {
			line |= 1 << (start + i*step)
		}
		b.lines = append(b.lines, line)
	})
	return b
}

func pack(mine, theirs cellSet) state { return state(mine) | state(theirs)<<maxCells }

func unpack(s state) (mine, theirs cellSet) { return cellSet(s), cellSet(s >> maxCells) }

func (b *board) load(game engine.Game) state {
	var s state
	for _, cell := range game.Moves() {
		s = b.play(s, cell)
	}
	return s
}

func (b *board) free(s state) cellSet {
	mine, theirs := unpack(s)
	return b.cells &^ (mine | theirs)
}

func (*board) play(s state, cell int) state {
	mine, theirs := unpack(s)
	return pack(theirs, mine|1<<cell)
}

func (b *board) hasLine(marks cellSet) bool {
	for _, line := range b.lines {
		if marks&line == line {
			return true
		}
	}
	return false
}
