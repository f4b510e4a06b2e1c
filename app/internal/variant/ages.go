package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// Ages numbers each player's marks by cell, from 1 for the oldest, in a variant
// where marks leave the board. Someone who has not seen the moves needs that.
func Ages(g engine.Game) map[int]int {
	if _, leave := Of(g.Rules()).kind.(marksVanish); !leave {
		return nil
	}
	ages, moves := map[int]int{}, g.Moves()
	for i, cell := range moves[max(len(moves)-2*g.Rules().K(), 0):] {
		ages[cell] = i/2 + 1
	}
	return ages
}

// ShowAges writes the Ages of a game's marks on its board.
func ShowAges(b *scene.Board, g engine.Game) {
	ages := Ages(g)
	for cell := range b.Cells {
		if age := ages[cell]; age > 0 && !b.Over {
			b.Cells[cell].Is("age-"+strconv.Itoa(age), text.M("puzzle.age", "n", age))
			b.Shapes.Labels = append(b.Shapes.Labels, scene.Numbered(cell, age))
		}
	}
}
