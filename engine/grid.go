package engine

import (
	"io"
	"slices"
	"strings"
)

// A Grid is a board of marks. It knows what a line is, but not whose turn it
// is: that is the job of [Position], which plays every variant on Grids.
//
// The zero value is an empty 3x3 grid. Assigning a Grid copies it.
type Grid struct {
	rules Rules
	cells [MaxSide * MaxSide]Player // row by row; only the first rules.Cells() are used
}

// InitGrid empties the grid.
func (g *Grid) InitGrid() {
	clear(g.cells[:])
}

// DisplayGrid draws the grid on w:
//
//	-------
//	|X|O| |
//	-------
//	| |X| |
//	-------
//	| | | |
//	-------
func (g *Grid) DisplayGrid(w io.Writer) error {
	width := g.rules.Width()
	border := strings.Repeat("-", 2*width+1) + "\n"
	symbols := [...]string{Nobody: " ", X: "X", O: "O"}

	var text strings.Builder
	text.WriteString(border)
	for row := range g.rules.Height() {
		for col := range width {
			text.WriteString("|" + symbols[g.cells[row*width+col]])
		}
		text.WriteString("|\n" + border)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// Play puts the player's mark on cell pos. It fails with [ErrOutOfRange] or
// [ErrOccupied], and then leaves the grid as it was.
func (g *Grid) Play(player Player, pos int) error {
	switch {
	case player != X && player != O:
		return errNoSuchPlayer
	case pos < 0 || pos >= g.rules.Cells():
		return ErrOutOfRange
	case g.cells[pos] != Nobody:
		return ErrOccupied
	}
	g.cells[pos] = player
	return nil
}

// At returns whose mark is on cell pos: Nobody if it is empty or off the grid.
func (g *Grid) At(pos int) Player {
	if pos < 0 || pos >= g.rules.Cells() {
		return Nobody
	}
	return g.cells[pos]
}

// IsWin reports whether the player has a line in any direction.
func (g *Grid) IsWin(player Player) bool {
	return g.IsHorizontalWinner(player) || g.IsVerticalWinner(player) || g.IsDiagWinner(player)
}

// IsHorizontalWinner reports whether the player has a line across.
func (g *Grid) IsHorizontalWinner(player Player) bool {
	return g.hasLine(player, across)
}

// IsVerticalWinner reports whether the player has a line down.
func (g *Grid) IsVerticalWinner(player Player) bool {
	return g.hasLine(player, down)
}

// IsDiagWinner reports whether the player has a line on either diagonal.
func (g *Grid) IsDiagWinner(player Player) bool {
	return g.hasLine(player, downRight) || g.hasLine(player, downLeft)
}

// IsTie reports whether the grid is full. The last mark can fill the grid and
// make a line at once, so ask [Grid.IsWin] first.
func (g *Grid) IsTie() bool {
	return !slices.Contains(g.cells[:g.rules.Cells()], Nobody)
}
