// Package enginetest holds what the engine's tests share: short ways to set up
// a game, and the plainest possible search to check the clever ones against.
package enginetest

import (
	"testing"

	"tictactoe/engine"
)

// Parse reads a game, or fails the test.
func Parse(t testing.TB, text string) engine.Game {
	t.Helper()
	game, err := engine.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// Play makes a move, or fails the test.
func Play(t testing.TB, game engine.Game, cell int) engine.Game {
	t.Helper()
	next, err := game.Play(cell)
	if err != nil {
		t.Fatalf("%v, then %d: %v", game, cell, err)
	}
	return next
}

// Forces reports whether winner can force a win within so many plies.
func Forces(position engine.Position, winner engine.Player, plies int) bool {
	if position.IsOver() || plies <= 0 {
		return position.Result().Winner() == winner
	}
	winnerMoves := position.Turn() == winner
	for _, cell := range position.Legal() {
		if Forces(position.After(cell), winner, plies-1) == winnerMoves {
			return winnerMoves
		}
	}
	return !winnerMoves
}
