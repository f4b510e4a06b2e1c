// Package board is the fast board of the k-in-a-row search.
//
// For every empty cell, each player and each of the four directions, a [Board]
// knows the [Shape] that a mark there would make. A move changes only the four
// lines through it. One table look-up gives the shapes of a whole stretch of a
// line, so comparing the look-ups before and after names the few cells that
// need updating. Running totals of those cells' threats and features then
// answer the search's usual questions without a look at the board.
//
// A move is never taken back: the search copies the board and plays on the
// copy, which in WebAssembly is cheaper than undoing.
package board

import (
	"math/bits"

	"tictactoe/engine"
)

// Features are numbers that an evaluation attaches to a pattern, packed as it
// likes, and that a board sums over its empty cells.
type Features struct{ A, B uint64 }

// A view is an empty cell as one side sees it. That of any other cell is zero.
type view struct {
	code    code
	pattern Pattern
}

// A Board is a position. Its arrays of two are indexed by [Side].
type Board struct {
	cells [2][256]view
	marks [2][128]uint16 // line by line

	Threats  [2]Threats
	Features [2]Features
	Fours    [2]Set // the cells that make a four or better
	Empty    Set
	Near     Set    // the cells close to a mark, empty or not
	Hash     uint64 // of the marks and the turn
	Turn     Side
	Last     Cell // the opponent's last move, or None
	Previous Cell // the mover's own last move, or None
}

// turnKey is in the hash when O is to move.
const turnKey = 0x9e3779b97f4a7c15

// Load returns the board after the game's moves.
func (l *Layout) Load(game engine.Game) Board {
	b := Board{Empty: l.cells, Last: None, Previous: None}
	for c := range l.cells.All {
		var shapes code
		for direction, p := range l.places[c] {
			start, seg := segmentAt(0, uint64(l.walls[p.line]), uint64(p.at))
			shapes |= code(l.shapes(segment(seg))>>(4*(uint64(p.at)-start))&15) << (4 * direction)
		}
		t := &l.traits[l.patterns[shapes]]
		for side := range b.cells {
			b.cells[side][c] = view{shapes, l.patterns[shapes]}
			b.Threats[side] += t.threats
			b.Features[side].A += t.features.A
			b.Features[side].B += t.features.B
		}
	}
	if game.First() == engine.O {
		b.Pass()
	}
	for _, index := range game.Moves() {
		l.Play(&b, l.Cell(index))
	}
	return b
}

// Pass hands the turn over without a move.
func (b *Board) Pass() {
	b.Turn ^= 1
	b.Hash ^= turnKey
	b.Last, b.Previous = None, b.Last
}

// Play marks an empty cell for the side to move.
func (l *Layout) Play(b *Board, c Cell) {
	me, other := b.Turn&1, ^b.Turn&1
	var mine, theirs [4]uint64
	for direction := range 4 {
		p := &l.places[c][direction]
		line, at := p.line&127, uint64(p.at&15)
		own, opposed, walls := uint64(b.marks[me][line]), uint64(b.marks[other][line]), uint64(l.walls[line])
		b.marks[me][line] |= 1 << at

		// The mover's segment gains a mark.
		start, seg := segmentAt(own, opposed|walls, at)
		mine[direction] = (l.shapes(segment(seg)) ^ l.shapes(segment(seg|1<<((at-start)&15)))) << (4 * start & 63)

		// The opponent's is cut in two.
		start, seg = segmentAt(opposed, own|walls, at)
		cut := (at - start) & 15
		below, above := l.shapes(segment(seg&(1<<cut-1)|1<<cut)), l.shapes(segment(seg>>(cut+1)))
		theirs[direction] = (l.shapes(segment(seg)) ^ below ^ above&^known<<4<<(4*cut)) << (4 * start & 63)
	}
	l.reshape(b, me, c, &mine)
	l.reshape(b, other, c, &theirs)

	b.Empty.Remove(c)
	b.Near.Unite(&l.near[c])
	b.Hash ^= l.keys[me][c] ^ turnKey
	b.Turn, b.Last, b.Previous = other, c, b.Last
}

// segmentAt returns the segment round a place on a line, and where it starts.
func segmentAt(marks, obstacles, at uint64) (start, seg uint64) {
	at &= 15
	start = uint64(bits.Len64(obstacles&(1<<at-1))) & 15
	ahead := obstacles >> start
	end := ahead & -ahead
	return start, marks>>start&(end-1) | end
}

// reshape updates one side's cells after a move on c. For each direction,
// changes holds the line's old shapes XOR its new ones.
func (l *Layout) reshape(b *Board, side Side, c Cell, changes *[4]uint64) {
	side &= 1
	cells, fours := &b.cells[side], &b.Fours[side]
	taken := &l.traits[cells[c].pattern&0xfff]
	threats := b.Threats[side] - taken.threats
	sumA, sumB := b.Features[side].A-taken.features.A, b.Features[side].B-taken.features.B
	cells[c] = view{}
	fours.Remove(c)

	for direction := range uint64(4) {
		p := &l.places[c][direction]
		step := uint64(p.step)
		first := uint64(c) - uint64(p.at)*step
		for change := changes[direction] &^ (15 << (4 * p.at & 63)); change != 0; {
			shift := uint64(bits.TrailingZeros64(change)) & 60
			flip := change >> shift & 15
			change ^= flip << shift

			cell := Cell(first + shift>>2*step)
			v := &cells[cell]
			shapes := v.code ^ code(flip<<(4*direction&15))
			pattern := l.patterns[shapes]
			was, now := &l.traits[v.pattern&0xfff], &l.traits[pattern&0xfff]
			v.code, v.pattern = shapes, pattern
			threats += now.threats - was.threats
			sumA += now.features.A - was.features.A
			sumB += now.features.B - was.features.B
			fours[cell>>6] ^= uint64((now.threats^was.threats)&Fours) >> 24 << (cell & 63)
		}
	}
	b.Threats[side], b.Features[side] = threats, Features{sumA, sumB}
}

// Pattern returns what a mark on the cell would make for the side.
func (b *Board) Pattern(side Side, c Cell) Pattern { return b.cells[side&1][c].pattern }

// Makes reports whether a mark on the cell would be one of those kinds of threat.
func (l *Layout) Makes(b *Board, side Side, c Cell, kinds Threats) bool {
	return l.traits[b.Pattern(side, c)&0xfff].threats&kinds != 0
}
