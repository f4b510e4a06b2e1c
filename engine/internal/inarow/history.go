package inarow

import "tictactoe/engine/internal/inarow/board"

// A history remembers which moves have refuted others during this request. It
// adds what is peculiar to the position to what the policy knows in general.
type history struct {
	bonus   [2][256]int16      // by side and cell, in units of urge
	answers [2][256]board.Cell // by side and the opponent's last move
}

// reward notes that the move ended a search in which others had failed.
func (h *history) reward(b *board.Board, move board.Cell, failed []board.Cell, depth int) {
	h.answers[b.Turn&1][b.Last] = move
	if len(failed) == 0 {
		return
	}
	// Each bonus moves part of the way to its limit, further after a deep search.
	bonus, pull := &h.bonus[b.Turn&1], min(max(depth, 0)/4+8, 32)
	bonus[move] += int16((historyLimit - int(bonus[move])) * pull / 64)
	for _, c := range failed {
		bonus[c] -= int16((historyLimit + int(bonus[c])) * pull / 128)
	}
}
