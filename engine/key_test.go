package engine_test

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe/engine"
)

// A positionKey stands for a position in comparisons and maps, in every variant. Games
// with equal keys play on alike, and two replays of one game have equal keys.
type positionKey struct {
	position  engine.Position // where == is sound
	vanishing string
}

// keyOf returns the key of the position that the game has reached.
func keyOf(game engine.Game) positionKey {
	position := game.Position()
	if game.Rules() != engine.Vanishing {
		return positionKey{position: position}
	}
	var marks []engine.Player
	for cell := range game.Rules().Cells() {
		marks = append(marks, position.At(cell))
	}
	stood := stoodIn(game)
	now := fmt.Sprint(string(marks), position.Turn(), position.Result(), stood[len(stood)-1])
	slices.Sort(stood) // a repetition depends on which positions stood, not on their order
	return positionKey{vanishing: now + strings.Join(stood, "")}
}

// stoodIn lists the positions of a Vanishing game from its start, each as who
// is to move and the last six moves.
func stoodIn(game engine.Game) []string {
	moves, turn := game.Moves(), game.First()
	var stood []string
	for plies := range len(moves) + 1 {
		stood = append(stood, fmt.Sprint(turn, moves[max(plies-6, 0):plies]))
		turn = turn.Other()
	}
	return stood
}
