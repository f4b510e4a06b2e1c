package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// places names the cells of a 3x3 grid.
var places = [...]text.Msg{
	text.M("place.top-left"), text.M("place.top"), text.M("place.top-right"),
	text.M("place.left"), text.M("place.centre"), text.M("place.right"),
	text.M("place.bottom-left"), text.M("place.bottom"), text.M("place.bottom-right"),
}

// cellsByPlace names the same cells inside a sentence.
var cellsByPlace = [...]text.Msg{
	text.M("cell.top-left"), text.M("cell.top"), text.M("cell.top-right"),
	text.M("cell.left"), text.M("cell.centre"), text.M("cell.right"),
	text.M("cell.bottom-left"), text.M("cell.bottom"), text.M("cell.bottom-right"),
}

// Mark returns "X" or "O", for a sentence.
func Mark(p engine.Player) string { return [...]string{engine.X: "X", engine.O: "O"}[p] }

// Drawn returns a player's mark, for a Scene.
func Drawn(p engine.Player) scene.Mark { return scene.Mark(p.String()) }

// Content says what a cell holds.
func Content(p engine.Player) text.Msg {
	if p == engine.Nobody {
		return text.M("cell.empty")
	}
	return text.Verbatim(Mark(p))
}

// HasCoordinates reports whether the board is too large for a number in every
// cell, so that its cells go by their column and row alone.
func (v Variant) HasCoordinates() bool { return max(v.Rules.Width(), v.Rules.Height()) > 6 }

func columnLetter(column int) string { return string(rune('A' + column)) }

// hasPlaces reports whether every cell has an everyday name. Any other board
// labels its columns and rows.
func (v Variant) hasPlaces() bool { return v.Rules.Cells() == len(places) }

// Cell names a cell by what can be seen: "the top left", or "H8" on a board with labels.
func (v Variant) Cell(cell int) text.Msg {
	if v.hasPlaces() {
		return cellsByPlace[cell]
	}
	width := v.Rules.Width()
	return text.Verbatim(columnLetter(cell%width) + strconv.Itoa(cell/width+1))
}

// CellName names a cell and says where it is: "Cell 4, centre".
func (v Variant) CellName(cell int) text.Msg { return v.cellName(v, cell) }
