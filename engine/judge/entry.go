package judge

import (
	"errors"
	"sync"

	"tictactoe/engine"
)

// The shape of every board that is judged.
const (
	side  = 3
	cells = side * side
)

// A Verdict is what a board shows.
type Verdict int

// The verdicts. A board without a line is a Tie if it is full.
const (
	XWins Verdict = iota
	OWins
	Tie
	Unfinished
	BothWin
)

// String returns the verdict in the words of the classic exercise, which has
// "No winner" for both Tie and Unfinished.
func (v Verdict) String() string {
	switch v {
	case XWins:
		return "X wins!"
	case OWins:
		return "O wins!"
	case BothWin:
		return "Impossible: " + engine.ErrBothWin.Error()
	}
	return "No winner"
}

// An Entry is one board of the input, something that was meant as one and could
// not be read, or a line that was passed over. Its methods are for those with a Board.
type Entry struct {
	Line   int    // where it starts, from 1
	Text   string // as it was written
	Board  string // nine of x, o and space, row by row
	Fault  Fault  // in place of the Board
	Passed bool   // it is a title or a comment

	Label  string // what stands beside the board, such as a name
	Answer string // the verdict that someone gave it; see [Entry.Check]

	fields []string // its row, in a table
}

// Verdict says who won, whether or not a game could have reached the board.
func (e Entry) Verdict() Verdict {
	known, found := verdicts.Load(e.Board)
	if !found {
		known = e.judge()
		verdicts.Store(e.Board, known)
	}
	return known.(Verdict)
}

// verdicts remembers each board's. There are only 19,683, and a file may have millions.
var verdicts sync.Map

func (e Entry) judge() Verdict {
	winner, err := engine.IsWinner(e.Board)
	switch {
	case errors.Is(err, engine.ErrBothWin):
		return BothWin
	case winner == 'x':
		return XWins
	case winner == 'o':
		return OWins
	}
	if grid := e.grid(); grid.IsTie() {
		return Tie
	}
	return Unfinished
}

// Lines returns the winning lines, X's and then O's, each as its three cells.
func (e Entry) Lines() [][]int {
	grid := e.grid()
	return append(grid.Lines(engine.X), grid.Lines(engine.O)...)
}

// grid returns the board as a Grid: an empty one if it is unreadable.
func (e Entry) grid() engine.Grid {
	grid, _ := engine.ParseGrid(e.Board)
	return grid
}
