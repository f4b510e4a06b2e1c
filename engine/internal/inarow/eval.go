package inarow

import (
	"sync"

	"tictactoe/engine/internal/inarow/board"
)

// A model judges positions and moves by the patterns of the empty cells.
type model struct {
	features [board.Patterns]board.Features
	urges    [1 << 12][2]int16 // for the mover's pattern on a cell, and the opponent's
}

// plainModel favours strong shapes, and above all those that cross.
var plainModel = sync.OnceValue(func() *model {
	strength := [board.Shapes]int{0, 1, 1, 1, 2, 2, 3, 6, 8, 9, 8, 17, 19, 17, 30, 40}
	m := new(model)
	board.EachPattern(func(p board.Pattern, shapes [4]board.Shape) {
		sum := 0
		for _, shape := range shapes {
			sum += strength[shape]
		}
		m.features[p].A = uint64(sum * sum)
		m.urges[p] = [2]int16{int16(sum * 12), int16(sum * 9)}
	})
	return m
})

func (m *model) evaluate(b *board.Board) int {
	mine, theirs := int(b.Features[b.Turn&1].A), int(b.Features[^b.Turn&1].A)
	return max(-likely/2, min(likely/2, 1200*(5*mine-4*theirs)/(mine+theirs+8000)/4))
}
