package engine

import (
	"fmt"
	"unicode/utf8"
)

// IsWinner judges a board given as nine characters, row by row, each 'x', 'o'
// or ' '. It returns 'x' or 'o' for the player with a line, and ' ' if neither
// has one. It fails for any other text, and with [ErrBothWin] if both have.
//
// Package judge reads boards in the looser forms that people write.
func IsWinner(board string) (rune, error) {
	grid, err := ParseGrid(board)
	if err != nil {
		return ' ', err
	}
	x, o := grid.IsWin(X), grid.IsWin(O)
	switch {
	case x && o:
		return ' ', ErrBothWin
	case x:
		return 'x', nil
	case o:
		return 'o', nil
	}
	return ' ', nil
}

// ParseGrid reads a 3x3 grid in the form that [IsWinner] takes.
func ParseGrid(board string) (Grid, error) {
	var grid Grid
	if n := utf8.RuneCountInString(board); n != grid.rules.Cells() {
		return Grid{}, fmt.Errorf("a board has 9 cells, not %d", n)
	}
	for pos, symbol := range board {
		switch symbol {
		case 'x':
			grid.cells[pos] = X
		case 'o':
			grid.cells[pos] = O
		case ' ':
		default:
			return Grid{}, fmt.Errorf("cell %d holds %q, not x, o or a space", pos, symbol)
		}
	}
	return grid, nil
}
