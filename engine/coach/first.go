package coach

import (
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// Move returns the computer's move at that level.
func (c *Coach) Move(g engine.Game, level Level, b Budget) (cell int, err error) {
	if isOver(g) {
		return -1, engine.ErrGameOver
	}
	if level == Best {
		return c.searcher(g.Rules()).Best(g, b.limits()).Cell, nil
	}
	values, sight := c.values(g, b.limits()), 1<<level
	if values[0].Outcome == Win && values[0].Plies <= sight {
		return values[0].Cell, nil
	}
	best := values[0].Cell
	values = slices.DeleteFunc(values, func(v Value) bool { return v.Outcome == Loss && v.Plies <= sight })
	if len(values) == 0 {
		return best, nil
	}
	return values[rand.New(rand.NewPCG(b.Seed, uint64(g.Len()))).IntN(len(values))].Cell, nil
}

// A Kind is one sort of reason.
type Kind int

// A Reason says why a move is good or bad.
type Reason struct {
	Kind   Kind
	Player engine.Player
	Cell   int
	Lines  [][]int
	Cells  []int
	Proven bool
}

// Hint returns a best move with its reason.
func (c *Coach) Hint(g engine.Game, b Budget) (Reason, error) {
	cell, err := c.Move(g, Best, b)
	return Reason{Player: g.Position().Turn(), Cell: cell, Proven: IsExact(g.Rules())}, err
}

// A Mistake is a move that changed the outcome.
type Mistake struct {
	Ply           int
	Player        engine.Player
	Played        int
	Before, After Outcome
	Proven        bool
	Why, Better   Reason
}

// Review judges the move that cell would be in g.
func (c *Coach) Review(g engine.Game, cell int, b Budget) (m Mistake, found bool, err error) {
	next, err := g.Play(cell)
	if err != nil {
		return m, false, err
	}
	values := c.values(g, b.limits())
	played := values[slices.IndexFunc(values, func(v Value) bool { return v.Cell == cell })]
	m = Mistake{Ply: g.Position().Plies(), Player: g.Position().Turn(), Played: cell, Before: values[0].Outcome, After: played.Outcome, Proven: true}
	m.Why, _ = c.Hint(next, b)
	m.Better, _ = c.Hint(g, b)
	return m, m.Before != m.After, nil
}

// A Puzzle is a position with a task.
type Puzzle struct {
	Game  string
	WinIn int
}

// Puzzles returns the variant's puzzles, from easy to hard.
func Puzzles(rules engine.Rules) []Puzzle {
	if rules != engine.Classic {
		return nil
	}
	return []Puzzle{{"classic:0.3.1.4", 1}, {"classic:0", 0}, {"classic:0.4.8.2", 2}}
}

// An Attempt is the verdict on one move in a puzzle.
type Attempt struct {
	Correct, Solved bool
	Reply           int
	Why             Reason
}

// Try judges cell in g.
func (c *Coach) Try(p Puzzle, g engine.Game, cell int) (Attempt, error) {
	m, wrong, err := c.Review(g, cell, Budget{})
	next, _ := g.Play(cell)
	a := Attempt{Correct: !wrong, Solved: !wrong && (p.WinIn == 0 || isOver(next)), Reply: -1, Why: m.Why}
	if a.Correct && !a.Solved {
		a.Reply = m.Why.Cell
	}
	return a, err
}

// anyMove knows nothing about any move.
type anyMove struct{}

func (a anyMove) Best(g engine.Game, l search.Limits) search.Move { return a.Analyze(g, l)[0] }

func (anyMove) Analyze(g engine.Game, _ search.Limits) (moves []search.Move) {
	for _, cell := range g.Position().Legal() {
		moves = append(moves, search.Move{Cell: cell})
	}
	return moves
}
