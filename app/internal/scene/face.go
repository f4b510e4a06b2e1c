package scene

import "tictactoe/app/internal/text"

// A Face is the computer's. The zero value is no face.
type Face struct {
	Level int // from 1 to 10
	Mood  Mood
}

// A Mood is what a Face shows.
type Mood string

// The moods.
const (
	Calm     Mood = ""
	Thinking Mood = "thinking"
	Glad     Mood = "glad"
	Amazed   Mood = "amazed"
)

type (
	// Levels are the computer's levels, each chosen by one tap.
	Levels struct {
		Name    text.Msg
		Match   Level // the one that follows the player
		Options []Level
		Summary text.Msg // of the one in play
	}
	// A Level is a Control with a face.
	Level struct {
		Control
		Face Face
	}
)
