package model

import (
	"sync"

	"tictactoe/engine/internal/inarow/board"
)

// plain returns the model that needs no training. It favours strong shapes,
// and above all those that cross: a cell is worth the square of their sum.
var plain = sync.OnceValue(func() *Model {
	strength := [board.Shapes]int16{0, 1, 1, 1, 2, 2, 3, 6, 8, 9, 8, 17, 19, 17, 30, 40}
	m := &Model{plain: true}
	board.EachPattern(func(p board.Pattern, shapes [4]board.Shape) {
		sum := strength[shapes[0]] + strength[shapes[1]] + strength[shapes[2]] + strength[shapes[3]]
		m.Features[p].A = uint64(sum * sum)
		for i := range m.Policies {
			m.Policies[i].patterns[p] = patternUrges{attack: 12 * sum, defence: 9 * sum}
		}
	})
	return m
})

// plainScore compares the two sides' sums, with a bonus for having the move.
func plainScore(mine, theirs int) int {
	return 300 * (5*mine - 4*theirs) / (mine + theirs + 8000)
}
