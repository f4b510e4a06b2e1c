package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

// In Misere a player's threats are the cells that they must keep off.
func (r *Reason) explainMisere(position, next engine.Position) {
	rows := tactics.NewRows(position)
	mine := rows.Threats(r.Player)
	theirs := tactics.NewRows(next).Threats(r.Player.Other())
	switch {
	case rows.IsDead():
		r.setNoLineLeft()
	case len(theirs.Cells) == len(next.Legal()):
		r.setThreats(LeaveOnlyLines, theirs)
	case len(mine.Cells) > 0:
		r.setThreats(AvoidLine, mine)
	}
}

func (r *Reason) explainVanishing(position, next engine.Position) {
	opponent := r.Player.Other()
	theirs := lastingRows(position, opponent).Threats(opponent)
	mine := lastingRows(next, r.Player, opponent).Threats(r.Player)
	seeming := tactics.NewRows(next).Threats(opponent)
	fading, fades := next.Fading(opponent)
	// Repetition or the move limit can save a player, so count the real escapes.
	escapes := len(safeMoves(next))
	r.Allows = winningLines(next)

	switch {
	case len(mine.Cells) > 0 && escapes == 0:
		r.setThreats(FadingGap, mine)
	case slices.Contains(theirs.Cells, r.Cell):
		r.set(Block, theirs.Lines, nil)
	case len(r.Allows) > 0:
		// The opponent wins next, so nothing else that the move does matters.
	case len(mine.Cells) > 0 && escapes == 1 && next.At(mine.Cells[0]) == engine.Nobody:
		r.setThreats(Force, mine)
	case fades && r.Outcome != Win:
		for i, line := range seeming.Lines {
			if slices.Contains(line, fading) && position.At(seeming.Cells[i]) == engine.Nobody {
				r.set(IgnoreFading, [][]int{line}, []int{fading})
			}
		}
	}
}

// lastingRows is the board without the marks that those players are about to lose.
func lastingRows(position engine.Position, players ...engine.Player) *tactics.Rows {
	rows := tactics.NewRows(position)
	for _, player := range players {
		if cell, ok := position.Fading(player); ok {
			rows.Set(cell, engine.Nobody)
		}
	}
	return rows
}

// safeMoves returns the moves after which the opponent cannot win at once.
func safeMoves(position engine.Position) []int {
	return slices.DeleteFunc(position.Legal(), func(cell int) bool { return len(winningLines(position.After(cell))) > 0 })
}

func (r *Reason) explainUltimate(position, next engine.Position) {
	fatal, generous := tactics.RiskyMoves(position)
	won := tactics.BoardWin(position, r.Player, r.Cell)
	blocked := tactics.BoardWin(position, r.Player.Other(), r.Cell)
	threat := tactics.BoardThreat(position, r.Player, r.Cell)
	for _, reply := range next.Legal() {
		if line := tactics.BoardWin(next, next.Turn(), reply); line != nil {
			r.Allows = append(r.Allows, line)
		}
	}

	switch {
	case len(fatal) > 0 && !slices.Contains(fatal, r.Cell) && r.Outcome != Win:
		r.set(AvoidDefeat, nil, fatal)
	case won != nil:
		r.setLine(WinBoard, won)
	case blocked != nil:
		r.setLine(BlockBoard, blocked)
	case len(generous) > 0 && !slices.Contains(generous, r.Cell) && r.Outcome != Win:
		r.set(SendSafely, nil, generous)
	case threat != nil:
		r.setLine(ThreatenBoard, threat)
	}
}

// aimAtBoard finds a purpose in Then for a move of Ultimate that does little at once.
func (r *Reason) aimAtBoard(next engine.Position) {
	if r.Outcome != Unknown || r.Kind != Quiet && r.Kind != SendSafely && r.Kind != ThreatenBoard {
		return
	}
	for i, cell := range r.Then {
		if line := tactics.BoardWin(next, next.Turn(), cell); line != nil {
			if next.Turn() == r.Player {
				r.setLine(AimAtBoard, line)
				r.Then = r.Then[:i+1]
			}
			return
		}
		next = next.After(cell)
	}
}
