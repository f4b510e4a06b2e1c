package scene

import (
	"strconv"

	"tictactoe/app/internal/text"
)

// Shapes show what the coach is talking about.
type Shapes struct {
	Lines  [][]int // a stroke through each
	Frames []int   // corners round each of these cells
	// Dangers and Traps are Lines and Frames that threaten the person.
	Dangers [][]int
	Traps   []int
	Labels  []Label
}

// A Label is a number or a sign written over a cell.
type Label struct {
	Cell       int
	Text, Look string
}

// Numbered labels a cell with its place in an order of moves.
func Numbered(cell, number int) Label { return Label{cell, strconv.Itoa(number), "order"} }

// Analysis is the panel beside the analysis board.
type Analysis struct {
	Graph       Graph
	Tools, More []Control // a switch if it has no Icon. The second are folded away
	Tabs        []Control // none if there is only the list of moves

	Moves     []Variation
	BestTitle text.Msg
	Best      []Branch

	Tree []Branch // in place of the moves
	Note text.Msg
}

// A Graph shows X's chances from the start of a game to its end.
type Graph struct {
	Chances  []int // in percent, by the moves made, as far as they are known
	Mistakes []int // indexes of Chances
	Moves    int
	At       int
	Spoken   text.Msg // the point At
	Seek     func(moves int) Action
}

// A Variation is a run of moves, indented by how many times it has left the game.
type Variation struct {
	Depth int
	Moves []Move
}

// A Move is one in the list. Its Label is the cell, and its Detail what it cost.
type Move struct {
	Control
	Number int
	Mark   Mark
}

// A Branch is a move that could be played. Its Label is the cell, and its
// Detail what follows. It is Chosen while it is open.
type Branch struct {
	Control
	Picture  Picture
	Value    text.Msg
	Look     string // of the Value
	Games    [3]int // that X wins, are tied, and O wins
	Branches []Branch
}
