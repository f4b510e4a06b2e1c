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

func checkMistake(t *testing.T, game engine.Game, cell int, m coach.Mistake) {
	t.Helper()
	position := game.Position()
	if m.Ply != position.Plies() || m.Player != position.Turn() || m.Played != cell || m.Better.Cell == cell ||
		m.Proven != (m.Before != coach.Unknown && m.After != coach.Unknown) {
		t.Fatalf("%v, then %d: %+v", game, cell, m)
	}
	checkReason(t, game, m.Better)
	switch next := enginetest.Play(t, game, cell); {
	case m.Why.Player != m.Player:
		checkReason(t, next, m.Why)
	case isOver(next):
		checkReason(t, game, m.Why)
	case m.Why.Cell != cell || len(m.Why.Lines)+len(m.Why.Cells) > 0 || m.Before != coach.Win:
		t.Fatalf("%v, then %d: a missed win should show only the move played: %+v", game, cell, m)
	}
}

func TestReviewFindsExactlyTheMovesThatChangeTheOutcome(t *testing.T) {
	c := coach.New()
	for i, game := range slices.Concat(everyGame(t, engine.Classic), everyGame(t, engine.Misere)) {
		if i%8 != 0 {
			continue // the test of Assess has them all
		}
		values := perfectValues(game.Position())
		for cell, value := range values {
			was, is := outcomeOf(bestValue(values)), outcomeOf(value)
			m, found, err := c.Review(game, cell, brief)
			if err != nil || found != (was != is) || found && (m.Before != was || m.After != is) {
				t.Fatalf("%v, then %d, goes from %v to %v: %+v, %v, %v", game, cell, was, is, m, found, err)
			}
			if found {
				checkMistake(t, game, cell, m)
			}
		}
	}
}

func TestReviewsOfSeededGamesAreTrue(t *testing.T) {
	for rules, games := range map[string]int{"vanishing": 40, "4x4k4": 20, "ultimate": 4, "15x15k5": 6} {
		c, mistakes := coach.New(), 0
		for _, game := range seededGames(t, rules, games) {
			cell := game.Redo().Moves()[game.Position().Plies()]
			m, found, err := c.Review(game, cell, brief)
			if err != nil {
				t.Fatal(err)
			}
			if found {
				mistakes++
				checkMistake(t, game, cell, m)
			}
		}
		if mistakes == 0 {
			t.Errorf("%s: Easy and Medium made no mistake", rules)
		}
	}
}

func TestReviewExplainsKnownMistakes(t *testing.T) {
	for _, test := range []struct {
		game string
		cell int
		why  coach.Kind
	}{
		{"classic:0.4.8", 2, coach.BlockWithFork},
		{"classic:0.4.1", 8, coach.MakeLine},
		{"classic:0", 8, coach.Force},
		{"misere:0.8.3.1.7.5", 6, coach.OwnLine},
		{"15x15k5:0.30.1.32.2.34.3", 100, coach.MakeLine},
		{"15x15k5:111.96.112.128.113", 0, coach.Fork},
	} {
		m, found, err := coach.New().Review(enginetest.Parse(t, test.game), test.cell, coach.Budget{Nodes: 20_000})
		if err != nil || !found || m.After != coach.Loss || m.Why.Kind != test.why {
			t.Errorf("%s, then %d: %+v, %v, %v", test.game, test.cell, m, found, err)
		}
	}
}

// These were lost quickly, by moves that each gave only part of the game away.
func TestReviewFindsAMistakeInARout(t *testing.T) {
	for _, text := range []string{
		"ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71",
		"15x15k5:155.184.157.158.141.129.127.169.113.99.125",
	} {
		c, game, found := coach.New(), enginetest.Parse(t, text), false
		for ply := 1; ply < game.Len() && !found; ply += 2 {
			_, found, _ = c.Review(game.Seek(ply), game.Moves()[ply], coach.Budget{Nodes: 20_000})
		}
		if !found {
			t.Errorf("%s: O made no mistake", text)
		}
	}
}

func TestIllegalMovesAreRefused(t *testing.T) {
	game := enginetest.Parse(t, "ultimate:40")
	for cell, want := range map[int]error{40: engine.ErrOccupied, 0: engine.ErrWrongBoard, -1: engine.ErrOutOfRange, 81: engine.ErrOutOfRange} {
		_, _, reviewErr := coach.New().Review(game, cell, brief)
		_, tryErr := coach.New().Try(coach.Puzzle{Game: game.String()}, game, cell)
		if !errors.Is(reviewErr, want) || !errors.Is(tryErr, want) {
			t.Errorf("cell %d: %v and %v, want %v", cell, reviewErr, tryErr, want)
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
	mistake, _, _ := c.Review(enginetest.Parse(t, "classic:0.4.8"), 2, brief)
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
