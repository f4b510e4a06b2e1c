package advice

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Hint is how much help has been asked for at one position: first a nudge,
// then the move with its reason. The zero Hint is none.
type Hint struct {
	presses int
	reason  *coach.Reason
}

// Pressed returns the hint after one more press of the button.
func (h Hint) Pressed() Hint { return Hint{h.presses + 1, h.reason} }

// Waiting reports whether the computer has yet to give the reason.
func (h Hint) Waiting() bool { return h.presses > 0 && h.reason == nil }

// Answered returns the hint with the computer's reason.
func (h Hint) Answered(reason coach.Reason) Hint { return Hint{h.presses, &reason} }

// Show says and draws as much as has been asked for.
func (h Hint) Show(s *scene.Scene, rules engine.Rules) {
	switch {
	case h.presses == 0:
	case h.reason == nil:
		s.Detail = scene.Notice{Text: text.M("hint.looking")}
	case h.presses == 1:
		s.Detail = scene.Notice{Text: text.Join(Nudge(rules, *h.reason), text.M("hint.again"))}
	default:
		s.Detail = scene.Notice{Text: Move(rules, *h.reason)}
		Suggest(&s.Board, *h.reason)
	}
}

// HintControl is the Hint button.
func HintControl(press scene.Action, enabled bool) scene.Control {
	return scene.Control{Icon: scene.IconHint, Label: text.M("control.hint"), Action: press, Off: !enabled, Key: "h"}
}
