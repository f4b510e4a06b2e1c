package session

import (
	"errors"
	"slices"
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// A pointer is the person's hand on whichever board is showing.
type pointer struct {
	cell int // the cursor, which holds the board's one tab stop

	// These last only as long as the position.
	refusal    text.Msg // why the last cell was invalid
	taken      bool     // and whether that was because it has a mark
	previewing bool     // the cell waits for a second touch
	typed      string   // the digits of a cell's number, on a large board
}

// play gives the showing activity a move, if the cell makes one.
func (s *step) play(a activity.Play) {
	s.handle(activity.Touch{})
	game, takesMoves := s.board()
	if !takesMoves {
		return
	}
	before := s.pointer
	s.handle(activity.Dismiss{})
	switch next, err := game.Play(a.Cell); {
	case err != nil:
		s.pointer.refusal, s.pointer.taken = variant.Refusal(game.Position(), a.Cell, err), errors.Is(err, engine.ErrOccupied)
		if s.pointer.refusal.String() == before.refusal.String() {
			s.say(s.Screen().Refusal) // nothing on screen changes, so nothing else is read out
		}
		s.change(func(env *activity.Env) { env.Sound(activity.TuneInvalid) })
	case a.Unsure && !s.Save.Settings.NoConfirm && (!before.previewing || before.cell != a.Cell):
		s.pointer = pointer{cell: a.Cell, previewing: true}
	default:
		s.handle(activity.Move{Next: next})
		s.moved, s.offlineNews = true, false
	}
}

// showPointer lays what the person is doing over what the activity says.
func (s State) showPointer(screen *scene.Screen) {
	game, takesMoves := s.board()
	p := s.pointer
	screen.Cursor = p.cell
	switch {
	case !p.refusal.IsZero():
		screen.Refusal, screen.Detail = text.M("status.not-there"), scene.Notice{Text: p.refusal}
		if p.taken {
			screen.Refusal = text.M("status.taken")
		}
		if !screen.Everyday.IsZero() {
			screen.Refusal, screen.Everyday = text.M("status.invalid"), screen.Refusal
		}
	case p.previewing:
		screen.Detail = scene.Notice{Text: variant.Preview(game.Position(), p.cell)}
		if s.canZoom() && !s.zoomed && len(screen.Board.Regions) == 0 { // with regions there is more to say
			screen.Detail.Text = text.Join(screen.Detail.Text, text.M("move.pinch"))
		}
		cell := &screen.Board.Cells[p.cell]
		cell.Ghost = screen.Board.Turn
		cell.Looks += " ghost preview"
	case p.typed != "" && takesMoves:
		screen.Detail = scene.Remark("move.press-enter", "number", p.typed, "cell", variant.Of(game.Rules()).Cell(p.cell))
	}
}

func (s *step) point(cell int) {
	if cell != s.pointer.cell && cell >= 0 && cell < s.rules().Cells() {
		s.pointer = pointer{cell: cell, refusal: s.pointer.refusal, taken: s.pointer.taken}
	}
}

func (s *step) focus(cell int) {
	s.point(cell)
	s.do(activity.FocusCell{Cell: s.pointer.cell})
}

// typeDigit is a digit from the keyboard. On 3x3 it plays that cell. On a larger
// board the digits add up to a number and move the cursor, and Enter plays.
type typeDigit struct {
	own
	Digit int
}

func (a typeDigit) apply(s *step) {
	if digitsPlay(s.rules()) {
		s.play(activity.Play{Cell: a.Digit})
		return
	}
	cell, _ := strconv.Atoi(s.pointer.typed + strconv.Itoa(a.Digit))
	if cell >= s.rules().Cells() {
		cell = a.Digit
	}
	s.focus(cell)
	s.pointer.typed, s.pointer.refusal = strconv.Itoa(cell), text.Msg{}
}

// moveCursor steps across the board, and stops at its edges.
type moveCursor struct {
	own
	Rows, Cols int
}

func (a moveCursor) apply(s *step) {
	rules := s.rules()
	if s.IsFlipped(rules) {
		a.Rows = -a.Rows
	}
	row := min(max(s.pointer.cell/rules.Width()+a.Rows, 0), rules.Height()-1)
	col := min(max(s.pointer.cell%rules.Width()+a.Cols, 0), rules.Width()-1)
	s.focus(row*rules.Width() + col)
}

// A command is a key that works on any board.
type command int

const (
	jumpToLast  command = iota // moves the cursor to the last move
	jumpToLegal                // moves it to the next cell that may be played
	readBoard                  // says what is on the board
	readRow                    // says what is in the cursor's row
	toggleZoom                 // zooms in or out
)

func (command) Receiver() scene.Receiver { return scene.Shell }

func (c command) apply(s *step) {
	game, _ := s.board()
	position := game.Position()
	switch c {
	case jumpToLast:
		if cell, ok := position.Last(); ok {
			s.focus(cell)
		}
	case jumpToLegal:
		if legal := position.Legal(); len(legal) > 0 {
			next := slices.IndexFunc(legal, func(cell int) bool { return cell > s.pointer.cell })
			s.focus(legal[max(next, 0)]) // after the last comes the first
		}
	case readBoard:
		s.say(text.Join(variant.ReadBoard(position), s.Screen().Status))
	case readRow:
		s.say(variant.ReadRow(position, s.pointer.cell/game.Rules().Width()))
	case toggleZoom:
		Zoom{In: !s.zoomed}.apply(s)
	}
}

// Zoom makes a crowded board larger than its place on the screen, or makes it
// fit again. It holds until the board is of another variant.
type Zoom struct {
	own
	In bool
}

func (a Zoom) apply(s *step) { s.zoomed = a.In && s.canZoom() }

func (s State) canZoom() bool { return variant.Of(s.rules()).HasCoordinates() }

// flip says whether a board of stones has row 1 at the bottom, as Gomocalc and
// renju.net draw it. It lasts as long as the tab.
type flip struct {
	own
	To bool
}

const flipKey = "flipped"

func (a flip) apply(s *step) {
	s.Flipped = a.To
	s.do(activity.KeepInTab{Key: flipKey, Text: strconv.FormatBool(a.To)})
}
