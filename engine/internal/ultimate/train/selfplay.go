package main

import (
	"math/rand/v2"

	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/mcts"
	"tictactoe/engine/internal/ultimate/network"
)

const (
	// Random moves vary the games, and show the network the bad positions
	// that a search has to judge as well as the good ones.
	maxRandomOpening = 8
	randomMoveOdds   = 10

	// hindsight is the share of a position's value that comes from the next
	// position's, and so from the rest of the game: the lambda of TD(lambda).
	hindsight = 0.7
)

// A sample is a position and the mover's expected result.
type sample struct {
	board bitboard.Board
	value float32
}

// needsEstimate reports whether a search would ask the network about a position.
func needsEstimate(b *bitboard.Board) bool {
	return !b.Lost() && b.Winners() == 0 && (b.CanWin() || b.CanLose())
}

// playOut makes the first samples, with no network: the positions of random
// games, valued by a few playouts each.
func playOut(count int, random *rand.PCG) []sample {
	const playouts = 4
	var samples []sample
	for len(samples) < count {
		for b := bitboard.Start(); needsEstimate(&b); {
			total := 0
			for range playouts {
				scratch := b
				total += scratch.Playout(random)
			}
			samples = append(samples, sample{b, float32(total) / playouts})
			move := b.RandomMove(random)
			b.Play(move.Board, move.Square)
		}
	}
	return samples
}

// selfPlay makes samples from games that the search plays against itself.
func selfPlay(weights *network.Weights, count, nodes int, random *rand.PCG) []sample {
	tree := mcts.New(weights)
	samples := make([]sample, 0, count+81)
	for len(samples) < count {
		samples = append(samples, playGame(tree, nodes, random)...)
	}
	return samples
}

func playGame(tree *mcts.Tree, nodes int, random *rand.PCG) []sample {
	var (
		game     []sample
		followed []bool // whether the next position says more about this one
	)
	opening := int(random.Uint64() % (maxRandomOpening + 1))
	for b := bitboard.Start(); needsEstimate(&b); {
		best := tree.Best(&b, search.Limits{Seed: random.Uint64(), Nodes: nodes})
		move := best.Move
		if len(game) < opening || random.Uint64()%randomMoveOdds == 0 {
			move = b.RandomMove(random)
		}
		game = append(game, sample{b, float32(best.Value.Score())})
		followed = append(followed, move == best.Move && !best.Value.IsProven())
		b.Play(move.Board, move.Square)
	}
	for i := len(game) - 2; i >= 0; i-- {
		if followed[i] {
			game[i].value += hindsight * (-game[i+1].value - game[i].value)
		}
	}
	return game
}
