package main

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/coach/internal/tactics"
)

// A puzzle's task is to win in depth moves, or to find the one move that saves
// the game when the most tempting other one loses in depth moves. Its theme is
// read from these fields alone, so it does not change with the searches.
type puzzle struct {
	save    bool
	depth   int
	game    engine.Game
	answers []int   // the correct moves
	answer  int     // the first of them
	luck    float64 // the share of the moves that are correct

	me            engine.Player
	before, after engine.Position // the answer
}

func (p puzzle) winIn() int {
	if p.save {
		return 0
	}
	return p.depth
}

const (
	minChoices = 3
	maxAnswers = 2
	// On unsolved boards: the longest win and loss looked for. The coach judges
	// safe moves by the same length of loss.
	longestWin, longestLoss = 4, coach.DangerMoves
	// examineNodes keeps out puzzles that would be slow to judge in a browser.
	examineNodes = 100_000
)

// provers holds the tactics of the unsolved variants that have puzzles.
var provers = map[engine.Rules]tactics.Family{engine.Ultimate: tactics.Ultimate, engine.FiveInARow: tactics.InARow}

// examine reports whether the position sets a task with few answers.
func examine(c *coach.Coach, game engine.Game) (p puzzle, ok bool) {
	values, ok := shortValues(c, game)
	if !ok || len(values) < minChoices {
		return p, false
	}
	wins := map[int][]int{} // by the winner's moves
	var safe []int
	quickestWin, slowestLoss := engine.MaxMoves, 0
	for _, v := range values {
		if v.Outcome == coach.Loss {
			slowestLoss = max(slowestLoss, v.Plies/2)
			continue
		}
		safe = append(safe, v.Cell)
		if moves := (v.Plies + 1) / 2; v.Outcome == coach.Win {
			wins[moves], quickestWin = append(wins[moves], v.Cell), min(quickestWin, moves)
		}
	}

	isForced := len(safe) == 1 && slowestLoss <= 1
	switch {
	case len(wins) == 0 && len(safe) == 1:
		p.save, p.depth, p.answers = true, slowestLoss, safe
	case len(wins) == 0, isForced && quickestWin > 1:
		return p, false
	default:
		p.depth, p.answers = quickestWin, wins[quickestWin]
	}
	count := len(p.answers)
	p.game, p.before, p.answer = game, game.Position(), p.answers[0]
	p.me, p.after = p.before.Turn(), p.before.After(p.answer)
	p.luck = float64(count) / float64(len(values))
	return p, count <= maxAnswers && count*minChoices <= len(values)
}

// shortValues returns the exact values on a solved board. On the others it
// finds every short win and loss, or reports that that is too much work.
func shortValues(c *coach.Coach, game engine.Game) (values []coach.Value, ok bool) {
	if coach.IsExact(game.Rules()) {
		return c.Analyze(game, coach.Budget{}).Moves, true
	}
	for _, cell := range game.Position().Legal() {
		values = append(values, coach.Value{Cell: cell})
	}
	prover := provers[game.Rules()].NewProver(game.Position(), tactics.Allowance{Nodes: examineNodes})
	for moves, won := 1, false; moves <= longestWin && !won; moves++ {
		for i, v := range values {
			switch {
			case v.Outcome != coach.Unknown:
			case prover.Wins(v.Cell, moves):
				values[i].Outcome, values[i].Plies, won = coach.Win, 2*moves-1, true
			case moves <= longestLoss && prover.Loses(v.Cell, moves):
				values[i].Outcome, values[i].Plies = coach.Loss, 2*moves
			}
		}
	}
	return values, !prover.Exhausted()
}

// isSound checks that a saving move on an unsolved board does more than put off
// the loss. In Ultimate that is proven to the end of the game. In five in a row
// it is proven one move further, and a long search must find no fault either.
func isSound(c *coach.Coach, p puzzle) bool {
	const proofNodes, searchNodes, gloom = 300_000, 1_000_000, -0.5
	rules := p.game.Rules()
	if !p.save || coach.IsExact(rules) {
		return true
	}
	prover := provers[rules].NewProver(p.before, tactics.Allowance{Nodes: proofNodes})
	if rules == engine.Ultimate {
		return !prover.Loses(p.answer, rules.Cells()) && !prover.Exhausted()
	}
	if prover.Loses(p.answer, longestLoss+1) || prover.Exhausted() {
		return false
	}
	for _, v := range c.Analyze(p.game, coach.Budget{Nodes: searchNodes}).Moves {
		if v.Cell == p.answer {
			return v.Estimate > gloom
		}
	}
	return false
}
