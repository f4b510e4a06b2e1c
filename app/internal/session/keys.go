package session

import (
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// A Key is a key press outside any text field.
type Key struct {
	Name    string // as the browser names it: "a", "7", "ArrowUp"
	Control bool   // or Command
	Shift   bool
	OnBoard bool // a cell has the focus
	Idle    bool // nothing has the focus
}

// ForKey returns what a key does now, or nil to leave it to the browser.
func (s State) ForKey(key Key) Action {
	if s.Dialog != NoDialog || s.Page != link.Play && s.Page != link.Puzzle {
		return nil
	}
	name := strings.ToLower(key.Name)
	if key.Control {
		switch {
		case name == "z" && !key.Shift:
			return s.forCommand("u")
		case name == "z" || name == "y":
			return s.forCommand("y")
		}
		return nil
	}
	if len(name) == 1 && name[0] >= '0' && name[0] <= '9' {
		return Type{int(name[0] - '0')}
	}
	if step, isStep := cursorStep(name); isStep {
		if !key.OnBoard {
			return MoveCursor{} // the first press only brings the focus to the board
		}
		return step
	}
	if key.Idle && (name == "enter" || name == " ") {
		return MoveCursor{}
	}
	return s.forCommand(name)
}

func cursorStep(name string) (MoveCursor, bool) {
	switch name {
	case "arrowup":
		return MoveCursor{Rows: -1}, true
	case "arrowdown":
		return MoveCursor{Rows: 1}, true
	case "arrowleft":
		return MoveCursor{Cols: -1}, true
	case "arrowright":
		return MoveCursor{Cols: 1}, true
	case "home":
		return MoveCursor{Cols: -engine.MaxSide}, true
	case "end":
		return MoveCursor{Cols: engine.MaxSide}, true
	}
	return MoveCursor{}, false
}

func (s State) forCommand(name string) Action {
	switch name {
	case "b":
		return ReadBoard{}
	case "r":
		return ReadRow{}
	case "l":
		return JumpToLast{}
	case "j":
		return JumpToLegal{}
	case "h":
		return Hint{}
	case "?":
		return Open{HelpDialog}
	}
	switch {
	case s.Page == link.Puzzle:
		return map[string]Action{"u": RestartPuzzle{}}[name]
	case s.Review.Open:
		return map[string]Action{"u": StepReview{-1}, "y": StepReview{1}, "escape": CloseReview{}}[name]
	}
	return map[string]Action{"u": Undo{}, "y": Redo{}, "n": NewGame{}}[name]
}
