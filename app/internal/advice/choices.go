package advice

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// DrawChoices writes in their cells what the moves lead to. It returns the key
// to that on a solved board, and on any other the play expected after each.
func DrawChoices(b *scene.Board, rules engine.Rules, choices []coach.Choice) text.Msg {
	const movesTold = 3
	v := variant.Of(rules)
	var lines []text.Msg
	for _, choice := range choices {
		cell, value := &b.Cells[choice.Cell], Value(choice.Value)
		cell.Note, cell.Ghost = value, scene.NoMark
		if !coach.IsExact(rules) {
			cell.Note = text.Verbatim(strconv.Itoa(choice.Chance()))
			cell.Looks += " best"
			line := text.M("values.move", "cell", v.Cell(choice.Cell), "value", value)
			if len(choice.Then) > 0 {
				line = text.M("values.line", "cell", v.Cell(choice.Cell), "value", value, "moves", Moves(v, choice.Then, movesTold))
			}
			lines = append(lines, line)
			if choice.Outcome != coach.Unknown {
				value = text.List(value, cell.Note) // voice control goes by what is shown
			}
		}
		cell.Is("valued "+choice.Outcome.String(), value)
	}
	if coach.IsExact(rules) {
		return text.M("values.key")
	}
	return text.Join(lines...)
}

// Value says what a move leads to. It counts the mover's own moves, this one included.
func Value(v coach.Value) text.Msg {
	switch moves := (v.Plies + 1) / 2; v.Outcome {
	case coach.Win:
		return text.M("values.win", "moves", moves)
	case coach.Loss:
		return text.M("values.loss", "moves", moves)
	case coach.Draw:
		return text.M("values.tie")
	}
	return text.M("values.chance", "percent", v.Chance())
}

// Moves lists the first few of some moves.
func Moves(v variant.Variant, cells []int, most int) (list text.Msg) {
	for _, cell := range cells[:min(len(cells), most)] {
		list = text.List(list, v.Cell(cell))
	}
	return list
}
