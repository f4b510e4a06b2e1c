package coach_test

import (
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
)

// beginner is a model of someone who has just learnt the rules, and shares no
// code with the levels. It takes a win, and otherwise never looks past the
// opponent's next move.
func beginner(game engine.Game, random *rand.Rand) int {
	position := game.Position()
	cells := position.Legal()
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	board := pictureOf(position)
	liking := func(cell int) int { return longestRunLiking(board, position.Turn(), cell) }
	if game.Rules() == engine.Ultimate {
		liking = func(cell int) int { return smallBoardLiking(position, cell) }
	}
	return slices.MaxFunc(cells, func(a, b int) int { return liking(a) - liking(b) })
}

// longestRunLiking makes the longest unbroken run that it can, even one with no
// room to finish, and blocks only when the opponent is about to win.
func longestRunLiking(board picture, me engine.Player, cell int) int {
	k, run := board.rules.K(), board.run(me, cell, directions...)
	if run < k && board.run(me.Other(), cell, directions...) >= k {
		return 2*k - 1
	}
	return 2 * run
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
