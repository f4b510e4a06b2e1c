package coach

import (
	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
	"tictactoe/engine/internal/exact"
	"tictactoe/engine/internal/inarow"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate"
)

// A variant is all that the coach needs to know about one kind of game.
type variant struct {
	covers      func(engine.Rules) bool
	newSearcher func() search.Searcher
	solved      bool // the searcher proves every value, whatever its budget
	tactics     tactics.Family
	levels      *temperaments
	// explain gives r its kind, for a move that does not end the game.
	explain func(r *Reason, position, next engine.Position)
	// foresee, if there is one, finds r a better kind once r.Then is known.
	foresee    func(r *Reason, next engine.Position)
	studyNodes int  // what a Quick study of one position costs, unless solved
	fills      bool // marks stay, so a game is no longer than the board has cells
}

// variants has a row for each kind of game. No row stands in for a missing one.
var variants = [...]variant{
	{
		covers: isSmallInARow, newSearcher: exact.InARow, solved: true, fills: true,
		tactics: tactics.InARow, levels: &solvedLevels, explain: (*Reason).explainRows,
	}, {
		covers: is(engine.Misere), newSearcher: exact.Misere, solved: true, fills: true,
		tactics: tactics.Misere, levels: &solvedLevels, explain: (*Reason).explainMisere,
	}, {
		covers: is(engine.Vanishing), newSearcher: exact.Vanishing, solved: true,
		tactics: tactics.Vanishing, levels: &solvedLevels, explain: (*Reason).explainVanishing,
	}, {
		covers: is(engine.Ultimate), newSearcher: ultimate.New, studyNodes: 16_000, fills: true,
		tactics: tactics.Ultimate, levels: &ultimateLevels, explain: (*Reason).explainUltimate, foresee: (*Reason).aimAtBoard,
	}, {
		covers: isLargeInARow, newSearcher: newInARowSearch, studyNodes: 50_000, fills: true,
		tactics: tactics.InARow, levels: &inARowLevels, explain: (*Reason).explainRows,
	},
}

func newInARowSearch() search.Searcher { return inarow.New() }

func is(rules engine.Rules) func(engine.Rules) bool {
	return func(other engine.Rules) bool { return other == rules }
}

func isSmallInARow(rules engine.Rules) bool { return isInARow(rules) && exact.Fits(rules) }
func isLargeInARow(rules engine.Rules) bool { return isInARow(rules) && !exact.Fits(rules) }

// isInARow holds for Classic, Gomoku and WxHkK, and for no other rules on such a board.
func isInARow(rules engine.Rules) bool {
	plain, _ := engine.InARow(rules.Width(), rules.Height(), rules.K())
	return rules == plain || rules == engine.Classic || rules == engine.Gomoku
}

func variantOf(rules engine.Rules) *variant { return &variants[rowOf(rules)] }

// rowOf panics for a variant that the engine has and the table lacks, which
// fails the engine's conformance suite.
func rowOf(rules engine.Rules) int {
	for row := range variants {
		if variants[row].covers(rules) {
			return row
		}
	}
	panic("coach: " + rules.String() + " has no row in the table of variants")
}
