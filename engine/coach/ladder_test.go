package coach_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

var ladderFull = flag.Bool("ladder.full", false, "measure the levels in matches long enough to hold them to their targets")

// sized returns the length of a quick match, or with -ladder.full of a long one.
func sized(quick, full int) int {
	if *ladderFull {
		return full
	}
	return quick
}

// pageBudget is about what Best searches in the page, at the wasm speeds in the
// README. No other level comes near it.
func pageBudget(rules string) coach.Budget {
	return coach.Budget{Nodes: map[string]int{"ultimate": 300_000, "15x15k5": 750_000}[rules]}
}

// greedyChild takes a win, and never blocks.
func greedyChild(game engine.Game, random *rand.Rand) int {
	return anyOf(random, winningCells(game.Position()), game.Position().Legal())
}

// carefulChild takes a win, and otherwise avoids losing at once.
func carefulChild(game engine.Game, random *rand.Rand) int {
	position := game.Position()
	return anyOf(random, winningCells(position), safeCells(position), position.Legal())
}

// anyOf picks from the first list that is not empty.
func anyOf(random *rand.Rand, lists ...[]int) int {
	cells := lists[slices.IndexFunc(lists, func(cells []int) bool { return len(cells) > 0 })]
	return cells[random.IntN(len(cells))]
}

// modelScore is a level's mean score against the three model players.
func modelScore(t *testing.T, rules string, level coach.Level, games int) (score float64) {
	models := []player{randomPlayer, greedyChild, carefulChild}
	for _, model := range models {
		score += match(t, rules, computer(t, level, brief), model, games, engine.X, engine.O).score()
	}
	return score / float64(len(models))
}

func TestEachOfferedLevelIsStrongerOnSolvedBoards(t *testing.T) {
	variants := []string{"classic", "misere", "vanishing"}
	if *ladderFull {
		variants = append(variants, "4x3k3", "5x3k3", "4x4k3", "4x3k4", "5x3k4", "4x4k4", "5x3k5")
	}
	for _, rules := range variants {
		games, last, report := sized(100, 1000), 0.0, ""
		chance := map[bool]float64{true: 0, false: 0.04}[*ladderFull] // what a short match may be out by
		for _, level := range coach.Levels(enginetest.Parse(t, rules).Rules()) {
			score := modelScore(t, rules, level, games)
			if score+chance <= last {
				t.Errorf("%s: level %d scores %.1f%%, and the one below %.1f%%", rules, level.Number(), 100*score, 100*last)
			}
			last, report = score, report+fmt.Sprintf(" %d: %.1f%%", level.Number(), 100*score)
		}
		t.Logf("%s:%s", rules, report)
	}
}

func TestRandomTapsBeatLevel1(t *testing.T) {
	result := match(t, "classic", randomPlayer, computer(t, 1, brief), 10_000, engine.X, engine.O)
	if t.Logf("random taps win %.1f%% and lose %.1f%%", 100*result.wins, 100*result.losses); result.wins < 0.5 || result.losses > 0.25 {
		t.Error("want at least 50% and at most 25%")
	}
}

// A quick match at the top is too short, and its searches are too small, to show
// more than which level is the stronger. -ladder.full holds those to the range too.
func TestEachLevelScores60To90PercentOnLargeBoards(t *testing.T) {
	for rules, full := range map[string][coach.Best + 1]int{ // games by level: fewer where they take longer
		"ultimate": {2: 2000, 2000, 2000, 1000, 1000, 1000, 400, 400, 60},
		"15x15k5":  {2: 1000, 1000, 1000, 500, 500, 300, 200, 100, 40},
	} {
		for _, level := range levels[1:] {
			t.Run(fmt.Sprint(rules, "/", level.Number()), func(t *testing.T) {
				games, budget, least, most := sized(100, full[level]), pageBudget(rules), 0.6, 0.9
				if level > coach.Hard && !*ladderFull {
					games, budget, least, most = 40, brief, 0.51, 1
				}
				score := match(t, rules, computer(t, level, budget), computer(t, level-1, budget), games, engine.X, engine.O).score()
				if t.Logf("%.1f%% of %d", 100*score, games); score < least || score > most {
					t.Errorf("want %.0f%% to %.0f%% against the level below", 100*least, 100*most)
				}
			})
		}
	}
}
