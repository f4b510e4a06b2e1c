package board

import "math/bits"

// Block returns a cell on which the opponent would win, or None.
func (l *Layout) Block(b *Board) Cell {
	opponent := ^b.Turn & 1
	for c := range b.Fours[opponent].All {
		if l.Makes(b, opponent, c, Wins) {
			return c
		}
	}
	return None
}

// MustBlock reports whether the opponent would win on the next move.
func (b *Board) MustBlock() bool { return b.Threats[^b.Turn&1]&Wins != 0 }

// Threatened reports whether the opponent would make a double four on the next move.
func (b *Board) Threatened() bool { return b.Threats[^b.Turn&1]&DoubleFours != 0 }

// Replies returns the moves that do not lose to a threat on the board: any
// other loses in two plies if the mover must block, and else in four. It is for
// positions where the mover has no winning cell and the opponent at most one.
func (l *Layout) Replies(b *Board) Set {
	var cells Set
	switch {
	case b.MustBlock():
		cells.Add(l.Block(b))
	case b.Threatened():
		cells = l.defences(b)
		cells.Unite(&b.Fours[b.Turn&1])
	default:
		cells = b.Empty
	}
	return cells
}

// defences returns the moves that leave the opponent no double four.
func (l *Layout) defences(b *Board) Set {
	attacker := ^b.Turn & 1
	defences := b.Empty
	for c := range b.Fours[attacker].All {
		if !l.Makes(b, attacker, c, DoubleFours) {
			continue
		}
		// Take the cell itself, or one of the winning cells if there are just two.
		var answers Set
		if l.winsAfter(b, attacker, c, &answers); answers.Len() > 2 {
			answers = Set{}
		}
		answers.Add(c)
		defences.Intersect(&answers)
	}
	return defences
}

// winsAfter adds the cells that would win for the side if it had a mark on c.
func (l *Layout) winsAfter(b *Board, side Side, c Cell, wins *Set) {
	side &= 1
	for direction := range 4 {
		if Shape(b.cells[side][c].code>>(4*direction)&15) < Four {
			continue
		}
		p := &l.places[c][direction]
		line, at := p.line&127, uint64(p.at)
		start, seg := segmentAt(uint64(b.marks[side][line]), uint64(b.marks[side^1][line]|l.walls[line]), at)
		shapes := l.shapes(segment(seg | 1<<((at-start)&15)))
		// Five is the only shape with all four bits set.
		shapes &= shapes >> 2
		for fives := shapes & (shapes >> 1) & 0x1111111111111111; fives != 0; fives &= fives - 1 {
			wins.Add(c + Cell(start+uint64(bits.TrailingZeros64(fives)/4)-at)*p.step)
		}
	}
}

// Live returns the empty cells that could still be part of somebody's line.
// A mark on any other is no better than a pass. Where a mark can spoil its
// owner's line, a pass may be the best move, so there every cell is live.
func (l *Layout) Live(b *Board) Set {
	var live Set
	for c := range b.Empty.All {
		if l.exactly || b.Pattern(0, c)|b.Pattern(1, c) != 0 {
			live.Add(c)
		}
	}
	return live
}

// Certain is the potential of a finished line.
const Certain = 1 << 15

// Potential sums, over the windows that the side could still fill, Certain
// halved once for each empty cell. It also adds each window's share to the
// weights of those cells.
func (l *Layout) Potential(b *Board, side Side, weights *[256]int32) int {
	side &= 1
	total := 0
	for _, w := range l.windows {
		line := w.line & 127
		if b.marks[side^1][line]&w.mask != 0 {
			continue
		}
		gaps := w.mask &^ b.marks[side][line]
		share := Certain >> bits.OnesCount16(gaps)
		total += share
		for ; gaps != 0; gaps &= gaps - 1 {
			weights[w.first+Cell(bits.TrailingZeros16(gaps))*w.step] += int32(share)
		}
	}
	return total
}
