package mcts

import (
	"math"

	"tictactoe/engine/internal/ultimate/bitboard"
)

const (
	// The most that the seed adds to a move's estimate, so that play varies
	// among moves that are about as good. The opening gets more, for there it is
	// cheapest to leave a line that the opponent may have learned by heart.
	openingWhim, laterWhim = 400, 100
	openingMarks           = 8

	// distrust is what an untried move's estimate loses in the final choice.
	distrust = 600
)

// A Candidate is a legal move and what the search makes of it.
type Candidate struct {
	bitboard.Move
	Value Value

	after  bitboard.Board
	visits int
	whim   int
	// appeal decides between moves of the same value. It is the whim plus the
	// value without search: of two draws, the better looking sets more traps.
	appeal int
}

func maxWhim(b *bitboard.Board) uint64 {
	marks := 81
	for board := range 9 {
		marks -= b.Grid(board).Empty().Len()
	}
	if marks < openingMarks {
		return openingWhim
	}
	return laterWhim
}

// merit orders moves for the final choice. An estimate counts for less the
// less it has been tested, but stays within what is proven.
func (c *Candidate) merit() Value {
	if c.Value.IsProven() {
		return c.Value
	}
	expected := int(c.Value) + c.whim - int(distrust/math.Sqrt(float64(c.visits+1)))
	return estimate(expected, c.Value.canWin(), c.Value.canLose())
}

// candidates are the root of the tree. Unlike a node, it may have 81 choices.
type candidates []Candidate

// contender returns the move to try next for finding the best. There is none
// once a move wins or no unproven move could be better, nor once all but one
// lose, unless that one's value is wanted.
func (moves candidates) contender(valueForced bool) *Candidate {
	playable, canLose := 0, true
	for i := range moves {
		value := moves[i].Value
		if value.IsWin() {
			return nil
		}
		if !value.IsLoss() {
			playable++
		}
		canLose = canLose && value.canLose()
	}
	if playable == 1 && !valueForced {
		return nil
	}
	return moves.mostUrgent(canLose)
}

// mostUrgent picks among the unproven moves as a node does, or returns nil.
// Those that cannot win take part only if a draw would be of interest.
func (moves candidates) mostUrgent(forDraw bool) *Candidate {
	visits := 0
	for i := range moves {
		visits += moves[i].visits
	}
	var urgent *Candidate
	scale, highest := curiosity(visits), math.MinInt
	for i := range moves {
		c := &moves[i]
		bid := urgency(c.Value, c.visits, scale) + c.whim
		if bid > highest && !c.Value.IsProven() && (forDraw || c.Value.canWin()) {
			urgent, highest = c, bid
		}
	}
	return urgent
}

// leastTried picks the unproven move with the fewest visits, or returns nil.
func (moves candidates) leastTried() *Candidate {
	var least *Candidate
	for i := range moves {
		if c := &moves[i]; !c.Value.IsProven() && (least == nil || c.visits < least.visits) {
			least = c
		}
	}
	return least
}
