package engine

import "slices"

// SplitCell names a cell of Ultimate's 9x9 board by its small board and its
// square on that board. Both count from 0 to 8, like classic cells.
func SplitCell(cell int) (board, square int) {
	row, col := cell/9, cell%9
	return row/3*3 + col/3, row%3*3 + col%3
}

// JoinCell is the reverse of [SplitCell].
func JoinCell(board, square int) int {
	row, col := board/3*3+square/3, board%3*3+square%3
	return row*9 + col
}

// BoardResult says how one of Ultimate's small boards, 0 to 8, stands. A board
// is closed unless it is Playing.
func (p Position) BoardResult(board int) Result { return p.boards[board] }

// RequiredBoard returns the small board on which the next move of Ultimate
// must be made. There is none when the move is free, or in other variants.
func (p Position) RequiredBoard() (board int, ok bool) { return p.requiredBoard() }

func (p *Position) requiredBoard() (board int, ok bool) {
	if p.grid.rules != Ultimate || p.plies == 0 || p.result != Playing {
		return 0, false
	}
	if _, square := SplitCell(p.last); p.boards[square] == Playing {
		return square, true
	}
	return 0, false
}

// isOpen reports whether the next move may be made on the small board.
func (p *Position) isOpen(board int) bool {
	if required, ok := p.requiredBoard(); ok {
		return board == required
	}
	return p.boards[board] == Playing
}

// finishUltimateMove judges the small board just played on, then the outer
// board. Each is an ordinary 3x3 Grid.
func (p *Position) finishUltimateMove(mover Player, cell int) Result {
	board, _ := SplitCell(cell)
	var small Grid
	for square := range 9 {
		small.cells[square] = p.grid.At(JoinCell(board, square))
	}
	p.boards[board] = resultOf(&small, mover, mover)
	if p.boards[board] == Playing {
		return Playing
	}

	outer := p.outerGrid()
	switch {
	case outer.IsWin(mover):
		return winFor(mover)
	case !slices.Contains(p.boards[:], Playing):
		return Tie
	}
	return Playing
}

// outerGrid has a mark for each won board. A drawn board counts for nobody.
func (p *Position) outerGrid() Grid {
	var outer Grid
	for board, result := range p.boards {
		outer.cells[board] = result.Winner()
	}
	return outer
}

func (p *Position) outerLines(player Player) [][]int {
	const centre = 4
	outer := p.outerGrid()
	lines := outer.Lines(player)
	for _, line := range lines {
		for i, board := range line {
			line[i] = JoinCell(board, centre)
		}
	}
	return lines
}
