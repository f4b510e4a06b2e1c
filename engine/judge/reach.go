package judge

import (
	"fmt"
	"strings"

	"tictactoe/engine"
)

// Unreachable says why no game could reach the board, whoever started. It
// returns "" if one could.
//
// Players take turns, so their counts differ by one at most; and a line ends
// the game, so the winner moved last. Nothing else can be wrong: five marks
// make two lines only by sharing a cell, which can be the last move.
func (e Entry) Unreachable() string {
	xs, os := strings.Count(e.Board, "x"), strings.Count(e.Board, "o")
	if xs > os+1 || os > xs+1 {
		return fmt.Sprintf("X has %s and O has %s, but players take turns", count(xs, "mark"), count(os, "mark"))
	}
	switch verdict := e.Verdict(); {
	case verdict == BothWin:
		return "the game would have ended at the first line"
	case verdict == XWins && os > xs:
		return "O has more marks, so O moved after X had won"
	case verdict == OWins && xs > os:
		return "X has more marks, so X moved after O had won"
	}
	return ""
}

// Game returns a classic game that arrives at the board, if the board is
// reachable and unfinished. X starts unless O has more marks. A board does not
// tell the order of the moves, so each player's are made in cell order.
func (e Entry) Game() (engine.Game, bool) {
	if len(e.Board) != cells || e.Verdict() != Unfinished || e.Unreachable() != "" {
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
		game, _ = game.Play(marks[game.Position().Turn()][ply/2])
	}
	return game, true
}
