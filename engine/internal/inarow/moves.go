package inarow

import "tictactoe/engine/internal/inarow/board"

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

// urge guesses how good a move is, without playing it.
func (s *Searcher) urge(b *board.Board, c board.Cell) int {
	return int(s.model.urges[s.layout.Pattern(b, b.Turn, c)][0]) + int(s.model.urges[s.layout.Pattern(b, b.Turn^1, c)][1])
}

// fill lists the cells, but for some that lie more than spread below the best.
func (s *Searcher) fill(list *moveList, b *board.Board, cells *board.Set, spread int) {
	count, top := uint8(0), -1<<20
	for c := range cells.All {
		if urge := s.urge(b, c); urge >= top-spread {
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

// replies returns the moves that do not lose at once to a threat on the board.
func (s *Searcher) replies(b *board.Board) board.Set {
	var cells board.Set
	switch {
	case mustBlock(b):
		cells.Add(s.layout.Find(b, b.Turn^1, board.Wins))
	case threatened(b):
		cells = s.layout.Defences(b)
		cells.Unite(&b.Fours[b.Turn&1])
	default:
		cells = b.Empty
	}
	return cells
}
