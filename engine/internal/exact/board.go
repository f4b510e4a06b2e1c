package exact

import "tictactoe/engine"

// A board is the geometry of a variant whose marks stay where they are put.
// Its states hold the mover's marks in the low half and the opponent's above.
type board struct {
	cells cellSet
	lines []cellSet
}

func newBoard(rules engine.Rules) board {
	width, height, k := rules.Width(), rules.Height(), rules.K()
	b := board{cells: cellSet(1<<rules.Cells() - 1)}
	for _, d := range [...]struct{ rows, cols int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for start := range rules.Cells() {
			endRow, endCol := start/width+(k-1)*d.rows, start%width+(k-1)*d.cols
			if endRow >= height || endCol < 0 || endCol >= width {
				continue
			}
			var line cellSet
			for i := range k {
				line |= 1 << (start + i*(d.rows*width+d.cols))
			}
			b.lines = append(b.lines, line)
		}
	}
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
