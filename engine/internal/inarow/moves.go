package inarow

import (
	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

// A candidate is a move with its urge above it, so that the greater of two
// candidates is the more promising.
type candidate int32

func (c candidate) cell() board.Cell { return board.Cell(c) }
func (c candidate) urge() int        { return int(c >> 8) }

// A moveList hands out moves, the most promising first.
type moveList struct {
	moves [256]candidate
	count uint8
	top   int // the greatest urge among them
}

func (s *Searcher) policy(b *board.Board) *model.Policy {
	if b.Threatened() {
		return &s.model.Policies[1]
	}
	return &s.model.Policies[0]
}

// urge guesses how good a move is, without playing it.
func (s *Searcher) urge(b *board.Board, c board.Cell) int {
	return s.policy(b).Urge(s.layout.Pattern(b, b.Turn, c), s.layout.Pattern(b, b.Turn^1, c), c-b.Last, c-b.Previous)
}

// fill lists the cells, but for some that lie more than spread below the best.
func (s *Searcher) fill(list *moveList, b *board.Board, cells *board.Set, spread int) {
	count, top := uint8(0), -1<<20
	layout, policy, me, last, previous := s.layout, s.policy(b), b.Turn, b.Last, b.Previous
	for c := range cells.All {
		if urge := policy.Urge(layout.Pattern(b, me, c), layout.Pattern(b, me^1, c), c-last, c-previous); urge >= top-spread {
			top = max(top, urge)
			list.moves[count] = candidate(urge<<8 | int(c))
			count++
		}
	}
	list.count, list.top = count, top
}

// next removes and returns the most promising move. There must be one.
func (l *moveList) next() candidate {
	l.count--
	best := l.moves[l.count]
	for i := range l.count {
		if other := l.moves[i]; other > best {
			best, l.moves[i] = other, best
		}
	}
	return best
}
