package board

import (
	"math/rand/v2"

	"tictactoe/engine"
)

// A Side is 0 for X and 1 for O.
type Side = uint8

// A place is a cell's position on the line through it in one direction.
type place struct {
	line uint8 // below 128
	at   uint8
	step Cell // from one cell of the line to the next
	_    uint8
}

// A window is K cells in a row.
type window struct {
	mask        uint16 // its places on the line
	line        uint8
	first, step Cell // the line's place 0, and the step to the next
}

// traits is what a cell with some pattern adds to its side's totals.
type traits struct {
	threats  Threats
	features Features
}

// A Layout holds the tables for one set of rules. Boards that share one must
// not be played on by several goroutines at once.
type Layout struct {
	segments [1 << 16]uint64 // shapesOf, filled in as segments turn up
	patterns [1 << 16]Pattern
	traits   [1 << 12]traits
	places   [256][4]place
	walls    [128]uint16 // the places on each line that are off the board
	keys     [2][256]uint64
	near     [256]Set // the cells worth trying because of a mark here
	rays     [256]Set // the cells that share a window with this one
	cells    Set
	windows  []window
	width, k int
	exactly  bool // more than k are no line
}

// NewLayout builds the tables for the rules, which must be of the WxHkK kind or Gomoku.
// Boards will keep the sum of their cells' features.
func NewLayout(rules engine.Rules, features *[Patterns]Features) *Layout {
	l := &Layout{width: rules.Width(), k: rules.K(), exactly: rules == engine.Gomoku}
	l.patterns = *patternsByCode()
	EachPattern(func(p Pattern, shapes [4]Shape) {
		l.traits[p] = traits{threatsOf(shapes[0], shapes[1]), features[p]}
	})
	for line := range l.walls {
		l.walls[line] = 0xffff
	}
	random := rand.NewPCG(1, 2)
	for index := range rules.Cells() {
		c := l.Cell(index)
		row, col := c>>4, c&15
		l.cells.Add(c)
		l.keys[0][c], l.keys[1][c] = random.Uint64(), random.Uint64()
		l.places[c] = [4]place{
			{line: row, at: col, step: 1},
			{line: 32 + col, at: row, step: 16},
			{line: 64 + 15 + col - row, at: row, step: 17},
			{line: 96 + col + row, at: row, step: 15},
		}
		for _, p := range l.places[c] {
			l.walls[p.line] &^= 1 << p.at
		}
	}
	for c := range l.cells.All {
		l.findNeighbours(c)
		for _, p := range l.places[c] {
			if mask := uint16(1<<l.k-1) << p.at; mask&l.walls[p.line] == 0 {
				l.windows = append(l.windows, window{mask, p.line, c - p.at*p.step, p.step})
			}
		}
	}
	return l
}

func (l *Layout) findNeighbours(c Cell) {
	for other := range l.cells.All {
		rows, cols := Offset(c, other)
		distance, inLine := max(rows, cols), rows == 0 || cols == 0 || rows == cols
		if distance <= 2 || inLine && distance == 3 {
			l.near[c].Add(other)
		}
		if inLine && distance < l.k {
			l.rays[c].Add(other)
		}
	}
}

// Offset returns how many rows and columns apart two cells are.
func Offset(a, b Cell) (rows, cols int) {
	rows, cols = int(a>>4)-int(b>>4), int(a&15)-int(b&15)
	return max(rows, -rows), max(cols, -cols)
}

// Cell converts one of the engine's cell numbers.
func (l *Layout) Cell(index int) Cell { return Cell(index/l.width*16 + index%l.width) }

// Index returns the engine's number for the cell.
func (l *Layout) Index(c Cell) int { return int(c>>4)*l.width + int(c&15) }

// Rays returns the cells that share a window with c.
func (l *Layout) Rays(c Cell) *Set { return &l.rays[c] }

// shapes returns the shapes of a segment's cells.
func (l *Layout) shapes(seg segment) uint64 {
	if shapes := l.segments[seg]; shapes != 0 {
		return shapes
	}
	return l.learn(seg)
}

//go:noinline
func (l *Layout) learn(seg segment) uint64 {
	l.segments[seg] = shapesOf(seg, l.k, l.exactly)
	return l.segments[seg]
}
