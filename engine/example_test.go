package engine_test

import (
	"fmt"
	"os"

	"tictactoe/engine"
)

// The classic exercise: two players take turns until one wins or the grid is full.
func ExampleGrid() {
	var grid engine.Grid
	grid.InitGrid()

	player := engine.X
	for _, pos := range []int{0, 1, 3, 4, 9, 6} {
		if grid.Play(player, pos) != nil {
			fmt.Println("Invalid cell")
			continue // the same player goes again
		}
		if grid.IsWin(player) {
			fmt.Printf("Player %d wins!\n", player)
			break
		}
		if grid.IsTie() {
			fmt.Println("It's a tie!")
			break
		}
		player = player.Other()
	}
	_ = grid.DisplayGrid(os.Stdout)
	// Output:
	// Invalid cell
	// Player 1 wins!
	// -------
	// |X|O| |
	// -------
	// |X|O| |
	// -------
	// |X| | |
	// -------
}

func ExampleGrid_Play() {
	var grid engine.Grid
	fmt.Println(grid.Play(engine.X, 4))
	fmt.Println(grid.Play(engine.O, 4))
	fmt.Println(grid.Play(engine.O, 9))
	// Output:
	// <nil>
	// the cell is taken
	// there is no such cell
}

func ExampleGrid_IsWin() {
	grid, _ := engine.ParseGrid("o x" + " xo" + "x  ")
	fmt.Println(grid.IsHorizontalWinner(engine.X), grid.IsVerticalWinner(engine.X), grid.IsDiagWinner(engine.X))
	fmt.Println(grid.IsWin(engine.X), grid.Lines(engine.X))
	// Output:
	// false false true
	// true [[2 4 6]]
}

func ExampleIsWinner() {
	for _, board := range []string{"o x xox  ", "xxoooxxox", "xxxooo   "} {
		winner, err := engine.IsWinner(board)
		fmt.Printf("%q %v\n", winner, err)
	}
	// Output:
	// 'x' <nil>
	// ' ' <nil>
	// ' ' both players have a line
}

func ExampleGame() {
	game := engine.NewGame(engine.Classic, engine.O)
	game, _ = game.Play(4)
	game, _ = game.Play(0)
	fmt.Println(game, game.Undo(), game.Undo().Redo())
	// Output: classic-o:4.0 classic-o:4 classic-o:4.0
}

func ExampleParseGame() {
	game, _ := engine.ParseGame("misere:0.3.1.4.2")
	fmt.Println(game.Position().Result())

	_, err := engine.ParseGame("classic:4.0.4")
	fmt.Println(err)
	// Output:
	// o
	// move 3 (cell 4): the cell is taken
}
