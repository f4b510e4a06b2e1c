package board

import "math/bits"

// A Cell is 16*row + column. Being a byte, it indexes an array of 256 without
// a bounds check.
type Cell = uint8

// None is not a cell of any board.
const None Cell = 255

// A Set holds cells, one bit each.
type Set [4]uint64

// Has reports whether the cell is in the set.
func (s *Set) Has(c Cell) bool { return s[c>>6]>>(c&63)&1 != 0 }

// Add puts the cell in the set.
func (s *Set) Add(c Cell) { s[c>>6] |= 1 << (c & 63) }

// Remove takes the cell out of the set.
func (s *Set) Remove(c Cell) { s[c>>6] &^= 1 << (c & 63) }

// Unite adds the cells of t.
func (s *Set) Unite(t *Set) { s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3] }

// Intersect keeps only the cells that are also in t.
func (s *Set) Intersect(t *Set) { s[0], s[1], s[2], s[3] = s[0]&t[0], s[1]&t[1], s[2]&t[2], s[3]&t[3] }

// IsEmpty reports whether the set has no cells.
func (s *Set) IsEmpty() bool { return s[0]|s[1]|s[2]|s[3] == 0 }

// Len returns the number of cells.
func (s *Set) Len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// All yields the cells in order.
func (s *Set) All(yield func(Cell) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(Cell(i<<6 | bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
