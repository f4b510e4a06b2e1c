package coach_test

import (
	"slices"
	"strconv"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

func TestLevelsByNumber(t *testing.T) {
	for i, name := range []string{"1", "easy", "3", "medium", "5", "6", "hard", "8", "9", "best"} {
		level, err := coach.ParseLevel(" " + strconv.Itoa(i+1))
		if again, _ := coach.ParseLevel(name); err != nil || level != levels[i] || level.Number() != i+1 || level.String() != name || again != level {
			t.Errorf("level %d is %v, number %d, error %v", i+1, level, level.Number(), err)
		}
	}
	for _, name := range []string{"0", "11", "-1", "2.5", "", "101"} {
		if level, err := coach.ParseLevel(name); err == nil {
			t.Errorf("%q is read as %v", name, level)
		}
	}
}

func TestEveryLevelPlaysEveryVariantToTheEnd(t *testing.T) {
	for _, rules := range slices.Concat(solvedVariants, unsolvedVariants) {
		start := enginetest.Parse(t, rules)
		offered := coach.Levels(start.Rules())
		if offered[0].Number() != 1 || offered[len(offered)-1] != coach.Best {
			t.Errorf("%s offers %v", rules, offered)
		}
		for _, level := range levels {
			playOut(t, start, computer(t, level, brief), randomPlayer, seeded(1))
		}
	}
}

// More time, and what the coach has searched before, must not make a level stronger.
func TestTheLevelsBelowBestDoNotDependOnTheBudget(t *testing.T) {
	for _, text := range []string{"ultimate:40.30.10", "15x15k5:112.113.97"} {
		game, used := enginetest.Parse(t, text), coach.New()
		used.Analyze(game, coach.Budget{Nodes: 20_000})
		for _, level := range coach.Levels(engine.Ultimate)[:9] {
			for seed := range uint64(3) {
				want, _ := coach.New().Move(game, level, coach.Budget{Seed: seed, Nodes: 100_000})
				if got, _ := used.Move(game, level, coach.Budget{Seed: seed, Nodes: 10_000_000}); got != want {
					t.Errorf("%s at %v: %d, but with more nodes %d", text, level, want, got)
				}
			}
		}
	}
}
