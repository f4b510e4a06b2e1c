package inarow

import (
	"math/bits"

	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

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
// variation search. Once the budget is spent, the score means nothing.
//
// The window always lies within ±proven. So a win always ends the search of a
// position and a loss never does, and a score beyond ±proven is a true proof
// rather than a bound.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	b := &s.boards[uint8(ply)]
	switch score := verdict(b); {
	case score != 0 && ply+proofPlies(score) <= s.horizon:
		return score
	case score != 0 || ply+3 > s.horizon || b.Empty.IsEmpty():
		return 0
	case b.MustBlock():
		s.play(ply, s.layout.Block(b))
		return s.reply(ply, depth, alpha, beta)
	case depth <= 0 && !b.Threatened() || depth <= -threatOvertime:
		return s.leaf(ply, beta)
	}

	key, first, principal := b.Hash^s.salt, board.None, beta-alpha > 1
	if e := s.table.slot(key); e.key == key && e.bound != 0 {
		score := int(e.score)
		if isProof(score) && ply+proofPlies(score) <= s.horizon || !principal && e.settles(depth, alpha, beta) {
			return score
		}
		first = e.move
	} else if score := s.winByFours(ply, &b.Empty, maxFours); score != 0 {
		return score
	}
	if !principal && !b.Threatened() {
		if score, ok := s.shortCut(ply, depth, beta); ok {
			return score
		}
	}

	if first == board.None && depth >= 3*onePly {
		depth -= noMovePenalty
	}
	score, move := s.searchMoves(ply, depth, alpha, beta, first)
	switch {
	case s.spent:
	case score >= beta:
		s.table.store(key, score, depth, move, atLeast)
	case score > alpha:
		s.table.store(key, score, depth, move, exactly)
	default:
		s.table.store(key, score, depth, first, atMost)
	}
	return score
}

// leaf scores a position where the depth has run out.
func (s *Searcher) leaf(ply, beta int) int {
	b := &s.boards[uint8(ply)]
	estimate := s.model.Evaluate(b)
	if estimate < beta {
		if score := s.winByFours(ply, &b.Empty, maxFours); score != 0 {
			return score
		}
	}
	return estimate
}

// shortCut guesses, without trying moves, on which side of beta a calm position
// lies. Its score is never a proof.
func (s *Searcher) shortCut(ply, depth, beta int) (score int, ok bool) {
	b := &s.boards[uint8(ply)]
	estimate := s.model.Evaluate(b)
	switch {
	case estimate-surplusPerPly*depth/onePly >= beta:
		return estimate, true
	case estimate+deficitBase+deficitPerPly*depth*depth/(onePly*onePly) < beta:
		// Where only a win will do, the estimate says nothing.
		return estimate, beta <= model.MaxScore
	case estimate >= beta+passMargin && depth >= 3*onePly && b.Last != board.None && ply < maxPassPly:
		next := &s.boards[uint8(ply+1)]
		*next = *b
		next.Pass()
		score = s.reply(ply, depth*3/4-passReduction, beta-1, beta)
		return min(score, model.MaxScore), score >= beta
	}
	return 0, false
}

// searchMoves tries the first move, if there is one, and then the others that
// are promising enough for the depth. It returns the best, with its score.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, first board.Cell) (best int, move board.Cell) {
	b, list := &s.boards[uint8(ply)], &s.lists[uint8(ply)]
	untried, listed := s.layout.Replies(b), false
	spread, width := breadth(depth)
	best, move = 4-won, board.None // what ignoring a threat comes to

	for tried := 0; !untried.IsEmpty(); tried++ {
		c, gap := first, 0
		if tried > 0 || !untried.Has(first) {
			if !listed {
				s.fill(list, b, worthListing(b, untried), spread)
				listed = true
			}
			// A loss is proven only by trying everything.
			thorough := tried == 0 || best < -proven && (b.Threatened() || depth >= thoroughDepth)
			if list.count == 0 {
				if !thorough {
					break
				}
				s.fill(list, b, untried, anySpread)
			}
			next := list.next()
			c, gap = next.cell(), list.top-next.urge()
			if !thorough && (tried >= width || gap > spread) {
				break
			}
		}
		untried.Remove(c)
		list.tried[uint8(tried)] = c
		s.play(ply, c)

		var score int
		if left := depth - s.cost(b, c); tried == 0 {
			score = s.reply(ply, left, alpha, beta)
		} else {
			score = s.probe(ply, left, reduction(depth, tried, gap, beta-alpha > 1), alpha, beta)
		}
		if s.spent {
			return 0, board.None
		}
		if score > best {
			best, move, alpha = score, c, max(alpha, score)
		}
		if score >= beta {
			s.history.reward(b, c, list.tried[:uint8(tried)], depth)
			break
		}
	}
	if best < -proven && !untried.IsEmpty() {
		best = proofPlies(best) - likely
	}
	return best, move
}

// cost returns the depth that a move uses up.
func (s *Searcher) cost(b *board.Board, c board.Cell) int {
	switch {
	case b.Fours[b.Turn&1].Has(c):
		return fourCost
	case b.Threatened():
		return defenceCost
	case s.layout.Makes(b, b.Turn, c, board.OpenThrees):
		return threeCost
	}
	return onePly
}

// breadth says which moves are worth trying at a depth: those whose urge is
// within spread of the best, and no more than width of them.
func breadth(depth int) (spread, width int) {
	depth = max(depth, 0)
	return spreadBase + spreadPerPly*depth/onePly, (widthBase + widthGrowth*depth*(depth+3*onePly)/(2*onePly*onePly)) / 16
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
	r := lateWeight*bits.Len(uint(tried))*bits.Len(uint(max(depth, 0)/onePly))/6 + gap*gapWeight/64
	if principal {
		r = r * principalShare / 16
	}
	return r
}
