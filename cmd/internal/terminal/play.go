package terminal

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"tictactoe/engine"
)

// play is the classic exercise: two players take turns until one of them has a
// line or the grid is full.
func play(in io.Reader, out io.Writer) error {
	lines := newLineReader(in)
	var grid engine.Grid
	grid.InitGrid()
	if err := grid.DisplayGrid(out); err != nil {
		return err
	}

	for player := engine.X; ; player = player.Other() {
		err := takeTurn(&grid, player, lines, out)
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
func takeTurn(grid *engine.Grid, player engine.Player, lines *lineReader, out io.Writer) error {
	for {
		if err := say(out, "Enter cell for Player %d", player); err != nil {
			return err
		}
		line, err := lines.next()
		if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		if pos, err := strconv.ParseUint(line, 10, 8); err == nil && grid.Play(player, int(pos)) == nil {
			return nil
		}
		if err := say(out, "Invalid cell"); err != nil {
			return err
		}
	}
}

// say prints one line.
func say(out io.Writer, format string, args ...any) error {
	_, err := fmt.Fprintf(out, format+"\n", args...)
	return err
}
