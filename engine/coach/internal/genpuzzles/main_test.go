package main

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestNewPuzzlesJoinTheOldAndTheCoachAcceptsTheirAnswers(t *testing.T) {
	const old = "7 1 line 2 classic:4.5.8.0.6.7\n"
	c := coach.New()
	for _, rules := range []engine.Rules{engine.Classic, engine.Misere, engine.Vanishing, engine.Ultimate} {
		list := order{rules: rules, each: 2, games: 10, seed: 1}.addTo(old)
		if !strings.Contains(list, old) || strings.Count(list, "\n") < 4 {
			t.Fatalf("%v: %q", rules, list)
		}
		for line := range strings.Lines(list) {
			game, _ := engine.ParseGame(strings.Fields(line)[4])
			p, _ := examine(c, game)
			if a, err := c.Try(coach.Puzzle{Game: game.String(), WinIn: p.winIn()}, game, p.answer); err != nil || !a.Correct {
				t.Errorf("%v, then %d: %+v, %v", game, p.answer, a, err)
			}
		}
	}
}

var allPuzzles = flag.Bool("puzzles.all", false, "check every puzzle of the large boards, and not just a sample")

func TestListedThemesAndAnswersComeFromTheProof(t *testing.T) {
	c := coach.New()
	for rules := range variants {
		for i, listed := range coach.Puzzles(rules) {
			if !*allPuzzles && !coach.IsExact(rules) && i%10 != 0 {
				continue
			}
			game, _ := engine.ParseGame(listed.Game)
			if p, ok := examine(c, game); !ok || p.winIn() != listed.WinIn || p.theme() != listed.Theme() || !slices.Equal(p.answers, listed.Answers()) {
				t.Errorf("%+v is listed as %q, but is a win in %d by %v", listed, listed.Theme(), p.winIn(), p.answers)
			}
		}
	}
}

func TestThemes(t *testing.T) {
	for name, want := range map[string]coach.Theme{
		"classic:0.4.1":                       "block",
		"classic:0.8.2.1":                     "fork",
		"misere-o:8.1.4.3.6":                  "no-way-out",
		"vanishing-o:0.2.1.3.5":               "fading",
		"15x15k5:111.0.112.14.113.210":        "open-four",
		"15x15k5:110.96.111.125.82.68.97.145": "double",
		"15x15k5:81.97.82.96.83.84.80.79.95.55.67.109.53.39.51.99": "fours",
	} {
		game, _ := engine.ParseGame(name)
		if p, ok := examine(coach.New(), game); !ok || p.theme() != want {
			t.Errorf("%s: %v, %q; want %q", name, ok, p.theme(), want)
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
