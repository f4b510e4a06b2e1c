package coach_test

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

func TestPuzzleAtSetsTheTaskThatThePositionHas(t *testing.T) {
	const none = 99
	for game, want := range map[string]int{
		"classic":                               none, // every move ties
		"classic:4.1.0":                         none, // every move loses
		"classic:0.3.1.4.2":                     none, // it is over
		"classic-o:4":                           0,
		"classic:8.4.7.6.1":                     1,
		"misere":                                0,
		"vanishing":                             7,
		"4x4k3":                                 3,
		"ultimate:40":                           none,
		"15x15k5:112.0.113.14.114":              0,
		"15x15k5:111.0.112.14.113.210":          2,
		"15x15k5-o:111.0.112.14.113.210.114.50": 1,
	} {
		p, ok := coach.New().PuzzleAt(enginetest.Parse(t, game))
		if ok != (want != none) || ok && p != (coach.Puzzle{Game: game, WinIn: want}) {
			t.Errorf("%s: %+v, %v; want %d", game, p, ok, want)
		}
	}
}

func TestEveryClassicPositionWithAChoiceThatMattersIsAPuzzle(t *testing.T) {
	c, seen := coach.New(), map[engine.Position]bool{}
	var visit func(engine.Game)
	visit = func(game engine.Game) {
		position := game.Position()
		if seen[position] || position.Result() != engine.Playing || game.Len() > 4 {
			return
		}
		seen[position] = true
		var wins, losses int
		for _, cell := range position.Legal() {
			if enginetest.Forces(after(position, cell), position.Turn(), 9) {
				wins++
			} else if enginetest.Forces(after(position, cell), position.Turn().Other(), 9) {
				losses++
			}
			visit(enginetest.Play(t, game, cell))
		}
		p, ok := c.PuzzleAt(game)
		if ok != (wins > 0 || losses > 0 && losses < len(position.Legal())) || (p.WinIn > 0) != (wins > 0) {
			t.Fatalf("%v has %d wins and %d losses: %+v, %v", game, wins, losses, p, ok)
		}
	}
	visit(engine.Game{})
}

func TestOneOfSeveralDefencesIsNotCalledTheOnlyOne(t *testing.T) {
	for game, cell := range map[string]int{"classic-o:4": 0, "15x15k5:112.0.113.14.114": 111} {
		a, err := coach.New().Try(coach.Puzzle{Game: game}, enginetest.Parse(t, game), cell)
		if err != nil || !a.Solved || a.Why.Only {
			t.Errorf("%s: %+v, %v", game, a, err)
		}
	}
}

func TestAWinTooLongToCountIsAPuzzleOfOneMove(t *testing.T) {
	c, game := coach.New(), enginetest.Parse(t, "15x15k5:112.48.113.49.97.33")
	p, ok := c.PuzzleAt(game)
	if !ok || p.WinIn != coach.AnyWin {
		t.Fatalf("%+v, %v", p, ok)
	}
	hint, err := c.PuzzleHint(p, game)
	if err != nil || !slices.Contains(game.Position().Legal(), hint.Cell) {
		t.Fatalf("%+v, %v", hint, err)
	}
	if a, err := c.Try(p, game, hint.Cell); err != nil || !a.Solved || a.Outcome != coach.Win {
		t.Errorf("the hint: %+v, %v", a, err)
	}
	if a, err := c.Try(p, game, 224); err != nil || a.Correct || a.Outcome == coach.Win {
		t.Errorf("a far corner: %+v, %v", a, err)
	}
}
