package main

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/coach/internal/tactics"
)

// isPlain reports whether the task is a defence or a win at once.
func (p puzzle) isPlain() bool { return p.save || p.depth == 1 }

// plainTheme names a task that isPlain. block is the variant's word for
// stopping a win at once.
func (p puzzle) plainTheme(block coach.Theme) coach.Theme {
	switch {
	case !p.save:
		return "line"
	case p.depth == 1:
		return block
	}
	return "defend"
}

// facesFork reports whether the task is to defend against an opponent who has no
// win at once, but has a fork.
func (p puzzle) facesFork() bool {
	return p.save && p.depth > 1 && len(tactics.NewRows(p.before).Forks(p.me.Other())) > 0
}

func classicTheme(p puzzle) coach.Theme {
	if p.facesFork() {
		return "stop-fork"
	}
	return threeTheme(p, "fork")
}

func vanishingTheme(p puzzle) coach.Theme { return threeTheme(p, "fading") }

// threeTheme is for three in a row, whose variants differ in how a win in two comes about.
func threeTheme(p puzzle, winInTwo coach.Theme) coach.Theme {
	switch {
	case p.isPlain():
		return p.plainTheme("block")
	case p.depth == 2:
		return winInTwo
	case winsByThreats(p.after, p.depth-1):
		return "force"
	}
	return "quiet"
}

func misereTheme(p puzzle) coach.Theme {
	switch {
	case p.save && len(tactics.NewRows(p.before).Threats(p.me).Cells) > 0:
		return "avoid-line"
	case p.save:
		return "defend"
	case p.depth == 1:
		return "no-way-out"
	}
	return "run-out"
}

func ultimateTheme(p puzzle) coach.Theme {
	_, generous := tactics.RiskyMoves(p.before)
	givesNoFreeMove := func(reply int) bool {
		_, sent := p.after.After(reply).RequiredBoard()
		return sent
	}
	switch {
	case p.isPlain():
		return p.plainTheme("send-safely")
	case slices.Contains(generous, p.answer):
		return "sacrifice"
	case !slices.ContainsFunc(p.after.Legal(), givesNoFreeMove):
		return "free-move"
	case tactics.BoardWin(p.before, p.me, p.answer) != nil:
		return "win-board"
	}
	return "send"
}

func fiveTheme(p puzzle) coach.Theme {
	attacks := len(tactics.NewRows(p.before).Attacks(p.me, p.answer))
	switch {
	case p.facesFork():
		return "stop-three"
	case p.isPlain():
		return p.plainTheme("block")
	case p.depth == 2 && attacks == 1:
		return "open-four"
	case (p.depth > 3 || attacks <= 1) && winsByThreats(p.after, p.depth-1):
		return "fours"
	case attacks > 1:
		return "double"
	case attacks == 1:
		return "force"
	}
	return "quiet"
}

// winsByThreats reports whether the player who has just moved wins within that
// many more moves, while never leaving the opponent more than one way to last
// another turn.
func winsByThreats(position engine.Position, moves int) bool {
	attacker := position.Turn().Other()
	if position.IsOver() {
		return position.Result().Winner() == attacker
	}
	if moves == 0 {
		return false
	}
	escapes := escapes(position)
	if len(escapes) != 1 {
		return len(escapes) == 0
	}
	next := position.After(escapes[0])
	return moves > 1 && slices.ContainsFunc(next.Legal(), func(cell int) bool { return winsByThreats(next.After(cell), moves-1) })
}

// escapes returns up to two moves after which the opponent cannot win at once.
func escapes(position engine.Position) (cells []int) {
	for _, cell := range position.Legal() {
		if reason, _ := coach.Explain(position, cell); len(reason.Allows) == 0 {
			if cells = append(cells, cell); len(cells) == 2 {
				break
			}
		}
	}
	return cells
}
