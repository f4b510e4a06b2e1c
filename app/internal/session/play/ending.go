package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
)

// ending says what the finished game means to the people who played it.
func (t Table) ending() scene.Ending {
	return activity.EndingOf(t.Game().Position(), t.record.Computer)
}

// keepsTying reports whether the game has just ended as the third tie running,
// or the sixth, and so on: time to mention the other games.
func (t Table) keepsTying(save store.Save) bool {
	return t.scored && t.ending() == scene.Tied && save.Form(t.Game().Rules()).Ties%3 == 0
}

// face is the computer's, if it is playing.
func (t Table) face() scene.Face {
	face := scene.Face{Level: t.record.Level.Number()}
	switch {
	case t.record.Computer == engine.Nobody:
		return scene.Face{}
	case t.computerToMove():
		face.Mood = scene.Thinking
	case t.over() && t.ending() == scene.Won:
		face.Mood = scene.Amazed
	case t.over():
		face.Mood = scene.Glad
	}
	return face
}
