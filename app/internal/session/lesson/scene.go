package lesson

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Scene is the step's sentence above its board, and the verdict on a move below.
func (l Lesson) Scene(w activity.World) scene.Scene {
	step := l.current
	s := progress.PageOffLearn(l.lesson.Title(), l.game.Rules())
	s.Strip = scene.Steps{Text: l.stepNumber(), Done: progress.StepsDone(w.Save, l.lesson), Current: l.step}
	s.Status, s.Detail.Text, s.Controls = step.Sentence(), l.verdict, l.controls(w)
	s.Board = variant.Board(l.game.Position(), l.TakesMoves())
	variant.ShowAges(&s.Board, l.game)

	switch l.phase {
	case open:
		if l.hinted {
			advice.Suggest(&s.Board, step.Answers[0], engine.X)
		}
		draw(&s.Board, step.Shapes())
	case waiting:
	case wrong:
		if s.Board.Shapes.Dangers = l.why.Lines; l.game.Turn() == engine.O && !s.Board.Over {
			draw(&s.Board, step.Shapes()) // O had no answer to show, so show what was meant
		}
		if step.Goal != course.HoldPerfect { // where the mistake came earlier
			s.Board.Cells[l.tried].Is("mistake", text.M("cell.mistake"))
		}
	case right:
		s.Board.Shapes.Lines, s.Board.Ending = l.why.Lines, scene.Solved
	}
	return s
}

// draw puts a step's drawing on its board, and in the names of its cells.
func draw(b *scene.Board, shapes []course.Shape) {
	for _, shape := range shapes {
		lines, frames, look, name := &b.Shapes.Lines, &b.Shapes.Frames, "target", text.M("lesson.cell.good")
		if shape.Danger {
			lines, frames, look, name = &b.Shapes.Dangers, &b.Shapes.Traps, "peril", text.M("lesson.cell.danger")
		}
		point := func(cell int, look string) {
			c := &b.Cells[cell]
			if c.Looks += " " + look; !slices.ContainsFunc(c.States, func(state text.Msg) bool { return state.String() == name.String() }) {
				c.States = append(c.States, name) // once, where shapes cross
			}
		}
		switch first := shape.Cells[0]; {
		case shape.Board:
			for square := range 9 {
				point(first+square/3*b.Columns+square%3, "area "+look)
			}
		case len(shape.Cells) > 1:
			*lines = append(*lines, shape.Cells)
			for _, cell := range shape.Cells {
				point(cell, "")
			}
		default:
			*frames = append(*frames, first)
			point(first, look)
		}
	}
}

func (l Lesson) controls(w activity.World) []scene.Control {
	next := "lesson.next"
	if last := l.step == len(l.lesson.Steps)-1; last && l.onward().Page == link.Lesson {
		next = "lesson.next-lesson"
	} else if last {
		next = "lesson.finish"
	}
	controls := []scene.Control{
		scene.IconBack.Press("lesson.back", Back{}).OnKey("u").OffIf(l.step == 0),
		advice.HintControl(Hint{}, l.canHint()),
	}
	if l.voice && w.Save.Settings.ReadAloud {
		controls = append(controls, scene.IconMute.Press("lesson.mute", ReadAloud{}))
	} else if l.voice {
		controls = append(controls, scene.IconVoice.Press("lesson.read", ReadAloud{On: true}))
	}
	return append(controls, scene.IconNext.Press(next, Next{}).OnKey("n").PrimaryIf(l.phase == right))
}
