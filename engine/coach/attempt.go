package coach

import (
	"cmp"
	"errors"
	"fmt"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
	"tictactoe/engine/internal/search"
)

// An Attempt is the verdict on one move in a puzzle.
type Attempt struct {
	Correct, Solved bool
	// Reply is the toughest defence when Correct and not Solved, else -1.
	Reply int
	// WinIn is what the task was at this move: the moves left in which to win,
	// counting this one, or AnyWin, or 0 for a defence.
	WinIn int
	// Outcome is what the move is proven to lead to. A Win that is not Correct
	// takes too many moves.
	Outcome Outcome
	// Why is drawn on the position after the move. It explains the move itself
	// if that is correct, wins or ends the game, and otherwise the reply.
	Why Reason
}

const (
	// longestPuzzle is the longest win on any solved board, in moves.
	longestPuzzle = 9
	// verdictNodes is far more than any of the puzzles needs.
	verdictNodes = 500_000
	// remarkNodes is spent on saying more about a move once it is judged.
	remarkNodes = 10_000
)

var errTooDeep = errors.New("the puzzle is too deep to judge")

// Try judges cell in g, which is the puzzle's game followed by the correct
// moves and replies so far. It accepts every correct move, and its verdict does
// not depend on the clock. A move that is not legal fails as in [engine.Game.Play].
func (c *Coach) Try(p Puzzle, g engine.Game, cell int) (Attempt, error) {
	next, illegal := g.Play(cell)
	winIn, unfit := p.movesLeft(g)
	if err := cmp.Or(illegal, unfit); err != nil {
		return Attempt{Reply: -1}, err
	}
	if winIn == AnyWin {
		return tryAnyWin(g, next, cell), nil
	}
	sight := c.foresee(g, tactics.Allowance{Nodes: verdictNodes})
	a := Attempt{Reply: -1, WinIn: winIn, Correct: isCorrect(sight, g.Rules(), cell, winIn)}
	if sight.Exhausted() {
		return Attempt{Reply: -1}, errTooDeep
	}
	a.Solved = a.Correct && (winIn <= 1 || next.IsOver())

	value := c.valueOfTry(g, cell, sight, a)
	a.Outcome, a.Why = value.Outcome, explain(g.Position(), value)
	a.Why.Only = a.Correct && winIn == 0 && len(defences(sight, g)) == 1
	a.Why.Proven = a.Correct && (winIn > 0 || a.Why.Only || IsExact(g.Rules()))
	if !a.Solved && !next.IsOver() && (a.Correct || value.Outcome != Win) {
		reply := c.answer(next, value, winIn-1)
		if a.Correct {
			a.Reply = reply.Cell
		} else {
			a.Why = reply
		}
	}
	return a, nil
}

// PuzzleHint is [Coach.Hint] for a puzzle that has reached g. Its move is one
// that [Coach.Try] accepts, where a search might settle for a slower win.
func (c *Coach) PuzzleHint(p Puzzle, g engine.Game) (Reason, error) {
	winIn, err := p.movesLeft(g)
	if err != nil {
		return Reason{}, err
	}
	if IsExact(g.Rules()) || g.IsOver() {
		return c.Hint(g, Budget{})
	}
	if winIn == AnyWin {
		return explain(g.Position(), searchAfresh(g)), nil
	}
	sight := c.foresee(g, tactics.Allowance{Nodes: verdictNodes})
	for _, cell := range naturalOrder(g.Position()) {
		if isCorrect(sight, g.Rules(), cell, winIn) && !sight.Exhausted() {
			attempt, err := c.Try(p, g, cell)
			return attempt.Why, err
		}
	}
	return Reason{}, errTooDeep
}

func isCorrect(sight foresight, rules engine.Rules, cell, winIn int) bool {
	switch {
	case winIn > 0:
		return sight.Wins(cell, winIn)
	case IsExact(rules):
		return !sight.Loses(cell, engine.MaxMoves)
	}
	return !sight.Loses(cell, DangerMoves)
}

// movesLeft returns what remains of WinIn once the puzzle has reached g.
func (p Puzzle) movesLeft(g engine.Game) (int, error) {
	start, err := engine.ParseGame(p.Game)
	if err != nil {
		return 0, fmt.Errorf("the puzzle cannot be read: %w", err)
	}
	plies := g.Plies() - start.Len()
	switch {
	case plies < 0 || g.Seek(start.Len()).String() != start.String():
		return 0, errors.New("the game does not start from the puzzle")
	case plies%2 != 0:
		return 0, errors.New("it is not the solver's turn")
	case p.WinIn > longestPuzzle:
		return 0, errTooDeep
	case p.WinIn < AnyWin || (p.WinIn == AnyWin && IsExact(g.Rules())):
		return 0, errors.New("the puzzle has no task")
	case plies/2 >= max(p.WinIn, 1):
		return 0, errors.New("the puzzle has no moves left")
	}
	return p.WinIn - plies/2, nil
}

// valueOfTry returns what can be proven of a judged move without a clock.
func (c *Coach) valueOfTry(g engine.Game, cell int, sight foresight, a Attempt) Value {
	if values, ok := sight.(solution); ok {
		return valueAt(values, cell)
	}
	if !a.Correct && a.WinIn > 0 {
		sight = c.foresee(g, tactics.Allowance{Nodes: remarkNodes})
	}
	for moves := 1; moves <= max(a.WinIn+2, DangerMoves); moves++ {
		if a.WinIn > 0 && sight.Wins(cell, moves) {
			return Value{Cell: cell, Outcome: Win, Plies: 2*moves - 1}
		}
		if !a.Correct && moves <= DangerMoves && sight.Loses(cell, moves) {
			return Value{Cell: cell, Outcome: Loss, Plies: 2 * moves}
		}
	}
	if g.Position().After(cell).Result() == engine.Tie {
		return Value{Cell: cell, Outcome: Draw}
	}
	return Value{Cell: cell}
}

// answer returns the opponent's reply to a tried move: the win that punishes it,
// or else the defence that best withstands the solver's remaining moves.
func (c *Coach) answer(g engine.Game, tried Value, movesLeft int) Reason {
	if IsExact(g.Rules()) {
		return c.hint(g, search.Limits{})
	}
	position := g.Position()
	sight, cells := c.foresee(g, tactics.Allowance{Nodes: verdictNodes}), naturalOrder(position)
	if tried.Outcome == Loss {
		if cell, moves, ok := quickestWin(sight, cells, tried.winnersMoves()); ok {
			return explain(position, Value{Cell: cell, Outcome: Win, Plies: 2*moves - 1})
		}
	}
	return explain(position, Value{Cell: safest(sight, cells, max(movesLeft, 1))})
}
