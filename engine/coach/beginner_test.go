package coach_test

import (
	"math/rand/v2"

	"tictactoe/engine"
)

// beginner is a model of someone who has just learnt the rules, and shares no
// code with the levels. It takes a win, and otherwise never looks past the
// opponent's next move.
func beginner(game engine.Game, random *rand.Rand) int {
	position := game.Position()
	cells := position.Legal()
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	liking := longestRunLiking
	if game.Rules() == engine.Ultimate {
		liking = smallBoardLiking
	}
	best := cells[0]
	for _, cell := range cells {
		if liking(position, cell) > liking(position, best) {
			best = cell
		}
	}
	return best
}

// longestRunLiking makes the longest unbroken run that it can, even one with no
// room to finish, and blocks only when the opponent is about to win.
func longestRunLiking(position engine.Position, cell int) int {
	k, me := position.Rules().K(), position.Turn()
	run := runThrough(position, me, cell)
	if run < k && runThrough(position, me.Other(), cell) >= k {
		return 2*k - 1
	}
	return 2 * run
}

func runThrough(position engine.Position, player engine.Player, cell int) (longest int) {
	width := position.Rules().Width()
	for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		run := 1
		for _, sign := range []int{1, -1} {
			row, col := cell/width+sign*d[0], cell%width+sign*d[1]
			for ; col >= 0 && col < width && position.At(row*width+col) == player; run++ {
				row, col = row+sign*d[0], col+sign*d[1]
			}
		}
		longest = max(longest, run)
	}
	return longest
}

// smallBoardLiking wins a small board or blocks on it, and gives no thought to
// where that sends the opponent.
func smallBoardLiking(position engine.Position, cell int) int {
	switch next, _ := position.Play(cell); {
	case next.Result().Winner() != engine.Nobody:
		return 3
	case winsSmallBoard(position, position.Turn(), cell):
		return 2
	case winsSmallBoard(position, position.Turn().Other(), cell):
		return 1
	}
	return 0
}

func winsSmallBoard(position engine.Position, player engine.Player, cell int) bool {
	board, square := engine.SplitCell(cell)
	var small engine.Grid
	for i := range 9 {
		_ = small.Play(position.At(engine.JoinCell(board, i)), i)
	}
	return small.Play(player, square) == nil && small.IsWin(player)
}
