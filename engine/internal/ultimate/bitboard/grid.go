package bitboard

import (
	"math/bits"
	"sync"
)

// A Set holds squares of a 3x3 grid, or small boards of the outer one: bit 0
// is the top left and bit 8 the bottom right.
type Set uint64

// All is the Set of all nine.
const All Set = 1<<9 - 1

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s>>(i&15)&1 != 0 }

// First returns the lowest member of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Rest returns the set without its lowest member.
func (s Set) Rest() Set { return s & (s - 1) }

// Len returns the number of members.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// HasLine reports whether three members are in a line.
func (s Set) HasLine() bool { return lineTable[s&All].hasLine }

// Completers returns the squares that are in line with two members.
func (s Set) Completers() Set { return Set(lineTable[s&All].completers) }

// Lines are the eight ways to win a 3x3 grid. Each octal digit is a row.
var Lines = [8]Set{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

var lineTable [All + 1]struct {
	completers uint16
	hasLine    bool
}

// fillLineTable readies [Set.HasLine] and [Set.Completers], which are too hot
// to check for their table themselves. [Start] calls it.
var fillLineTable = sync.OnceFunc(func() {
	for s := range All + 1 {
		for _, line := range Lines {
			switch missing := line &^ s; missing.Len() {
			case 0:
				lineTable[s].hasLine = true
			case 1:
				lineTable[s].completers |= uint16(missing)
			}
		}
	}
})

// A Grid is a Set for each player, as one of them sees it: mine and theirs.
type Grid uint32

// Which marks closed a small board makes no difference to the game, so a
// closed board is always one of these. More positions then turn out the same.
const (
	wonGrid   = Grid(All)
	drawnGrid = Grid(0o345 | 0o432<<16)
)

// NewGrid joins two sets.
func NewGrid(mine, theirs Set) Grid { return Grid(mine | theirs<<16) }

// Mine returns the set of the player who is looking.
func (g Grid) Mine() Set { return Set(g) & All }

// Theirs returns the set of the other player.
func (g Grid) Theirs() Set { return Set(g) >> 16 }

// Empty returns what is in neither set.
func (g Grid) Empty() Set { return All &^ (g.Mine() | g.Theirs()) }

// Swap returns the grid as the other player sees it.
func (g Grid) Swap() Grid { return g.rotate(16) }

func (g Grid) rotate(by uint8) Grid { return Grid(bits.RotateLeft32(uint32(g), int(by))) }
