package progress

import (
	"strconv"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/store"
)

// stepDone is the kind of note that marks a step as done. Its key is "LESSON/N",
// with N counted from 1.
const stepDone store.Kind = "step"

func stepKey(l course.Lesson, step int) string { return l.Name + "/" + strconv.Itoa(step+1) }

// StepsDone says which of a lesson's steps have been done.
func StepsDone(save store.Save, l course.Lesson) []bool {
	done := make([]bool, len(l.Steps))
	for step := range done {
		_, done[step] = save.Note(stepDone, stepKey(l, step))
	}
	return done
}

// FinishStep marks one of a lesson's steps as done.
func FinishStep(save store.Save, l course.Lesson, step int, now int64) store.Save {
	return save.Keep(stepDone, stepKey(l, step), "", now)
}
