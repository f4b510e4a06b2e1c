package coach_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/coach/internal/tactics"
	"tictactoe/engine/internal/enginetest"
)

var puzzleRules = []engine.Rules{engine.Classic, engine.Misere, engine.Vanishing, engine.Ultimate, engine.FiveInARow}

var provers = map[engine.Rules]tactics.Family{engine.Ultimate: tactics.Ultimate, engine.FiveInARow: tactics.InARow}

var allPuzzles = flag.Bool("puzzles.all", false, "prove every puzzle of the large boards, and not just a sample")

// puzzlesToProve returns every puzzle of a solved board, and a sample of the others.
func puzzlesToProve(rules engine.Rules) (puzzles []coach.Puzzle) {
	for i, p := range coach.Puzzles(rules) {
		if *allPuzzles || coach.IsExact(rules) || i%7 == 0 {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles
}

// shapes returns the position as text under each of the square's eight symmetries.
func shapes(game engine.Game) (texts []string) {
	side, position := game.Rules().Width(), game.Position()
	for symmetry := range 8 {
		image := make([]string, side*side)
		for cell := range image {
			row, col := cell/side, cell%side
			if symmetry&1 != 0 {
				row = side - 1 - row
			}
			if symmetry&2 != 0 {
				col = side - 1 - col
			}
			if symmetry&4 != 0 {
				row, col = col, row
			}
			age := 0
			if game.Rules() == engine.Vanishing && position.At(cell) != engine.Nobody {
				moves := game.Moves()
				slices.Reverse(moves)
				age = slices.Index(moves, cell)
			}
			image[row*side+col] = fmt.Sprint(position.At(cell) == engine.Nobody, position.At(cell) == position.Turn(), age)
		}
		texts = append(texts, fmt.Sprint(image))
	}
	return texts
}

// Links and saves name a puzzle by its game, so none may ever be dropped.
func TestReleasedPuzzlesRemain(t *testing.T) {
	released, err := os.ReadFile("testdata/released-puzzles.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields(string(released)) {
		if !slices.ContainsFunc(coach.Puzzles(enginetest.Parse(t, name).Rules()), func(p coach.Puzzle) bool { return p.Game == name }) {
			t.Errorf("the puzzle %s has gone", name)
		}
	}
}

func TestPuzzlesAreDistinctAndGraded(t *testing.T) {
	for _, rules := range puzzleRules {
		puzzles := coach.Puzzles(rules)
		seen, saves, longest := map[string]string{}, 0, 0
		for _, p := range puzzles {
			game := enginetest.Parse(t, p.Game)
			shape := slices.Min(shapes(game))
			if twin, ok := seen[shape]; ok || game.Rules() != rules || game.String() != p.Game {
				t.Errorf("%s is misfiled, or the same as %q", p.Game, twin)
			}
			seen[shape] = p.Game
			if p.WinIn == 0 {
				saves++
			} else if p.WinIn < longest {
				t.Errorf("%s, a win in %d, follows a win in %d", p.Game, p.WinIn, longest)
			}
			longest = max(longest, p.WinIn)
		}
		if len(puzzles) < 24 || (len(puzzles) < 150 && !coach.IsExact(rules)) || saves < 8 || longest < 3 {
			t.Errorf("%v has %d puzzles, %d of them saves, and wins in up to %d", rules, len(puzzles), saves, longest)
		}
	}
	if puzzles := coach.Puzzles(enginetest.Parse(t, "15x15k3").Rules()); puzzles != nil {
		t.Errorf("a custom board has puzzles: %v", puzzles)
	}
}

// isCorrect judges a move by trying everything, where that is affordable.
func isCorrect(position engine.Position, cell, winIn int) (correct, known bool) {
	next := after(position, cell)
	switch rules := position.Rules(); {
	case rules == engine.Misere && winIn > 0:
		return enginetest.Forces(next, position.Turn(), 2*winIn-1), true // the loser moves last
	case rules == engine.FiveInARow && winIn == 2:
		board := pictureOf(next)
		return len(board.threats(position.Turn())) > 1 && len(board.threats(next.Turn())) == 0, true
	case rules == engine.FiveInARow && winIn != 1:
		return false, false
	case winIn > 0:
		return enginetest.Forces(next, position.Turn(), 2*winIn-2), true
	case rules == engine.Ultimate:
		return !enginetest.Forces(next, next.Turn(), 5), true
	}
	if *allPuzzles {
		return !enginetest.Forces(next, next.Turn(), 17), true // the longest win, in Vanishing
	}
	loses := enginetest.Forces(next, next.Turn(), 9)
	return !loses, loses || position.Rules() != engine.Vanishing
}

// movesToTry returns every legal move. In five in a row, where explaining each
// would be slow, it returns all the correct ones and a sample of the others.
func movesToTry(position engine.Position, winIn int) []int {
	if position.Rules() != engine.FiveInARow {
		return position.Legal()
	}
	prover := provers[position.Rules()].NewProver(position, tactics.Allowance{Nodes: math.MaxInt})
	return slices.DeleteFunc(position.Legal(), func(cell int) bool {
		correct := winIn > 0 && prover.Wins(cell, winIn) || winIn == 0 && !prover.Loses(cell, 3)
		return !correct && cell%56 != 0
	})
}

// prove tries the moves, follows the correct ones to the end, and returns how many there were.
func prove(t *testing.T, c *coach.Coach, p coach.Puzzle, game engine.Game, winIn int) (answers int) {
	for _, cell := range movesToTry(game.Position(), winIn) {
		a, err := c.Try(p, game, cell)
		if want, known := isCorrect(game.Position(), cell, winIn); err != nil || known && a.Correct != want || a.WinIn != winIn {
			t.Fatalf("%v, then %d: %+v, %v", game, cell, a, err)
		}
		if a.Solved != (a.Correct && winIn <= 1) || (a.Reply >= 0) != (a.Correct && !a.Solved) {
			t.Fatalf("%v, then %d, with %d moves left: %+v", game, cell, winIn, a)
		}
		if a.Correct && a.Why.Only != (winIn == 0) {
			t.Fatalf("%v, then %d: a defence, and nothing else, is the only move: %+v", game, cell, a)
		}
		checkAttempt(t, game, cell, a)
		if !a.Correct {
			continue
		}
		answers++
		// Solved comes exactly on the last move, so no reply gave in early.
		if next := enginetest.Play(t, game, cell); !a.Solved && prove(t, c, p, enginetest.Play(t, next, a.Reply), winIn-1) == 0 {
			t.Fatalf("%v, then %d: there is no way on", next, a.Reply)
		}
	}
	return answers
}

func checkAttempt(t *testing.T, game engine.Game, cell int, a coach.Attempt) {
	t.Helper()
	next := enginetest.Play(t, game, cell)
	if a.Correct || a.Outcome == coach.Win || next.IsOver() {
		checkReason(t, game, a.Why)
		return
	}
	checkReason(t, next, a.Why)
	if a.Outcome == coach.Loss && a.Why.Outcome != coach.Win || a.WinIn == 0 && a.Outcome != coach.Loss {
		t.Fatalf("%v: the reply does not punish the move: %+v", next, a)
	}
	if refuted := enginetest.Play(t, next, a.Why.Cell).Position(); game.Rules() != engine.FiveInARow && a.WinIn > 0 &&
		enginetest.Forces(refuted, game.Position().Turn(), 2*a.WinIn-3) {
		t.Fatalf("%v: the reply is no defence: %+v", next, a)
	}
}

func TestEveryPuzzleIsProven(t *testing.T) {
	for _, rules := range puzzleRules {
		t.Run(rules.String(), func(t *testing.T) {
			c := coach.New()
			for _, p := range puzzlesToProve(rules) {
				if answers := prove(t, c, p, enginetest.Parse(t, p.Game), p.WinIn); answers == 0 || answers != len(p.Answers()) || p.WinIn == 0 && answers > 1 {
					t.Errorf("%+v has %d answers", p, answers)
				}
			}
		})
	}
}

func TestASlowerWinIsCalledOne(t *testing.T) {
	for _, test := range []struct {
		puzzle coach.Puzzle
		cell   int
	}{
		{coach.Puzzle{Game: "classic:8.4.7.6.1", WinIn: 1}, 0},
		{coach.Puzzle{Game: "15x15k5:111.0.112.14.113.210.114.224", WinIn: 1}, 50},
	} {
		a, err := coach.New().Try(test.puzzle, enginetest.Parse(t, test.puzzle.Game), test.cell)
		if err != nil || a.Correct || a.Outcome != coach.Win || a.Why.Moves != 2 {
			t.Errorf("%+v: %+v, %v", test, a, err)
		}
	}
}

func TestTryRefusesAGameThatIsNotThePuzzle(t *testing.T) {
	for _, test := range []struct {
		puzzle coach.Puzzle
		game   string
	}{
		{coach.Puzzle{Game: "nonsense", WinIn: 1}, "classic"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: 3}, "classic"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: 3}, "classic:0.2"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: 3}, "misere:0.1"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: 3}, "classic:0.1.2"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: 1}, "classic:0.1.2.3"},
		{coach.Puzzle{Game: "classic:0.1", WinIn: -1}, "classic:0.1"},
		{coach.Puzzle{Game: "15x15k5", WinIn: 1 << 40}, "15x15k5"},
	} {
		if a, err := coach.New().Try(test.puzzle, enginetest.Parse(t, test.game), 8); err == nil {
			t.Errorf("%+v: %+v", test, a)
		}
	}
}

// Try has shown that every other move loses. This shows that the safe one does not.
func TestSafeMovesOnUnsolvedBoardsHold(t *testing.T) {
	for rules, moves := range map[engine.Rules]int{engine.Ultimate: engine.Ultimate.Cells(), engine.FiveInARow: 4} {
		for _, p := range puzzlesToProve(rules) {
			position := enginetest.Parse(t, p.Game).Position()
			prover := provers[position.Rules()].NewProver(position, tactics.Allowance{Nodes: math.MaxInt})
			holds := func(cell int) bool { return !prover.Loses(cell, 3) && !prover.Loses(cell, moves) }
			if p.WinIn == 0 && !slices.ContainsFunc(position.Legal(), holds) {
				t.Errorf("%s has no safe move", p.Game)
			}
		}
	}
}

func TestTheDailyPuzzleGoesByTheDateAndDoesNotRepeatWithinAYear(t *testing.T) {
	lastSeen := map[coach.Puzzle]int{}
	for day := range 3 * 366 {
		morning := time.Date(1969, 1, 1+day, 0, 0, 0, 0, time.FixedZone("", 14*60*60))
		night := time.Date(1969, 1, 1+day, 23, 59, 0, 0, time.FixedZone("", -12*60*60))
		p := coach.DailyPuzzle(morning)
		if before, seen := lastSeen[p]; seen && day-before <= 366 || p != coach.DailyPuzzle(night) || p.Theme() == "" {
			t.Fatalf("%v has %+v, as did day %d", morning, p, before)
		}
		lastSeen[p] = day
	}
	// Every release must agree, or two friends would get different puzzles.
	if p := coach.DailyPuzzle(time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)); p.Game != "ultimate:33.19.67.31.4.13.39.46.77.62.6.20.79.57.2.24.73.66.47.71.42.45.55.3.18.64.40.50.61.21.74.80.41.35.15.28.14.34.22.59.8.7.5.25.75.72.54.1.23" {
		t.Errorf("1 January 2027 has %+v", p)
	}
}
