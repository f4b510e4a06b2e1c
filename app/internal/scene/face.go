package scene

import "tictactoe/app/internal/text"

// A Face is a robot's. The zero value is no face.
type Face struct {
	Level   int // from 1 to 10, or 0 for the mascot
	Mood    Mood
	Stamped bool // it is in the collection
}

// A Mood is what a Face shows.
type Mood string

// The moods.
const (
	Mascot   Mood = "mascot"
	Calm     Mood = "calm"
	Thinking Mood = "thinking"
	Blocking Mood = "blocking"
	Sly      Mood = "sly"     // it has set a fork
	Worried  Mood = "worried" // it has seen yours
	Glad     Mood = "glad"
	Amazed   Mood = "amazed"
)

type (
	// An Aside keeps the players company, as far as the screen has room.
	Aside struct {
		Face, Next Face // the next walks on after a win
		Says       text.Msg
		Trophy     bool
		Opponents  []Control // on a first visit, as pictures
		Collection []Level
		Moves      []Move // the latest
	}
	// Levels are the computer's, each chosen by one tap. The first follows the player.
	Levels []Level
	// A Level is a Control with a face.
	Level struct {
		Control
		Face Face
	}
)
