package scene

import "tictactoe/app/internal/text"

// The parts of the lessons, the puzzles and the progress.
type (
	// Steps stands in place of the Score, with a dot for each step of a lesson.
	Steps struct {
		Part
		Text    text.Msg
		Done    []bool
		Current int
	}
	// A Title starts a part of a page.
	Title text.Msg
	// Paths lead to things worth doing.
	Paths []Path
	// A Path is a link with a Picture or an icon. It is Chosen once finished, and
	// has a progress bar if Total is not 0.
	Path struct {
		Control
		Picture     Picture
		Done, Total int
	}
	// Facts stand side by side, each with its Meaning shown large.
	Facts []Term
	// A Chart is a level over time, from 0 to Top.
	Chart struct {
		Part
		Name, Summary text.Msg
		Levels        []int
		Top           int
		From, To      text.Msg
		InWords       text.Msg // opens the Changes
		Changes       []Term
	}
	// A Worksheet is a page of Exercises to print, and one of their answers.
	Worksheet struct {
		Part
		Title, Rule, AnswersTitle text.Msg
		Exercises                 []Exercise
	}
	// An Exercise is one puzzle of a Worksheet.
	Exercise struct {
		Task, Answer text.Msg
		Picture      Picture
		Ages         map[int]int // by cell, where marks vanish: 1 for each player's oldest
		Mark         Mark
		Answers      []int
	}
)

// The icons of learning.
const (
	IconLearn Icon = "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5v13"
	IconChart Icon = "M4 4v16h16M8 15l4-4 3 2 5-6"
	IconVoice Icon = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11"
	IconMute  Icon = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5"
)

// Path makes one with the icon, labelled with the message of that ID.
func (i Icon) Path(id string, detail text.Msg, fragment string) Path {
	return Path{Control: Control{Icon: i, Label: text.M(id), Detail: detail, Link: fragment}}
}
