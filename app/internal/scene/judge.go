package scene

import "tictactoe/app/internal/text"

// Judge is the Judge page: boards go in, above or beside their results.
type Judge struct {
	Box      Field
	FromFile bool // the results are not from the Box
	Open     func(File) Action
	MaxBytes int64 // a larger file is not read
	Buttons  []Control

	Sketch      Card
	SketchCells []Control
	AddSketch   Control
	Practice    []Control // downloads

	Summary  text.Msg
	Marked   text.Msg // how many answers disagree, if there are answers
	Notes    []Notice
	Progress float64 // 1 once everything is read
	Export   Control
	Filters  []Filter
	Cards    []Card
	PageOf   text.Msg
	Pager    []Control // none if there is one page
}

// A File is one that was opened or dropped, or a long paste.
type File struct {
	Name   text.Msg
	Size   int64
	Data   []byte
	Failed bool // the browser could not open it
}

// A Filter shows one kind of board.
type Filter struct {
	Control
	Count int
}

// A Card is one board with its verdict, or a Fault.
type Card struct {
	Title, Fault                text.Msg
	Picture                     Picture
	Described                   text.Msg // the Picture, for screen readers
	Verdict, Lines, Label, Flaw text.Msg
	Link                        string  // plays on from the board
	Find                        Control // shows its line in the box, if it is from there
	Marking                     Marking
	Marks                       *MarksForm
}

// A Marking says how a pupil's answer compares with the verdict.
type Marking struct {
	Icon Icon
	Look string
	Text text.Msg
}

// A MarksForm asks how the input writes X, O and a blank.
type MarksForm struct {
	Title, Problem text.Msg
	Fields         []Field
	Submit         Control
}
