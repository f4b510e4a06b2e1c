package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

// explainRows explains a move of Classic or k in a row that does not end the game.
func (r *Reason) explainRows(position, _ engine.Position) {
	rows, opponent := tactics.NewRows(position), r.Player.Other()
	mine, theirs := rows.ThreatsAfter(r.Player, r.Cell), rows.Threats(opponent)
	blocked := slices.Index(theirs.Cells, r.Cell)
	couldWin := len(rows.Threats(r.Player).Cells) > 0
	for i, line := range theirs.Lines {
		if i != blocked {
			r.Allows = append(r.Allows, line)
		}
	}

	switch {
	case rows.IsDead():
		r.setNoLineLeft()
	case blocked >= 0 && len(theirs.Cells) == 1 && len(mine.Cells) > 1 && !couldWin:
		r.setFork(BlockWithFork, mine)
	case blocked >= 0:
		r.setLine(Block, theirs.Lines[blocked])
		r.Proven = r.Proven || (len(theirs.Cells) == 1 && !couldWin)
	case couldWin:
		// The threats on the board are not this move's doing.
	case len(theirs.Cells) > 0:
		// The opponent wins next, so nothing else that the move does matters.
	case len(mine.Cells) > 1:
		r.setFork(Fork, mine)
	case r.Outcome != Win && r.explainForkDefence(rows, mine):
	default:
		r.explainAttack(rows, mine, position.Rules())
	}
}

func (r *Reason) setNoLineLeft() { r.Kind, r.Outcome, r.Proven = NoLineLeft, Draw, true }

// setFork knows better than a search that was cut short: a fork wins next move.
func (r *Reason) setFork(kind Kind, threats tactics.Threats) {
	r.setThreats(kind, threats)
	r.Outcome, r.Moves, r.Proven = Win, 2, true
}

// explainForkDefence reports whether the move deals with a fork that the opponent has.
func (r *Reason) explainForkDefence(rows *tactics.Rows, mine tactics.Threats) bool {
	opponent := r.Player.Other()
	forks := rows.Forks(opponent)
	if len(forks) == 0 {
		return false
	}
	rows.Set(r.Cell, r.Player)
	left := rows.Forks(opponent)
	rows.Set(r.Cell, engine.Nobody)

	switch {
	case len(left) == 0:
		fork := forks[max(slices.Index(forks, r.Cell), 0)]
		r.set(PreventFork, rows.ThreatsAfter(opponent, fork).Lines, []int{fork})
	case len(mine.Cells) == 1 && !slices.Contains(left, mine.Cells[0]):
		r.setThreats(ForceAway, mine)
		r.Averts = rows.ThreatsAfter(opponent, left[0]).Lines
	default:
		return false
	}
	return true
}

func (r *Reason) explainAttack(rows *tactics.Rows, mine tactics.Threats, rules engine.Rules) {
	opponent := r.Player.Other()
	var attacks, prevented [][]int
	if rules.K() > 3 { // with three in a row, a lone mark would count as an open line
		attacks, prevented = rows.Attacks(r.Player, r.Cell), rows.Attacks(opponent, r.Cell)
	}
	built, myMarks := rows.Fullest(r.Player, r.Cell)
	spoilt, theirMarks := rows.Fullest(opponent, r.Cell)

	switch {
	case len(attacks) > 1:
		r.set(DoubleAttack, attacks, nil)
	case len(mine.Cells) == 1:
		r.setThreats(Force, mine)
	case len(attacks) == 1:
		r.set(OpenLine, attacks, nil)
	case len(prevented) > 1 && r.Outcome != Win:
		r.set(PreventDoubleAttack, prevented, nil)
	case r.Outcome != Unknown:
		// A proven outcome says more than a line that is far from made.
	case myMarks > 0 && myMarks >= theirMarks:
		r.setLine(BuildLine, built)
	case theirMarks > 0:
		r.setLine(SpoilLine, spoilt)
	}
}
