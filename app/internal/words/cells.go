package words

import (
	"strconv"
	"strings"

	"tictactoe/engine"
)

var places = [9]string{
	"top left", "top middle", "top right",
	"middle left", "centre", "middle right",
	"bottom left", "bottom middle", "bottom right",
}

// Mark returns "X" or "O".
func Mark(p engine.Player) string { return strings.ToUpper(p.String()) }

// HasCoordinates reports whether the board is too large for a number in every
// cell, so that its columns and rows are labelled instead.
func HasCoordinates(rules engine.Rules) bool { return max(rules.Width(), rules.Height()) > 6 }

// Column returns a column's letter.
func Column(col int) string { return string(rune('A' + col)) }

// Cell names a cell as the board labels it: "cell 4", or "H8" on a large board.
func Cell(rules engine.Rules, cell int) string {
	if HasCoordinates(rules) {
		return Column(cell%rules.Width()) + strconv.Itoa(cell/rules.Width()+1)
	}
	return "cell " + strconv.Itoa(cell)
}

// SmallBoard names one of Ultimate's boards: "the top left board".
func SmallBoard(board int) string { return "the " + places[board] + " board" }
