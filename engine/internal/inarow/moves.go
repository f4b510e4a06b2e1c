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
	tried [256]board.Cell
	count uint8
	top   int // the greatest urge among them
}

// policy returns the policy that suits the position.
func (s *Searcher) policy(b *board.Board) *model.Policy {
	return &s.model.Policies[model.Mood(b)]
}

// urge guesses how good a move is, without playing it.
func (s *Searcher) urge(b *board.Board, c board.Cell) int {
	return s.policy(b).Urge(b.Pattern(b.Turn, c), b.Pattern(b.Turn^1, c), c-b.Last, c-b.Previous)
}

// worthListing narrows a calm position's moves to those near the marks.
func worthListing(b *board.Board, cells board.Set) board.Set {
	if !b.Threatened() {
		cells.Intersect(&b.Near)
	}
	return cells
}

// anySpread makes fill list every cell.
const anySpread = 1 << 20

// fill lists the cells, but for some that lie more than spread below the best.
func (s *Searcher) fill(list *moveList, b *board.Board, cells board.Set, spread int) {
	count, top := uint8(0), -anySpread
	policy, me, last, previous := s.policy(b), b.Turn, b.Last, b.Previous
	bonus, answer := &s.history.bonus[me&1], s.history.answers[me&1][last]
	bonus[answer] += answerBonus
	for c := range cells.All {
		if urge := policy.Urge(b.Pattern(me, c), b.Pattern(me^1, c), c-last, c-previous) + int(bonus[c]); urge >= top-spread {
			top = max(top, urge)
			list.moves[count] = candidate(urge<<8 | int(c))
			count++
		}
	}
	bonus[answer] -= answerBonus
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
