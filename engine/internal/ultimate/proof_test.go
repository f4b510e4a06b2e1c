package ultimate

import (
	"math/rand/v2"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// mate is the exact value of a move that wins at once. Each further ply takes
// one off, a loss is the negative, and a draw is zero.
const mate = 100

// exactly values a move by plain alpha-beta on engine.Position, to the end of
// the game. The answer is exact if it lies between low and high.
func exactly(position engine.Position, cell, ply, low, high int) int {
	next, _ := position.Play(cell)
	switch next.Result() {
	case engine.Tie:
		return 0
	case engine.XWins, engine.OWins:
		return mate - ply
	}
	for _, reply := range next.Legal() {
		if high = min(high, -exactly(next, reply, ply+1, -high, -low)); high <= low {
			break
		}
	}
	return high
}

// endgame returns an unfinished random game with about so many cells left to play on.
func endgame(t *testing.T, cells int, random *rand.Rand) engine.Game {
	t.Helper()
	for {
		game := randomGame(t, random)
		for plies := 30; plies < game.Len(); plies++ {
			if game := game.Seek(plies); playableCells(game.Position()) <= cells {
				return game
			}
		}
	}
}

func playableCells(position engine.Position) int {
	count := 0
	for cell := range engine.Ultimate.Cells() {
		board, _ := engine.SplitCell(cell)
		if position.At(cell) == engine.Nobody && position.BoardResult(board) == engine.Playing {
			count++
		}
	}
	return count
}

// holds reports whether a move's proof agrees with its exact value. A proof
// may be longer than the best play, but never shorter.
func holds(move search.Move, exact int) bool {
	switch move.Proof {
	case search.Win:
		return exact > 0 && move.Plies%2 == 1 && move.Plies > mate-exact && move.Score == 1
	case search.Loss:
		return exact < 0 && move.Plies%2 == 0 && move.Plies > mate+exact && move.Score == -1
	case search.Draw:
		return exact == 0 && move.Plies == 0 && move.Score == 0
	}
	return move.Plies == 0
}

func TestProofsAgreeWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	cramped, roomy := New(), New() // the first one's table stays tiny, and overflows
	proofs := map[search.Proof]int{}
	for range 300 {
		game := endgame(t, 8+random.IntN(6), random)
		exact := map[int]int{}
		for _, cell := range game.Position().Legal() {
			exact[cell] = exactly(game.Position(), cell, 0, -mate, mate)
		}

		var moves []search.Move
		for _, nodes := range []int{1, 10, 50, 250} {
			limits := search.Limits{Seed: random.Uint64(), Nodes: nodes}
			moves = append(moves, cramped.Best(game, limits))
			moves = append(moves, cramped.Analyze(game, limits)...)
		}
		for _, move := range roomy.Analyze(game, search.Limits{Nodes: 1e6}) {
			moves = append(moves, move)
			proofs[move.Proof]++
		}
		for _, move := range moves {
			if !holds(move, exact[move.Cell]) {
				t.Fatalf("%v: %+v, but the exact value is %d", game, move, exact[move.Cell])
			}
		}
	}
	if proofs[search.Unknown] > 0 || min(proofs[search.Win], proofs[search.Draw], proofs[search.Loss]) < 100 {
		t.Errorf("want every move proven, and many of each kind; got %v", proofs)
	}
}
