package scene

import "tictactoe/app/internal/text"

// A Mark is a player's, or none.
type Mark string

// The marks.
const (
	NoMark Mark = ""
	X      Mark = "x"
	O      Mark = "o"
)

// A Drawing is a position as it looks, on the playing board or in a Picture.
type Drawing struct {
	Columns, Rows int
	Marks         []Mark   // by cell
	Fading        []int    // the cells whose marks are about to vanish
	Regions       []Region // if the board is made of smaller ones
	Crop          Region   // the part that a Picture shows, unless its Side is 0
	Strikes       [][]int  // the lines that ended the game
	Winner        Mark
	Stones        bool // the marks are stones, on the crossings of the lines
	Flipped       bool // row 1 is at the bottom
}

// A Region is a square of cells that is won as a whole.
type Region struct {
	Left, Top, Side int  // in cells
	Open, Required  bool // the next move may be in it, or must be
	Closed          bool
	Winner          Mark
}

// A Picture is a small Drawing. It is worked out only when it first appears, so
// a long list of games costs little to show again.
type Picture interface{ Drawing() Drawing }

// A Board is the playing board.
type Board struct {
	Drawing
	Name         text.Msg
	Namer        Namer
	Cells        []Cell
	ColumnLabels []string // if the cells are named by column and row
	Shapes       Shapes
	Turn         Mark
	Live         bool // it takes a move now
	Over         bool // its game has ended
	Ending       Ending

	// The shell sets these.
	Fresh            bool // a move has just led here
	Numbered         bool // the cells show their numbers even without a keyboard
	Zoomable, Zoomed bool
}

// An Ending is what a finished board means to the people in front of it. With
// none, a finished line is only shown.
type Ending string

// The endings.
const (
	Won    Ending = "won"  // by a person
	Lost   Ending = "lost" // to the computer
	Tied   Ending = "tied"
	Solved Ending = "solved" // a puzzle or a lesson
)

// A Namer says where a cell is and what it holds, for screen readers. The view asks
// only about the rows that change, which keeps a move on a large board quick.
type Namer interface {
	Name(cell int, holds Mark) text.Msg
}

// A Cell is whatever else one cell shows and says, besides its mark and its name.
type Cell struct {
	States  []text.Msg // read out after its name
	Ghost   Mark       // a move previewed, suggested or foreseen, not made
	Note    text.Msg   // while it is empty: its number, or what it leads to
	Looks   string     // its states, as the stylesheet's classes
	SendsTo string     // the Region that a move here sends the other player to, or "any"
}

// Is adds a state to both the looks and the name, so that none is for the eyes only.
func (c *Cell) Is(look string, name text.Msg) {
	c.Looks += " " + look
	c.States = append(c.States, name)
}
