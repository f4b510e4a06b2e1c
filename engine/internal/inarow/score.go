package inarow

import (
	"math"

	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

// A score is the worth of a position to the side to move. Beyond ±proven lie
// the proofs: won-n is a win within n plies, and n-won a loss within n. Beyond
// ±hopeless, likely-n and n-likely say the same of the moves that were tried,
// which proves nothing. The rest are the model's estimates.
const (
	hopeless = 2500
	likely   = 3000
	proven   = 4000
	won      = 5000
)

func isProof(score int) bool { return score > proven || score < -proven }

// proofPlies returns the length of a proof.
func proofPlies(score int) int { return won - max(score, -score) }

// backUp turns the score of a position into that of the move which led to it.
func backUp(score int) int {
	switch {
	case score > hopeless:
		return 1 - score
	case score < -hopeless:
		return -1 - score
	}
	return -score
}

// expectation turns an estimate into an expected result between -1 and 1.
func expectation(score int) float64 { return math.Tanh(float64(score) / (2 * model.ScoreScale)) }

// verdict returns the score of a position that its threats alone decide, else 0.
func verdict(b *board.Board) int {
	mine, theirs := b.Threats[b.Turn&1], b.Threats[^b.Turn&1]
	switch {
	case mine&board.Wins != 0:
		return won - 1
	case theirs&board.Wins > 1:
		return 2 - won
	case theirs&board.Wins != 0:
		return 0
	case mine&board.DoubleFours != 0:
		return won - 3
	case mine&board.DoubleThrees != 0 && theirs&board.Fours == 0:
		// One mark cannot stop both lines, and there is no four to gain time with.
		return won - 5
	}
	return 0
}
