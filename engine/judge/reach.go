package judge

import (
	"strings"

	"tictactoe/engine"
)

// An Obstacle is why no game could reach a board, whoever started.
type Obstacle struct {
	Kind ObstacleKind // 0 if a game could
	X, O int          // how many marks each has
}

// An ObstacleKind is a kind of [Obstacle].
type ObstacleKind uint8

// The kinds of obstacle.
const (
	UnevenMarks ObstacleKind = iota + 1 // one player has two marks more, or worse
	TwoWinners
	OMovedLate // after X had won
	XMovedLate // after O had won
)

// Obstacle returns why no game could reach the board.
//
// Players take turns, so their counts differ by one at most; and a line ends
// the game, so the winner moved last. Nothing else can be wrong: five marks
// make two lines only by sharing a cell, which can be the last move.
func (e Entry) Obstacle() Obstacle {
	o := Obstacle{X: strings.Count(e.Board, "x"), O: strings.Count(e.Board, "o")}
	switch verdict := e.Verdict(); {
	case o.X > o.O+1 || o.O > o.X+1:
		o.Kind = UnevenMarks
	case verdict == BothWin:
		o.Kind = TwoWinners
	case verdict == XWins && o.O > o.X:
		o.Kind = OMovedLate
	case verdict == OWins && o.X > o.O:
		o.Kind = XMovedLate
	}
	return o
}

// Game returns a classic game that arrives at the board, if the board is
// reachable and unfinished. X starts unless O has more marks. A board does not
// tell the order of the moves, so each player's are made in cell order.
func (e Entry) Game() (engine.Game, bool) {
	if len(e.Board) != cells || e.Verdict() != Unfinished || e.Obstacle().Kind != 0 {
		return engine.Game{}, false
	}
	grid := e.grid()
	var marks [engine.O + 1][]int
	for cell := range cells {
		marks[grid.At(cell)] = append(marks[grid.At(cell)], cell)
	}
	first := engine.X
	if len(marks[engine.O]) > len(marks[engine.X]) {
		first = engine.O
	}
	game := engine.NewGame(engine.Classic, first)
	for ply := range cells - len(marks[engine.Nobody]) {
		// With no line on the final board, no move on the way can be refused.
		game, _ = game.Play(marks[game.Turn()][ply/2])
	}
	return game, true
}
