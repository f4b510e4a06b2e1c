package engine_test

import (
	"fmt"

	"tictactoe/engine"
)

// minimax returns the player's best cell and its score if both play perfectly:
// 1 for a win, 0 for a tie and -1 for a loss. A finished game has no best cell.
func minimax(grid engine.Grid, player engine.Player) (best, score int) {
	if grid.IsWin(player.Other()) {
		return -1, -1 // the last move won
	}
	if grid.IsTie() {
		return -1, 0
	}
	score = -2 // worse than any move
	for cell := range 9 {
		next := grid // a copy, so there is nothing to undo
		if next.Play(player, cell) != nil {
			continue // the cell is taken
		}
		// What is good for the opponent is just as bad for the player.
		if _, theirs := minimax(next, player.Other()); -theirs > score {
			best, score = cell, -theirs
		}
	}
	return best, score
}

// A perfect player: try every move, and every answer to it, to the end of the game.
func Example_minimax() {
	var empty engine.Grid
	fmt.Println(minimax(empty, engine.X)) // a tie, from cell 0 as from any other

	corner, _ := engine.ParseGrid("x  " + "   " + "   ")
	fmt.Println(minimax(corner, engine.O)) // only the centre saves O

	slip, _ := engine.ParseGrid("xo " + "   " + "   ")
	fmt.Println(minimax(slip, engine.X)) // now X can win
	// Output:
	// 0 0
	// 4 0
	// 3 1
}
