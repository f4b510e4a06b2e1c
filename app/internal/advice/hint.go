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
	if !h.Asked() {
		return
	}
	if s.Detail = scene.Remark("hint.looking"); h.Waiting() {
		return
	}
	rules, reason := p.Rules(), *h.reason
	s.Learn = course.Link(rules, reason.Kind)
	if h.Told() {
		s.Detail.Text = Move(rules, reason)
		factsOf(rules, reason).drawAdvised(&s.Board)
		return
	}
	nudge := Nudge(rules, reason)
	if nudge.IsZero() {
		nudge = text.M("hint.look")
	}
	s.Detail.Text = text.Join(nudge, text.M("hint.again"))
	factsOf(rules, reason).point(&s.Board, p)
}

// HintControl is the Hint button.
func HintControl(press scene.Action, enabled bool) scene.Control {
	return scene.IconHint.Press("control.hint", press).OnKey("h").OffIf(!enabled)
}

// AskHint is the question whose answer is a Hint's reason.
func AskHint(g engine.Game) worker.Question {
	return worker.Question{Task: worker.Hint, Game: g.String(), Time: hintTime}
}
