package inarow

import (
	"math/bits"

	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

// Depth is counted in fractions of a ply, as moves differ in what they cost.
const onePly = 16

var P = [...]int{
	0:  22,  // threatened leaf extension
	1:  77,  // futility per ply
	2:  138, // spread base
	3:  34,  // spread per ply
	4:  5,   // defence cost
	5:  58,  // count base /16
	6:  16,  // gap reduction
	7:  17,  // lmr
	8:  34,  // null margin
	9:  125, // razor base
	10: 210, // razor quad
	11: 11,  // four cost
	12: 11,  // three cost
	13: 91,  // history limit
	14: 48,  // counter bonus
	15: 8,   // no tt move
	16: 52,  // null R
	17: 21,  // count slope
	18: -8,  // futility base
	19: 9,   // pv reduction /16
	20: 45,  // aspiration
	21: 8,   // danger reduction extra
}

// play makes the move on a copy of the board at ply, and returns the copy.
func (s *Searcher) play(ply int, c board.Cell) *board.Board {
	s.count()
	next := &s.boards[uint8(ply+1)]
	*next = s.boards[uint8(ply)]
	s.layout.Play(next, c)
	return next
}

// reply returns the score of the move that was just played at ply.
func (s *Searcher) reply(ply, depth, alpha, beta int) int {
	return backUp(s.search(ply+1, depth, -beta, -alpha))
}

// search returns the score of the board at ply, by fail-soft principal
// variation search. Once the budget is spent, only a proof means anything.
//
// The window always lies within ±proven. So a win always ends the search of a
// position and a loss never does, and a score beyond ±proven is a true proof
// rather than a bound.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	b := &s.boards[uint8(ply)]
	if score := verdict(b); score != 0 {
		if ply+proofPlies(score) > s.horizon {
			return 0
		}
		return score
	}
	if ply+3 > s.horizon || b.Empty.IsEmpty() {
		return 0
	}
	if b.MustBlock() {
		s.play(ply, s.layout.Find(b, b.Turn^1, board.Wins))
		return s.reply(ply, depth, alpha, beta)
	}
	inDanger := b.Threatened()
	if depth <= 0 && (!inDanger || depth <= -P[0]) {
		estimate := s.model.Evaluate(b)
		if estimate < beta {
			if score := s.winByFours(ply, &b.Empty, maxFours); score != 0 {
				return score
			}
		}
		return estimate
	}

	key, first, principal := b.Hash^s.salt, board.None, beta-alpha > 1
	if e := s.table.slot(key); e.key == key && e.bound != 0 {
		score := int(e.score)
		if isProof(score) {
			if ply+proofPlies(score) <= s.horizon {
				return score
			}
		} else if !principal && int(e.depth) >= depth && (score >= beta && e.bound&atLeast != 0 || score <= alpha && e.bound&atMost != 0) {
			return score
		}
		first = e.move
	} else if score := s.winByFours(ply, &b.Empty, maxFours); score != 0 {
		return score
	}

	if !principal && !inDanger {
		estimate := s.model.Evaluate(b)
		if estimate-P[18]-P[1]*depth/onePly >= beta {
			return estimate
		}
		if estimate+P[9]+P[10]*depth*depth/(onePly*onePly) <= alpha && alpha < model.MaxScore {
			return estimate
		}
		if estimate >= beta+P[8] && depth >= 3*onePly && b.Last != board.None && ply < 20 {
			next := &s.boards[uint8(ply+1)]
			*next = *b
			next.Pass()
			if score := s.reply(ply, depth*3/4-P[16], beta-1, beta); score >= beta {
				return min(score, model.MaxScore)
			}
		}
	}

	if first == board.None && depth >= 3*onePly {
		depth -= P[15]
	}
	score, move := s.searchMoves(ply, depth, alpha, beta, first)
	if s.spent {
		return 0
	}
	switch {
	case score >= beta:
		s.table.store(key, score, depth, move, atLeast)
	case score > alpha:
		s.table.store(key, score, depth, move, exactly)
	default:
		s.table.store(key, score, depth, first, atMost)
	}
	return score
}

// searchMoves tries the first move, if there is one, and then the others that
// are promising enough for the depth. It returns the best, with its score.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, first board.Cell) (best int, move board.Cell) {
	b, list := &s.boards[uint8(ply)], &s.lists[uint8(ply)]
	untried, inDanger := s.layout.Replies(b), b.Threatened()
	best, move = 4-won, board.None // what ignoring a threat comes to
	spread := P[2] + P[3]*max(depth, 0)/onePly
	most := (P[5] + P[17]*max(depth, 0)*(depth+3*onePly)/(2*onePly*onePly)) / 16
	listed := false

	for tried := 0; !untried.IsEmpty(); tried++ {
		c, gap := first, 0
		if tried > 0 || !untried.Has(first) {
			if !listed {
				cells := untried
				if !inDanger {
					cells.Intersect(&b.Near)
				}
				s.fill(list, b, &cells, spread)
				listed = true
			}
			// A loss is proven only by trying everything.
			thorough := tried == 0 || best < -proven && (inDanger || depth >= 6*onePly)
			if list.count == 0 {
				if !thorough {
					break
				}
				s.fill(list, b, &untried, 1<<20)
			}
			next := list.next()
			c, gap = next.cell(), list.top-next.urge()
			if !thorough && (tried >= most || gap > spread) {
				break
			}
		}
		untried.Remove(c)
		list.tried[uint8(tried)] = c
		cost := onePly
		switch {
		case b.Fours[b.Turn&1].Has(c):
			cost = P[11]
		case inDanger:
			cost = P[4]
		case s.layout.Makes(b, b.Turn, c, board.OpenThrees):
			cost = P[12]
		}
		s.play(ply, c)

		var score int
		if tried == 0 {
			score = s.reply(ply, depth-cost, alpha, beta)
		} else {
			r := reduction(depth, tried, gap, beta-alpha > 1)
			if inDanger {
				r = r * P[21] / 8
			}
			score = s.probe(ply, depth-cost, r, alpha, beta)
		}
		if s.spent {
			return 0, board.None
		}
		if score > best || move == board.None {
			best, move = max(best, score), c
			if alpha = max(alpha, score); score >= beta {
				s.history.reward(b, c, list.tried[:uint8(tried)], depth)
				return best, move
			}
		}
	}
	if best < -proven && !untried.IsEmpty() {
		best = proofPlies(best) - likely
	}
	return best, move
}

// probe scores a move that is expected to be no better than alpha: first
// cheaply, and in full only if it turns out better.
func (s *Searcher) probe(ply, depth, reduction, alpha, beta int) int {
	score := s.reply(ply, depth-reduction, alpha, alpha+1)
	if score > alpha && score < proven && reduction > 0 && depth > 0 && !s.spent {
		score = s.reply(ply, depth, alpha, alpha+1)
	}
	if score > alpha && score < beta && !s.spent {
		score = s.reply(ply, depth, alpha, beta)
	}
	return score
}

// reduction returns the depth to take from a move that comes late in the
// order, and whose urge is that far below the best.
func reduction(depth, tried, gap int, principal bool) int {
	r := P[7]*bits.Len(uint(tried))*bits.Len(uint(max(depth, 0)/onePly))/6 + gap*P[6]/64
	if principal {
		r = r * P[19] / 16
	}
	return r
}
