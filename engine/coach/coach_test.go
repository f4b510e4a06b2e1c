package coach_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

func TestIllegalMovesAreRefused(t *testing.T) {
	game := enginetest.Parse(t, "ultimate:40")
	for cell, want := range map[int]error{40: engine.ErrOccupied, 0: engine.ErrWrongBoard, -1: engine.ErrOutOfRange, 81: engine.ErrOutOfRange} {
		_, assessErr := coach.New().Assess(game, cell, coach.Quick)
		_, tryErr := coach.New().Try(coach.Puzzle{Game: game.String()}, game, cell)
		if !errors.Is(assessErr, want) || !errors.Is(tryErr, want) {
			t.Errorf("cell %d: %v and %v, want %v", cell, assessErr, tryErr, want)
		}
	}
}

func TestAnalyzeValuesEveryLegalMoveInOrder(t *testing.T) {
	c := coach.New() // one coach, as in the worker, whatever variant comes next
	for _, rules := range slices.Concat(solvedVariants, unsolvedVariants) {
		for _, game := range seededGames(t, rules, 1) {
			analysis := c.Analyze(game, coach.Budget{Nodes: 300})
			var cells []int
			for _, v := range analysis.Moves {
				cells = append(cells, v.Cell)
				isDecided := v.Outcome == coach.Win || v.Outcome == coach.Loss
				if isDecided != (v.Plies > 0) || !(v.Estimate >= -1 && v.Estimate <= 1) || v.Outcome == coach.Unknown && coach.IsExact(game.Rules()) {
					t.Fatalf("%v: %+v", game, v)
				}
			}
			if !slices.Equal(cells, game.Position().Legal()) || !slices.Contains(cells, analysis.Best) {
				t.Fatalf("%v: %+v", game, analysis)
			}
		}
	}
}

func TestResultsSurviveJSON(t *testing.T) {
	c := coach.New()
	puzzle := coach.Puzzles(engine.Ultimate)[10]
	game := enginetest.Parse(t, puzzle.Game)
	hint, _ := c.Hint(game, brief)
	mistake, _ := c.Assess(enginetest.Parse(t, "classic:0.4.8"), 2, coach.Quick)
	verdict, _ := c.Assess(game, game.Position().Legal()[0], coach.Quick)
	attempt, _ := c.Try(puzzle, game, game.Position().Legal()[0])
	for _, result := range []any{c.Analyze(game, brief), hint, mistake, verdict, c.Choices(game, coach.Quick), attempt, puzzle, brief} {
		text, err := json.Marshal(result)
		decoded := reflect.New(reflect.TypeOf(result))
		if err != nil || json.Unmarshal(text, decoded.Interface()) != nil || !reflect.DeepEqual(decoded.Elem().Interface(), result) {
			t.Errorf("%+v came back as %+v (%v)", result, decoded.Elem(), err)
		}
	}
}
