package session

import (
	"strconv"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A moment is what lasts only as long as the same position is on the board.
type moment struct {
	refusal    string // why the last cell was invalid
	previewing bool   // the Cursor's cell waits for a second touch
	typed      string // the digits of a cell's number, on a large board

	hintStage hintStage
	hint      *coach.Reason
	values    []coach.Value
}

// Play chooses a cell.
type Play struct {
	Cell int
	// Unsure is a touch on a cell smaller than a fingertip. It only previews
	// the move, unless that cell is previewed already.
	Unsure bool
}

func (a Play) apply(s *step) {
	s.takeBackWrongTry()
	if !s.takesMoves() {
		return
	}
	game := s.shown()
	next, err := game.Play(a.Cell)
	confirmed := !a.Unsure || s.moment.previewing && s.Cursor == a.Cell
	s.moment.previewing, s.moment.typed = false, ""
	if err != nil {
		s.refuse(words.Refusal(game, a.Cell, err))
		return
	}
	s.moment.refusal, s.Notice = "", Notice{}
	switch {
	case !confirmed:
		s.Cursor, s.moment.previewing = a.Cell, true
	case s.Page == link.Puzzle:
		s.tryInPuzzle(next)
	case s.Review.Open:
		s.tryInReview(next)
	default:
		s.playOnTable(next)
	}
}

func (s *step) refuse(why string) {
	if why == s.moment.refusal {
		s.say(words.InvalidCell) // nothing on screen changes, so nothing else is read out
	}
	s.moment.refusal, s.Notice = why, Notice{}
	s.sound(TuneInvalid)
}

// takeBackWrongTry lets a person who got a puzzle or a review wrong simply
// choose another cell.
func (s *step) takeBackWrongTry() {
	switch {
	case s.Page == link.Puzzle && s.Puzzles.Phase == PuzzleWrong:
		s.Puzzles.game, s.Puzzles.Phase = s.Puzzles.game.Undo(), PuzzleOpen
	case s.Page == link.Play && s.Review.Phase == ReviewWrong:
		s.Review.Phase = ReviewTrying
	}
}

// Type is a digit from the keyboard. On 3x3 it plays that cell. On a larger
// board the digits add up to a number and move the cursor, and Enter plays.
type Type struct{ Digit int }

func (a Type) apply(s *step) {
	cells := s.Rules().Cells()
	if cells == engine.Classic.Cells() {
		Play{Cell: a.Digit}.apply(s)
		return
	}
	cell, _ := strconv.Atoi(s.moment.typed + strconv.Itoa(a.Digit))
	if cell >= cells {
		cell = a.Digit
	}
	s.focus(cell)
	s.moment.typed, s.moment.refusal = strconv.Itoa(cell), ""
}

// Point reports that a cell has taken the keyboard focus.
type Point struct{ Cell int }

func (a Point) apply(s *step) { s.point(a.Cell) }

func (s *step) point(cell int) {
	if cell != s.Cursor && cell >= 0 && cell < s.Rules().Cells() {
		s.Cursor, s.moment.previewing, s.moment.typed = cell, false, ""
	}
}

func (s *step) focus(cell int) {
	s.point(cell)
	s.do(FocusCell{s.Cursor})
}

// MoveCursor steps across the board, and stops at its edges.
type MoveCursor struct{ Rows, Cols int }

func (a MoveCursor) apply(s *step) {
	rules := s.Rules()
	row := min(max(s.Cursor/rules.Width()+a.Rows, 0), rules.Height()-1)
	col := min(max(s.Cursor%rules.Width()+a.Cols, 0), rules.Width()-1)
	s.focus(row*rules.Width() + col)
}

// JumpToLast moves the cursor to the last move.
type JumpToLast struct{}

func (JumpToLast) apply(s *step) {
	if cell, ok := s.shown().Position().Last(); ok {
		s.focus(cell)
	}
}

// JumpToLegal moves the cursor to the next cell that may be played.
type JumpToLegal struct{}

func (JumpToLegal) apply(s *step) {
	legal := s.shown().Position().Legal()
	for _, cell := range legal {
		if cell > s.Cursor {
			s.focus(cell)
			return
		}
	}
	if len(legal) > 0 {
		s.focus(legal[0])
	}
}

// ReadBoard says what is on the board.
type ReadBoard struct{}

func (ReadBoard) apply(s *step) { s.say(words.Board(s.shown().Position()) + " " + s.Scene().Status) }

// ReadRow says what is in the cursor's row.
type ReadRow struct{}

func (ReadRow) apply(s *step) {
	position := s.shown().Position()
	s.say(words.Row(position, s.Cursor/position.Rules().Width()))
}

type hintStage int

const (
	noHint hintStage = iota
	nudged
	advised
)

// Hint gives a nudge the first time, and the move with its reason the second.
type Hint struct{}

func (Hint) apply(s *step) {
	if s.CanHint() {
		s.moment = moment{hintStage: min(s.moment.hintStage+1, advised), hint: s.moment.hint, values: s.moment.values}
		s.Notice = Notice{}
	}
}

// CanHint reports whether there is a move to give a hint for.
func (s State) CanHint() bool { return s.takesMoves() && (s.Page == link.Puzzle || !s.Review.Open) }
