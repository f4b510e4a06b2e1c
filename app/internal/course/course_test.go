package course

import (
	"flag"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var everyMove = flag.Bool("lessons.all", false, "in the long wins of five in a row, try every move, and not just the threats and a sample")

func eachStep(t *testing.T, check func(t *testing.T, s Step, game engine.Game)) {
	for _, c := range courses {
		for _, lesson := range c.Lessons {
			for _, s := range lesson.Steps {
				t.Run(s.say, func(t *testing.T) {
					game, err := engine.ParseGame(s.Game)
					if err != nil || game.Rules() != c.Rules || game.Position().Result() != engine.Playing {
						t.Fatalf("%s is no unfinished game of %v: %v", s.Game, c.Rules, err)
					}
					if s.Goal != HoldPerfect {
						check(t, s, game)
					}
				})
			}
		}
	}
}

// solves asks the solver whether a move does what the puzzle asks.
func solves(t *testing.T, c *coach.Coach, p coach.Puzzle, game engine.Game, cell int) bool {
	attempt, err := c.Try(p, game, cell)
	if err != nil {
		t.Fatal(err)
	}
	return attempt.Correct
}

func TestEveryStepAcceptsTheRightMovesAndNoOthers(t *testing.T) {
	c := coach.New()
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		position := game.Position()
		puzzle, isPuzzle := s.Puzzle()
		slow := s.Goal.WinIn > 2 && !coach.IsExact(game.Rules())
		var right []int
		for _, cell := range position.Legal() {
			if slow && !*everyMove && cell%32 != 0 && attacks(move{s, position, play(position, cell), cell}) == 0 {
				continue
			}
			fact := func() bool { return facts[s.Goal](move{s, position, play(position, cell), cell}) }
			if isPuzzle && solves(t, c, puzzle, game, cell) || !isPuzzle && fact() {
				right = append(right, cell)
				if !fact() {
					t.Errorf("%s is untrue of %d", s.Goal.praise, cell)
				}
			}
		}
		if !slices.Equal(s.Answers, right) || len(right) == 0 || position.Turn() != engine.X {
			t.Errorf("%s accepts %v, but the right moves of %v are %v", s.Game, s.Answers, position.Turn(), right)
		}
	})
}

// A learner who sees a quicker win than the lesson's must never be told no.
func TestNoStepHasAQuickerWin(t *testing.T) {
	c := coach.New()
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		if game.Rules() == engine.Misere {
			return // where a win takes the opponent's move
		}
		if wins := winningMoves(game.Position()); len(wins) > 0 && !slices.Equal(wins, s.Answers) {
			t.Errorf("%s can be won at once at %v", s.Game, wins)
		}
		for _, cell := range s.Answers {
			if quicker := (coach.Puzzle{Game: s.Game, WinIn: s.Goal.WinIn - 1}); quicker.WinIn > 0 && solves(t, c, quicker, game, cell) {
				t.Errorf("%s is a win in %d", s.Game, quicker.WinIn)
			}
		}
	})
}

func TestNoAcceptedMoveLosesByForce(t *testing.T) {
	c := coach.New()
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		if _, isPuzzle := s.Puzzle(); isPuzzle {
			return // proven already
		}
		for _, cell := range s.Answers {
			if !solves(t, c, coach.Puzzle{Game: s.Game}, game, cell) {
				t.Errorf("%s accepts %d, which loses", s.Game, cell)
			}
		}
	})
}

func TestEveryStepHasADrawingOnItsBoard(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		width := game.Rules().Width()
		if len(s.Shapes()) == 0 {
			t.Error("there is no drawing")
		}
		for _, shape := range s.Shapes() {
			first, last := shape.Cells[0], shape.Cells[len(shape.Cells)-1]
			rows, cols := last/width-first/width, max(last%width-first%width, first%width-last%width)
			_, square := engine.SplitCell(first)
			if last >= game.Rules().Cells() || (rows != 0 && cols != 0 && rows != cols) || (shape.Board && square != 0) {
				t.Errorf("%q: %v is crooked, or off the board", s.Drawing, shape)
			}
		}
	})
}

func TestTheFirstStepsShowTheirAnswer(t *testing.T) {
	for _, lesson := range Of(engine.Classic)[:2] {
		for _, s := range lesson.Steps {
			if !slices.Contains(s.Shapes()[0].Cells, s.Answers[0]) || len(s.Answers) != 1 {
				t.Errorf("%s does not draw its one answer", s.say)
			}
		}
	}
}

func TestTheCoursesAreWhole(t *testing.T) {
	steps := 0
	for _, c := range courses {
		for _, lesson := range c.Lessons {
			if found, rules, _ := Find(lesson.Name); found.title != lesson.title || rules != c.Rules {
				t.Errorf("two lessons are named %s", lesson.Name)
			}
			steps += len(lesson.Steps)
		}
	}
	last := classic.Lessons[len(classic.Lessons)-1].Steps
	if steps < 60 || last[len(last)-1].Goal != HoldPerfect {
		t.Errorf("there are %d steps, and Classic ends with %s", steps, last[len(last)-1].say)
	}
}

// A framed empty cell pulses until it is tapped.
func TestOnlyARightMoveBeckons(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		for _, shape := range s.Shapes() {
			cell := shape.Cells[0]
			beckons := len(shape.Cells) == 1 && !shape.Board && !shape.Danger && game.Position().At(cell) == engine.Nobody
			if beckons && !slices.Contains(s.Answers, cell) {
				t.Errorf("%s points at %d, which is wrong", s.Game, cell)
			}
		}
	})
}

func TestEveryBoardThatOCouldWinIsDrawn(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, game engine.Game) {
		if s.Goal != keepBoards {
			return
		}
		for _, cell := range game.Position().Legal() {
			after := play(game.Position(), cell)
			for _, reply := range after.Legal() {
				drawn := slices.ContainsFunc(s.Shapes(), func(shape Shape) bool { return shape.Danger && slices.Contains(shape.Cells, reply) })
				if winsBoard(after, reply) && !drawn {
					t.Errorf("%s does not show that O wins a board at %d", s.Game, reply)
				}
			}
		}
	})
}

func TestNoRightMoveIsFramedAsADanger(t *testing.T) {
	for _, rules := range append(engine.Variants(), engine.FiveInARow) {
		for _, lesson := range Of(rules) {
			for i, step := range lesson.Steps {
				for _, shape := range step.Shapes() {
					if shape.Danger && !shape.Board && len(shape.Cells) == 1 && slices.Contains(step.Answers, shape.Cells[0]) {
						t.Errorf("%s, step %d: %d", lesson.Name, i+1, shape.Cells[0])
					}
				}
			}
		}
	}
}
