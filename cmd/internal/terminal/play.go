package terminal

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"tictactoe/engine"
)

// play is the classic exercise: two players take turns until one of them wins
// or the grid is full.
func play(in io.Reader, out io.Writer) error {
	input := newLineReader(in)
	var grid engine.Grid
	grid.InitGrid()
	if err := grid.DisplayGrid(out); err != nil {
		return err
	}

	for player := engine.X; ; player = player.Other() {
		err := takeTurn(&grid, player, input, out)
		if errors.Is(err, io.EOF) {
			return nil // the players have left
		}
		if err != nil {
			return err
		}
		if err := grid.DisplayGrid(out); err != nil {
			return err
		}

		// The ninth mark can win and fill the grid at once, so the win comes first.
		if grid.IsWin(player) {
			return say(out, "Player %d wins!", player)
		}
		if grid.IsTie() {
			return say(out, "It's a tie!")
		}
	}
}

// takeTurn asks until the player names a free cell, and puts their mark there.
func takeTurn(grid *engine.Grid, player engine.Player, input *lineReader, out io.Writer) error {
	for {
		if err := say(out, "Enter cell for Player %d", player); err != nil {
			return err
		}
		typed, err := input.next()
		if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		if pos, err := strconv.ParseUint(typed, 10, 8); err == nil && grid.Play(player, int(pos)) == nil {
			return nil
		}
		if err := say(out, "Invalid cell"); err != nil {
			return err
		}
	}
}

// say prints a message and a newline.
func say(out io.Writer, format string, args ...any) error {
	_, err := fmt.Fprintf(out, format+"\n", args...)
	return err
}
