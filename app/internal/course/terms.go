package course

import (
	"slices"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Link leads to the lesson that teaches what the coach calls that kind of move.
// It is the zero Control if the kind needs no teaching. A variant without a
// lesson of its own on it borrows Classic's, or Five in a row's for longer lines.
func Link(rules engine.Rules, kind coach.Kind) scene.Control {
	borrowed := classic
	if rules.K() > classic.Rules.K() {
		borrowed = fiveInARow
	}
	for _, lesson := range slices.Concat(Of(rules), borrowed.Lessons) {
		if slices.Contains(lesson.Teaches, kind) {
			return scene.Control{Icon: scene.IconLearn, Label: text.M("lesson.link", "lesson", lesson.Title()), Link: lesson.Link().String()}
		}
	}
	return scene.Control{}
}

// Link opens the lesson.
func (l Lesson) Link() link.Link { return link.Link{Page: link.Lesson, Name: l.Name} }
