package inarow

import "tictactoe/engine/internal/inarow/board"

// solverSalt keeps the solver's entries for each attacker apart in the table.
var solverSalt = [2]uint64{0x5851f42d4c957f2d, 0x14057b7ef767814f}

// forcedWin settles by exhaustive search whether the attacker can force a win
// from the board at ply. It returns the length of the proof, or 0 if there is
// none. Once the budget is spent the answer means nothing.
func (s *Searcher) forcedWin(ply int, attacker board.Side) int {
	b := &s.boards[uint8(ply)]
	attacking := b.Turn == attacker
	if score := verdict(b); score != 0 {
		if score > 0 == attacking {
			return proofPlies(score)
		}
		return 0
	}
	key := b.Hash ^ solverSalt[attacker&1]
	if e := s.table.slot(key); e.key == key {
		return int(e.score)
	}

	// Erdős and Selfridge: a defender who always takes the heaviest cell keeps
	// the potential from growing, and the attacker's move at most doubles it.
	var weights [256]int32
	potential := s.layout.Potential(b, attacker, &weights)
	heaviest := int32(0)
	for c := range b.Empty.All {
		heaviest = max(heaviest, weights[c])
	}
	if attacking && potential+int(heaviest) < board.Certain || !attacking && potential < board.Certain {
		return 0
	}

	// Dead cells need no trying, unless forced.
	cells, live := s.layout.Replies(b), s.layout.Live(b)
	cells.Intersect(&live)
	list := &s.lists[uint8(ply)]
	list.count = 0
	for c := range cells.All {
		list.moves[list.count] = candidate((weights[c]>>6+int32(s.urge(b, c)))<<8 | int32(c))
		list.count++
	}

	plies, start := 0, s.nodes
	if !attacking && !b.MustBlock() {
		plies = 4 // what ignoring a threat comes to
	}
	for list.count > 0 {
		s.play(ply, list.next().cell())
		rest := s.forcedWin(ply+1, attacker)
		if s.spent {
			return 0
		}
		if rest > 0 {
			plies = max(plies, rest+1)
		} else {
			plies = 0
		}
		if rest > 0 == attacking {
			break
		}
	}
	s.table.store(key, plies, min(s.nodes-start, 20*onePly), board.None, exactly)
	return plies
}

// solve tries to prove what a root move leads to, within the budget.
func (s *Searcher) solve(m *rootMove) {
	if m.settled() || s.spent {
		return
	}
	me := s.boards[0].Turn
	s.play(0, m.cell)
	loss := s.forcedWin(1, me^1)
	if s.spent {
		return
	}
	if loss > 0 {
		m.score = loss + 1 - won
		return
	}
	win := s.forcedWin(1, me)
	switch {
	case s.spent:
	case win > 0:
		m.score = won - win - 1
	default:
		m.drawn = true
	}
}

// maxSolvable is the most live cells that the solver is given time for.
const maxSolvable = 25

// solvable reports whether an exhaustive search has a chance of finishing.
func (s *Searcher) solvable() bool {
	b := &s.boards[0]
	if live := s.layout.Live(b); live.Len() <= maxSolvable {
		return true
	}
	var weights [256]int32
	return max(s.layout.Potential(b, 0, &weights), s.layout.Potential(b, 1, &weights)) < board.Certain
}
