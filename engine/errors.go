package engine

import (
	"errors"
	"fmt"
	"strings"
)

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

// An InputError says why [InARow], [ParseRules] or [ParseGame] refused its
// input. The fields let a program word it in any language; find it with
// [errors.As].
type InputError struct {
	Fault            Fault
	Text             string // the start of what could not be read
	Width, Height, K int
	Limit            int // in bytes
	Move             int // counted from 1
	Cell             int
	Err              error // why [Position.Play] refused the move
}

// A Fault is one kind of [InputError].
type Fault int

// The faults, with the fields that each one sets.
const (
	UnknownRules Fault = iota + 1 // Text
	BadSize                       // Width, Height, K
	BadK                          // Width, Height, K
	TooLong                       // Limit
	NotACell                      // Move, Text; Err too, for coordinates that are off the board
	IllegalMove                   // Move, Cell, Err
)

// Error words the fault in English.
func (e *InputError) Error() string {
	switch e.Fault {
	case UnknownRules:
		var names []string
		for _, rules := range Variants() {
			names = append(names, rules.String())
		}
		return fmt.Sprintf("unknown rules %q: use %s or a size such as 4x4k4", e.Text, strings.Join(names, ", "))
	case BadSize:
		return fmt.Sprintf("a board is %d to %d cells each way, not %dx%d", MinSide, MaxSide, e.Width, e.Height)
	case BadK:
		return fmt.Sprintf("a line on %dx%d is %d to %d cells long, not %d", e.Width, e.Height, MinSide, max(e.Width, e.Height), e.K)
	case TooLong:
		return fmt.Sprintf("the game is too long: it may have %d moves in %d characters", MaxMoves, e.Limit)
	case NotACell:
		if e.Err != nil {
			return fmt.Sprintf("move %d (%s): %v", e.Move, e.Text, e.Err)
		}
		return fmt.Sprintf("move %d: %q is not a cell number", e.Move, e.Text)
	}
	return fmt.Sprintf("move %d (cell %d): %v", e.Move, e.Cell, e.Err)
}

// Unwrap returns Err, so that [errors.Is] finds why a move was refused.
func (e *InputError) Unwrap() error { return e.Err }
