package exact

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

func solverFor(rules engine.Rules) *solver {
	switch rules {
	case engine.Misere:
		return Misere().(*solver)
	case engine.Vanishing:
		return Vanishing().(*solver)
	}
	return InARow().(*solver)
}

// labels writes the values of all moves in cell order, such as "W7 D L10".
func labels(moves []search.Move) string {
	slices.SortFunc(moves, func(a, b search.Move) int { return a.Cell - b.Cell })
	var words []string
	for _, move := range moves {
		word := "D"
		if move.Proof != search.Draw {
			word = fmt.Sprintf("%c%d", "?WDL"[move.Proof], move.Plies)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestFirstMovesHaveTheirKnownValues(t *testing.T) {
	for game, want := range map[string]string{
		"classic":     "D D D D D D D D D",
		"misere":      "L9 L9 L9 L9 D L9 L9 L9 L9",
		"vanishing":   "D W13 D W13 D W13 D W13 D",
		"vanishing-o": "D W13 D W13 D W13 D W13 D",
		"4x3k3":       "W9 W7 W7 W9 L10 W7 W7 L10 W9 W7 W7 W9",
		"4x4k3":       "W11 W7 W7 W11 W7 W5 W5 W7 W7 W5 W5 W7 W11 W7 W7 W11",
		"4x4k4":       "D D D D D D D D D D D D D D D D",
	} {
		start := enginetest.Parse(t, game)
		if got := labels(solverFor(start.Rules()).Analyze(start, search.Limits{})); got != want {
			t.Errorf("%s: got %s, want %s", game, got, want)
		}
	}
}

// BenchmarkSolve values every first move, starting with empty tables.
func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"classic", "vanishing", "4x4k3", "4x4k4"} {
		game := enginetest.Parse(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solverFor(game.Rules()).Analyze(game, search.Limits{})
			}
		})
	}
	b.Run("baseline: 4x4k4 by plain minimax", func(b *testing.B) {
		for b.Loop() {
			newCensus(enginetest.Parse(b, "4x4k4").Rules()).value(0, 0, 1)
		}
	})
}
