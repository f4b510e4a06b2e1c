package inarow

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tictactoe/engine/internal/inarow/board"
)

// A rootMove is a legal move and what is known of it so far.
type rootMove struct {
	cell  board.Cell
	urge  int
	score int
	whim  int  // a small seeded bonus, which makes play vary
	drawn bool // proven to be a draw
}

func (m *rootMove) settled() bool { return m.drawn || isProof(m.score) }

// rank orders moves: the greater the better.
func (m *rootMove) rank() int {
	if isProof(m.score) {
		return m.score
	}
	return m.score + m.whim
}

func sortByRank(moves []rootMove) {
	slices.SortStableFunc(moves, func(a, b rootMove) int { return cmp.Compare(b.rank(), a.rank()) })
}

// The greatest whims. The opening gets more, for there it is cheapest to leave
// a line that the opponent may have learned by heart.
const (
	openingWhim  = 100
	laterWhim    = 8
	openingPlies = 4
)

// blockUrge puts a block ahead of other moves, even when they lose just as soon.
const blockUrge = 1 << 14

// rootMoves returns the legal moves, each scored by the threats on the board
// after it or else by the evaluation. The most promising come first. This much
// is done whatever the budget.
func (s *Searcher) rootMoves(plies int) []rootMove {
	b := &s.boards[0]
	random := rand.NewPCG(s.limits.Seed, b.Hash)
	whim := uint64(laterWhim)
	if s.limits.Steady {
		whim = 0
	} else if plies < openingPlies {
		whim = openingWhim
	}
	moves := make([]rootMove, 0, b.Empty.Len())
	for c := range b.Empty.All {
		if slices.Contains(s.limits.Without, s.layout.Index(c)) {
			continue
		}
		m := rootMove{cell: c, urge: s.urge(b, c), score: won - 1, whim: int(random.Uint64() % (whim + 1))}
		if !s.layout.Makes(b, b.Turn, c, board.Wins) {
			next := *b
			s.layout.Play(&next, c)
			if m.score = backUp(verdict(&next)); m.score == 0 {
				m.score = -s.model.Evaluate(&next)
			}
		}
		if s.layout.Makes(b, b.Turn^1, c, board.Wins) {
			m.urge += blockUrge
		}
		moves = append(moves, m)
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int {
		if isProof(a.score) || isProof(b.score) {
			return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(b.urge, a.urge))
		}
		return cmp.Compare(b.urge+b.whim, a.urge+a.whim)
	})
	return moves
}

// maxDepth returns the depth past which deepening is of no use.
func (s *Searcher) maxDepth() int {
	live := s.layout.Live(&s.boards[0])
	return min(2*live.Len()+1, 60) * onePly
}

// choose deepens the search until the budget is spent or the choice is clear,
// and leaves the best move first.
func (s *Searcher) choose(moves []rootMove) {
	for depth, last := onePly, s.maxDepth(); depth <= last && !s.spent; depth += onePly {
		open := 0
		for _, m := range moves {
			if m.score > proven {
				return
			}
			if m.score > -proven {
				open++
			}
		}
		if open == 0 || open == 1 && depth > 5*onePly && !s.limits.Steady {
			break
		}
		s.chooseAt(moves, depth)
	}
}

// chooseAt searches the moves to one depth, bringing each new best to the front.
func (s *Searcher) chooseAt(moves []rootMove, depth int) {
	b := &s.boards[0]
	top := slices.MaxFunc(moves, func(a, b rootMove) int { return cmp.Compare(a.urge, b.urge) }).urge
	best, tried := -proven, 0
	for i := range moves {
		m := moves[i]
		if m.score < -proven || best > -hopeless && tried >= 10 && !b.Near.Has(m.cell) {
			continue
		}
		s.play(0, m.cell)
		var score int
		if best == -proven {
			score = s.aspire(depth-onePly, m.score)
		} else {
			score = s.probe(0, depth-onePly, reduction(depth, tried, top-m.urge, true), best-m.whim, proven)
		}
		if s.spent {
			break
		}
		tried++
		m.score = score
		moves[i] = m
		if m.rank() > best {
			best = m.rank()
			copy(moves[1:i+1], moves[:i])
			moves[0] = m
		}
		if score > proven {
			return
		}
	}
	// Moves proven lost go last, the longest resistance first.
	slices.SortStableFunc(moves, func(a, b rootMove) int { return cmp.Compare(min(b.score, -proven), min(a.score, -proven)) })
}

// aspire returns the score of the root move just played, searching first in a
// narrow window round a guess.
func (s *Searcher) aspire(depth, guess int) int {
	alpha, beta := -proven, proven
	width := aspiration
	if depth >= 3*onePly {
		alpha, beta = guess-width, guess+width
	}
	for {
		score := s.reply(0, depth, alpha, beta)
		width *= 3
		switch {
		case s.spent || isProof(score):
			return score
		case score <= alpha:
			alpha = max(score-width, -proven)
		case score >= beta:
			beta = min(score+width, proven)
		default:
			return score
		}
	}
}

// scoreAll deepens the search of every move, the better ones further, until
// the budget is spent or all are proven.
func (s *Searcher) scoreAll(moves []rootMove) {
	for depth, last := 0, s.maxDepth(); depth <= last+4*onePly; depth += onePly {
		for i := range moves {
			m := &moves[i]
			// Taking off whole pairs of plies keeps the scores comparable.
			less := 2 * onePly * min(i/8, 2)
			if m.settled() || depth > 0 && depth <= less {
				continue
			}
			s.play(0, m.cell)
			score := s.aspire(max(depth-less, 0), m.score)
			if s.spent {
				return
			}
			m.score = score
		}
		sortByRank(moves)
	}
}

// hurryNodes is the most that is spent on shortening a win.
const hurryNodes = 20_000

// hurry looks for shorter wins if the first move is one, as the search stops at
// the first proof that it meets. It brings the shortest to the front.
func (s *Searcher) hurry(moves []rootMove) {
	if moves[0].score <= proven {
		return
	}
	s.allowNodes(min(hurryNodes, 200+8*s.nodes))
	defer func() { s.horizon, s.salt = noHorizon, 0 }()
	for depth := 0; depth < 2*proofPlies(moves[0].score)*onePly && proofPlies(moves[0].score) > 3; depth += onePly {
		for i := range moves {
			if moves[i].drawn || moves[i].score < -proven {
				continue
			}
			// Scores found under a horizon hold for it alone.
			s.horizon = proofPlies(moves[0].score) - 2
			s.salt = uint64(s.horizon+s.boards[0].Empty.Len()<<8) * 0xd1342543de82ef95
			s.play(0, moves[i].cell)
			score := s.reply(0, depth, likely, likely+1)
			if s.spent {
				return
			}
			if score > moves[0].score {
				moves[i].score = score
				moves[0], moves[i] = moves[i], moves[0]
			}
		}
	}
}
