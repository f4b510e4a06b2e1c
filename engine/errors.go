package engine

import "errors"

// The reasons for refusing a move. Test for them with [errors.Is].
var (
	ErrOutOfRange = errors.New("there is no such cell")
	ErrOccupied   = errors.New("the cell is taken")
	ErrWrongBoard = errors.New("the cell is not on a small board open to this move")
	ErrGameOver   = errors.New("the game is over")
)

// ErrBothWin is what [IsWinner] reports when X and O each have a line.
var ErrBothWin = errors.New("both players have a line")

var errNoSuchPlayer = errors.New("the player must be 1 (X) or 2 (O)")
