package inarow

import "tictactoe/engine/internal/inarow/board"

// maxFours is the longest chain of fours that winByFours tries.
const maxFours = 12

// winByFours looks for a win in which every move is a four, so that every
// reply is forced. It returns the proof's score, or 0. Only fours within reach
// are tried, and only those that prepare another: the full search finds the rest.
func (s *Searcher) winByFours(ply int, reach *board.Set, left int) int {
	b := &s.boards[uint8(ply)]
	me := b.Turn & 1
	if b.Threats[me]&board.FourLinks == 0 || left == 0 || ply+5 > s.horizon {
		return 0
	}
	cells := b.Fours[me]
	cells.Intersect(reach)
	for c := range cells.All {
		if !s.layout.Makes(b, me, c, board.FourLinks) {
			continue
		}
		if score := s.followFour(ply, c, left); score != 0 || s.spent {
			return score
		}
	}
	return 0
}

// followFour plays a four and its block, and carries on the chain from there.
func (s *Searcher) followFour(ply int, four board.Cell, left int) int {
	b := s.play(ply, four)
	if score := verdict(b); score != 0 {
		return max(backUp(score), 0)
	}
	s.play(ply+1, s.layout.Block(b))
	b = &s.boards[uint8(ply+2)]
	score := verdict(b)
	switch {
	case score != 0:
	case b.MustBlock():
		// The block is itself a four. The chain goes on only if its answer is too.
		if c := s.layout.Block(b); b.Fours[b.Turn&1].Has(c) && left > 1 {
			score = s.followFour(ply+2, c, left-1)
		}
	default:
		score = s.winByFours(ply+2, s.layout.Rays(four), left-1)
	}
	if score <= 0 || ply+2+proofPlies(score) > s.horizon {
		return 0
	}
	return score - 2
}
