package session

import (
	"strings"
	"unicode/utf8"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/engine"
)

// zeros are the first digits of the scripts whose keyboards have their own.
const zeros = "٠۰०০０"

// latin returns the key's name in lower case. For a layout without Latin letters
// or plain digits, it is the one that a US keyboard has in that place.
func latin(k scene.Key) string {
	typed, size := utf8.DecodeRuneInString(k.Name)
	for _, zero := range zeros {
		if typed >= zero && typed <= zero+9 {
			return string('0' + typed - zero)
		}
	}
	letter, isLetter := strings.CutPrefix(k.Code, "Key")
	digit, isDigit := strings.CutPrefix(k.Code, "Digit")
	switch {
	case typed == '؟':
		return "?"
	case isLetter && size > 1:
		return strings.ToLower(letter)
	case isDigit && !k.Shift && (typed < '0' || typed > '9'): // AZERTY's digits need Shift
		return digit
	}
	return strings.ToLower(k.Name)
}

var cursorSteps = map[string]moveCursor{
	"arrowup": {Rows: -1}, "arrowdown": {Rows: 1}, "arrowleft": {Cols: -1}, "arrowright": {Cols: 1},
	"home": {Cols: -engine.MaxSide}, "end": {Cols: engine.MaxSide},
}

var boardKeys = map[string]scene.Action{"b": readBoard, "r": readRow, "l": jumpToLast, "j": jumpToLegal, "z": toggleZoom, "?": activity.HelpDialog}

// ForKey returns what a key does now, or nil to leave it to the browser.
func (s State) ForKey(key scene.Key) scene.Action {
	if key.Held && key.Name == "Enter" {
		return Refresh{} // the browser would press a button again and again: Undo, or one that has just taken the focus
	}
	if !s.hasBoard() || s.dialog != activity.NoDialog {
		return nil
	}
	name := latin(key)
	switch step, isStep := cursorSteps[name]; {
	case s.Device.Embedded && (key.Control || strings.Trim(name, "?uyh") == ""): // it has no help, Undo or Hint
		return nil
	case key.Control && name == "z" && !key.Shift:
		return s.press("u", key.Held)
	case key.Control && (name == "z" || name == "y"):
		return s.press("y", key.Held)
	case key.Control:
		return nil
	case isStep && key.OnBoard:
		return step
	case isStep || key.Idle && (name == "enter" || name == " "):
		return moveCursor{} // the first press only brings the focus to the board
	case len(name) == 1 && s.Save.Settings.NoShortcuts:
		return nil
	case len(name) == 1 && name[0] >= '0' && name[0] <= '9':
		return typeDigit{Digit: int(name[0] - '0')}
	case boardKeys[name] != nil:
		return boardKeys[name]
	}
	return s.press(name, key.Held)
}

// press returns the action of the control that has that shortcut, if there is one.
func (s State) press(shortcut string, held bool) scene.Action {
	for _, control := range s.showing().Scene(s.World).Controls {
		if control.Key != "" && control.Key == shortcut {
			if held && !control.Repeats {
				return Refresh{}
			}
			return control.Action
		}
	}
	return nil
}
