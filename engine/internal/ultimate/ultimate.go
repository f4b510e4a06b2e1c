package ultimate

import (
	_ "embed" // for the weights

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/mcts"
	"tictactoe/engine/internal/ultimate/network"
)

//go:embed weights.bin
var encodedWeights []byte

type searcher struct{ tree *mcts.Tree }

// New returns a Searcher for Ultimate. One node of its budget is one position
// added to the tree, with all its moves estimated.
func New() search.Searcher {
	weights, err := network.Decode(encodedWeights)
	if err != nil {
		panic("ultimate: weights.bin needs training again: " + err.Error())
	}
	return searcher{mcts.New(weights)}
}

// Best chooses a move. Whatever the budget, it wins at once if it can, and
// does not let the opponent win at once if it can help it.
func (s searcher) Best(game engine.Game, limits search.Limits) search.Move {
	return report(s.tree.Best(boardOf(game), limits))
}

// Analyze reports on every legal move, the best first.
func (s searcher) Analyze(game engine.Game, limits search.Limits) (moves []search.Move) {
	for _, candidate := range s.tree.Analyze(boardOf(game), limits) {
		moves = append(moves, report(candidate))
	}
	return moves
}

// boardOf replays a game. Who started does not matter to the fast board.
func boardOf(game engine.Game) *bitboard.Board {
	board := bitboard.Start()
	for _, cell := range game.Moves() {
		board.Play(engine.SplitCell(cell))
	}
	return &board
}

func report(c mcts.Candidate) search.Move {
	move := search.Move{Cell: engine.JoinCell(c.Board, c.Square), Plies: c.Value.Plies(), Score: c.Value.Score()}
	switch {
	case c.Value.IsWin():
		move.Proof = search.Win
	case c.Value.IsLoss():
		move.Proof = search.Loss
	case c.Value.IsProven():
		move.Proof = search.Draw
	}
	return move
}
