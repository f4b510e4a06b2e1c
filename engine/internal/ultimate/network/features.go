package network

import "tictactoe/engine/internal/ultimate/bitboard"

// A Feature is one fact about a position, such as "on the centre board, the
// mover would win with the top left square". It is numbered by the grid's
// slot, the side, the place on the grid, and the trait of that place.
type Feature uint16

// Features is how many there are.
const Features = slots * 2 * places * traits

// The slots. Each small board has its own, and a second one that describes it
// again when it is the target.
const (
	targetSlots = 9
	outerSlot   = 18
	slots       = 19
)

// The places are the nine squares, then two for the grid as a whole.
const (
	openGrid   = 9
	closedGrid = 10
	places     = 11
)

// The traits of a square, for one side. Any other square has no feature.
const (
	marked    = iota
	useless   // empty, but on no line that the side could complete
	threatens // a mark here makes two in a line
	completes
	traits
)

// The traits of openGrid and closedGrid: how near the side is to a line. From
// oneMark, each threat adds one.
const (
	untouched, oneMark, manyThreats = 0, 1, 3
	won, closed, hopeless           = 0, 1, 2
)

func feature(slot, side, place, trait int) Feature {
	return Feature(((slot*2+side)*places+place)*traits + trait)
}

// AppendFeatures adds all the features of a position to a list.
func AppendFeatures(list []Feature, b *bitboard.Board) []Feature {
	for board := range 9 {
		list = appendSmall(list, board, b.Grid(board))
	}
	if target := b.Target(); target != bitboard.Free {
		list = appendSmall(list, targetSlots+target, b.Grid(target))
	}
	for side, grid := range outerGrids(b) {
		list = appendSide(list, outerSlot, side, grid)
	}
	return list
}

// outerGrids returns, for each side, the boards it has won against those it
// never can. The two are not mirror images, since a drawn board blocks both.
func outerGrids(b *bitboard.Board) [2]bitboard.Grid {
	return [2]bitboard.Grid{
		bitboard.NewGrid(b.Won.Mine(), b.Blocked.Mine()),
		bitboard.NewGrid(b.Won.Theirs(), b.Blocked.Theirs()),
	}
}

func appendSmall(list []Feature, slot int, grid bitboard.Grid) []Feature {
	return appendSide(appendSide(list, slot, 0, grid), slot, 1, grid.Swap())
}

// appendSide describes one side's prospects on a grid seen from that side.
func appendSide(list []Feature, slot, side int, grid bitboard.Grid) []Feature {
	mine, empty := grid.Mine(), grid.Empty()
	switch {
	case mine.HasLine():
		return append(list, feature(slot, side, closedGrid, won))
	case empty == 0:
		return append(list, feature(slot, side, closedGrid, closed))
	}

	var live, started bitboard.Set
	for _, line := range &bitboard.Lines {
		if line&grid.Theirs() == 0 {
			live |= line
			if line&mine != 0 {
				started |= line
			}
		}
	}
	winning := mine.Completers() & empty
	for trait, squares := range [traits]bitboard.Set{
		marked:    mine,
		useless:   empty &^ live,
		threatens: empty & started &^ winning,
		completes: winning,
	} {
		for ; squares != 0; squares = squares.Rest() {
			list = append(list, feature(slot, side, squares.First(), trait))
		}
	}

	switch {
	case live == 0:
		return append(list, feature(slot, side, closedGrid, hopeless))
	case started == 0:
		return append(list, feature(slot, side, openGrid, untouched))
	}
	return append(list, feature(slot, side, openGrid, min(oneMark+winning.Len(), manyThreats)))
}

// Symmetries is the number of ways to turn and mirror the board.
const Symmetries = 8

// Turned returns what the feature becomes under one of the symmetries.
func (f Feature) Turned(symmetry int) Feature {
	n := int(f)
	slot, side, place, trait := n/traits/places/2, n/traits/places%2, n/traits%places, n%traits
	if slot != outerSlot {
		slot = slot/9*9 + turn(slot%9, symmetry)
	}
	if place < openGrid {
		place = turn(place, symmetry)
	}
	return feature(slot, side, place, trait)
}

// turn moves a square of a 3x3 grid. Each bit of the symmetry is one mirror.
func turn(square, symmetry int) int {
	row, col := square/3, square%3
	if symmetry&1 != 0 {
		col = 2 - col
	}
	if symmetry&2 != 0 {
		row = 2 - row
	}
	if symmetry&4 != 0 {
		row, col = col, row
	}
	return row*3 + col
}
