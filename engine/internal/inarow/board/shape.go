package board

import "math/bits"

// A Shape is what a player would have along one line after marking a cell.
// The names are those of five in a row, and stand for the same distance from a
// win whatever K is: a four lacks one mark, a three lacks two, and so on.
//
// An open shape can grow into an open four, which has two winning cells and so
// cannot be blocked. The wider it is, the more ways it has of doing so.
type Shape uint8

// The shapes, weakest first. There are sixteen, so that one fits in four bits.
const (
	Dead Shape = iota // the cell is taken, or no line fits through it
	Far               // five or more marks are missing
	One
	OpenOne
	WideOne
	WidestOne
	Two
	OpenTwo
	WideTwo
	WidestTwo
	Three
	OpenThree
	WideThree
	Four
	OpenFour
	Five

	Shapes = 16
)

// A segment is a stretch of a line between two obstacles, each an edge or an
// opponent's mark. It has a bit for each of the player's marks, and one more
// just above them that gives its length. No segment is longer than 15 cells.
type segment = uint16

// known is set in every result of shapesOf, so that zero can mean "not yet".
const known = 1 << 63

// shapesOf returns the shape of every cell of a segment, four bits each.
func shapesOf(seg segment, k int, exactly bool) uint64 {
	length := bits.Len16(seg) - 1
	shapes := uint64(known)
	for at := range length {
		if seg>>at&1 == 0 {
			shapes |= uint64(shapeAt(seg&^(1<<length)|1<<at, length, at, k, exactly)) << (4 * at)
		}
	}
	return shapes
}

// shapeAt judges the mark just made by the windows of k cells that hold it. Where
// a line must be exactly that long, a mark at either end spoils a window.
func shapeAt(marks uint16, length, at, k int, exactly bool) Shape {
	var store [15]uint16
	gaps, missing := store[:0], k // the empty cells of each of the fullest windows
	for start := max(0, at-k+1); start <= min(at, length-k); start++ {
		window := uint16(1<<k-1) << start
		if exactly && (window<<1|window>>1)&^window&marks != 0 {
			continue
		}
		gap := window &^ marks
		n := bits.OnesCount16(gap)
		if n < missing {
			gaps, missing = gaps[:0], n
		}
		if n == missing {
			gaps = append(gaps, gap)
		}
	}
	if len(gaps) == 0 {
		return Dead
	}
	switch open := countOpen(gaps); missing {
	case 0:
		return Five
	case 1:
		return Four + min(open, 1)
	case 2:
		return Three + min(open, 2)
	case 3:
		return Two + min(open, 3)
	case 4:
		return One + min(open, 2) + min(open/4, 1)
	}
	return Far
}

// countOpen counts the windows that differ from an earlier one in a single
// empty cell. Filling the cells that such a pair shares makes an open four.
func countOpen(gaps []uint16) (open Shape) {
	for i, gap := range gaps {
		for _, earlier := range gaps[:i] {
			if bits.OnesCount16(gap^earlier) == 2 {
				open++
				break
			}
		}
	}
	return open
}
