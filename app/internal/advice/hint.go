package advice

import (
	"time"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// hintTime is how long the computer may think. Exact answers come sooner.
const hintTime = 700 * time.Millisecond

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

// Asked reports whether the button has been pressed.
func (h Hint) Asked() bool { return h.presses > 0 }

// Told reports whether the move itself has been asked for.
func (h Hint) Told() bool { return h.presses > 1 }

// Answered returns the hint with the computer's reason.
func (h Hint) Answered(reason coach.Reason) Hint { return Hint{h.presses, &reason} }

// Show says and draws as much as has been asked for.
func (h Hint) Show(s *scene.Scene, p engine.Position) {
	switch {
	case h.presses == 0:
	case h.reason == nil:
		s.Detail = scene.Notice{Text: text.M("hint.looking")}
	case h.presses == 1:
		nudge := Nudge(p.Rules(), *h.reason)
		if nudge.IsZero() {
			nudge = text.M("hint.look")
		}
		s.Detail = scene.Notice{Text: text.Join(nudge, text.M("hint.again"))}
		s.Learn = course.Link(p.Rules(), h.reason.Kind)
		point(&s.Board, p, *h.reason)
	default:
		s.Detail = scene.Notice{Text: Move(p.Rules(), *h.reason)}
		s.Learn = course.Link(p.Rules(), h.reason.Kind)
		suggest(&s.Board, p.Rules(), *h.reason)
	}
}

// HintControl is the Hint button.
func HintControl(press scene.Action, enabled bool) scene.Control {
	return scene.Control{Icon: scene.IconHint, Label: text.M("control.hint"), Action: press, Off: !enabled, Key: "h"}
}

// AskHint is the question whose answer is a Hint's reason.
func AskHint(g engine.Game) worker.Question {
	return worker.Question{Task: worker.Hint, Game: g.String(), Time: hintTime}
}
