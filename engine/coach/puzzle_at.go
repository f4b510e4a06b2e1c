package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

const (
	// settingNodes is spent on finding a task. It is well under verdictNodes, so
	// that every move of a puzzle which has been set can be judged.
	settingNodes = 100_000
	// longWinNodes is the budget of the search that sets and judges an [AnyWin].
	longWinNodes = 200_000
)

// PuzzleAt makes a puzzle of any position that has a proven answer: the quickest
// win, or failing that a defence where some moves lose and some do not. A listed
// puzzle is returned as it is listed. The answer does not depend on the clock,
// or on what the Coach was asked before.
func (c *Coach) PuzzleAt(g engine.Game) (Puzzle, bool) {
	name, listed := g.String(), Puzzles(g.Rules())
	if i := slices.IndexFunc(listed, func(p Puzzle) bool { return p.Game == name }); i >= 0 {
		return listed[i], true
	}
	if g.IsOver() {
		return Puzzle{}, false
	}
	cells := g.Position().Legal()
	sight := c.foresee(g, tactics.Allowance{Nodes: settingNodes})
	if _, moves, ok := quickestWin(sight, cells, longestPuzzle); ok && !sight.Exhausted() {
		return Puzzle{name, moves}, true
	}
	if !IsExact(g.Rules()) && searchAfresh(g).Outcome == Win {
		return Puzzle{name, AnyWin}, true
	}
	sight = c.foresee(g, tactics.Allowance{Nodes: settingNodes})
	if found := len(defences(sight, g)); found > 0 && found < len(cells) && !sight.Exhausted() {
		return Puzzle{name, 0}, true
	}
	return Puzzle{}, false
}

// defences returns the moves that solve the task of defending.
func defences(sight foresight, g engine.Game) []int {
	return slices.DeleteFunc(g.Position().Legal(), func(cell int) bool { return !isCorrect(sight, g.Rules(), cell, 0) })
}

// searchAfresh returns the best move that a search with empty tables finds, so
// that every device finds the same.
func searchAfresh(g engine.Game) Value {
	return valueOf(variantOf(g.Rules()).newSearcher().Best(g, Budget{Nodes: longWinNodes}.limits()))
}

// tryAnyWin judges the one move of an [AnyWin], which leads from g to next.
func tryAnyWin(g, next engine.Game, cell int) Attempt {
	value := searchAfresh(g)
	var reply Value
	if value.Cell != cell {
		if !next.IsOver() {
			reply = searchAfresh(next)
		}
		value = reply.earlier(cell)
	}
	why := explain(g.Position(), value)
	won := why.Outcome == Win
	a := Attempt{Correct: won, Solved: won, Reply: -1, WinIn: AnyWin, Outcome: why.Outcome, Why: why}
	if !won && !next.IsOver() {
		a.Why = explain(next.Position(), reply)
	}
	return a
}
