package words

import (
	"strconv"
	"strings"

	"tictactoe/engine"
)

// What screen readers say that is not on the screen.

// BoardName names the grid of cells.
func BoardName(rules engine.Rules) string {
	return VariantName(rules) + " board, " + Count(rules.Height(), "row") + " of " + strconv.Itoa(rules.Width())
}

// CellName names a cell and says where it is: "Cell 4, centre".
func CellName(rules engine.Rules, cell int) string {
	name := upperFirst(Cell(rules, cell))
	switch {
	case rules == engine.Ultimate:
		board, square := engine.SplitCell(cell)
		return name + ", " + places[square] + " of " + SmallBoard(board)
	case rules.Cells() == len(places):
		return name + ", " + places[cell]
	}
	return name
}

// The states of a cell.
const (
	LastMove     = "last move"
	VanishesNext = "vanishes next"
	InLine       = "in the line"
	Suggested    = "suggested"
	NotPlayable  = "not playable now"
)

// Reply is the state of the cell where a mistake would be answered.
func Reply(p engine.Player) string { return Mark(p) + " would play here" }

// Content says what a cell holds.
func Content(p engine.Player) string {
	if p == engine.Nobody {
		return "empty"
	}
	return Mark(p)
}

// ClosedBoard is the state of a cell on a finished small board of Ultimate.
func ClosedBoard(result engine.Result) string { return "board " + boardState(result) }

func boardState(result engine.Result) string {
	if result == engine.Tie {
		return "drawn"
	}
	return "won by " + Mark(result.Winner())
}

// Moved announces the last move of a game, and what it brought about.
func Moved(g engine.Game) string {
	position, rules := g.Position(), g.Rules()
	cell, ok := position.Last()
	if !ok {
		return "The board is empty."
	}
	mover := position.Turn().Other()
	text := Mark(mover) + " played " + CellName(rules, cell) + "."
	switch rules {
	case engine.Vanishing:
		if gone, ok := g.Undo().Position().Fading(mover); ok {
			return Join(text, "The "+Mark(mover)+" on "+Cell(rules, gone)+" vanished.")
		}
	case engine.Ultimate:
		if board, _ := engine.SplitCell(cell); position.BoardResult(board) != engine.Playing {
			return Join(text, "That board is "+boardState(position.BoardResult(board))+".")
		}
	}
	return text
}

// Undone announces an Undo.
func Undone(g engine.Game) string {
	if g.Position().Plies() == 0 {
		return Join("Taken back.", Moved(g))
	}
	return Join("Taken back. Before that,", Moved(g))
}

// Board reads the whole board. Of a large one it reads the rows that hold marks.
func Board(p engine.Position) string {
	rules := p.Rules()
	var parts []string
	for row := range rules.Height() {
		if !HasCoordinates(rules) || len(marksInRow(p, row)) > 0 {
			parts = append(parts, Row(p, row))
		}
	}
	if len(parts) == 0 {
		parts = append(parts, "The board is empty.")
	}
	for board := range places {
		if result := p.BoardResult(board); result != engine.Playing {
			parts = append(parts, Sentence(SmallBoard(board)+" is "+boardState(result)))
		}
	}
	return Join(append(parts, Situation(p))...)
}

// Row reads one row: cell by cell, or on a large board just the marks.
func Row(p engine.Position, row int) string {
	rules := p.Rules()
	var parts []string
	if HasCoordinates(rules) {
		if parts = marksInRow(p, row); len(parts) == 0 {
			parts = append(parts, Content(engine.Nobody))
		}
	} else {
		for col := range rules.Width() {
			parts = append(parts, Content(p.At(row*rules.Width()+col)))
		}
	}
	return "Row " + strconv.Itoa(row+1) + ": " + strings.Join(parts, ", ") + "."
}

func marksInRow(p engine.Position, row int) []string {
	rules := p.Rules()
	var marks []string
	for col := range rules.Width() {
		if cell := row*rules.Width() + col; p.At(cell) != engine.Nobody {
			marks = append(marks, Mark(p.At(cell))+" on "+Cell(rules, cell))
		}
	}
	return marks
}
