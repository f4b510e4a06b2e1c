package main

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestTheCoachAcceptsTheGeneratedAnswers(t *testing.T) {
	c := coach.New()
	for _, rules := range []engine.Rules{engine.Classic, engine.Misere, engine.Vanishing, engine.Ultimate} {
		o := order{rules, []int{1, 2}, []int{1}, 60}
		puzzles, err := o.fill(1)
		if err != nil || len(puzzles) != 4 || !slices.IsSortedFunc(puzzles, func(a, b puzzle) int { return a.depth - b.depth }) {
			t.Fatalf("%v: %v, %v", rules, puzzles, err)
		}
		for _, p := range puzzles {
			a, err := c.Try(coach.Puzzle{Game: p.game.String(), WinIn: p.winIn()}, p.game, p.answer)
			if err != nil || !a.Correct {
				t.Errorf("%v, then %d: %+v, %v", p.game, p.answer, a, err)
			}
		}
	}
}

func TestShapeIgnoresSymmetryOnly(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"classic:0.1", "classic:8.5"}:         true,
		{"classic:0.1", "classic-o:6.7"}:       true,
		{"classic:0.1", "classic:1.0"}:         false,
		{"classic:0.4.1", "classic:1.4.0"}:     true,
		{"vanishing:0.4.1", "vanishing:1.4.0"}: false,
	} {
		a, _ := engine.ParseGame(pair[0])
		b, _ := engine.ParseGame(pair[1])
		if (shape(a) == shape(b)) != same {
			t.Errorf("%v: want same = %v", pair, same)
		}
	}
}
