package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// sizes are the boards of k in a row that the suite runs over, beside every named variant.
var sizes = []string{"3x3k3", "4x3k3", "3x5k4", "4x4k3", "4x4k4", "5x5k4", "7x6k4", "3x15k3", "15x4k6", "15x15k5", "15x15k15"}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func randomGame(random *rand.Rand, rules engine.Rules, first engine.Player) engine.Game {
	game := engine.NewGame(rules, first)
	for legal := game.Position().Legal(); len(legal) > 0; legal = game.Position().Legal() {
		game, _ = game.Play(legal[random.IntN(len(legal))])
	}
	return game
}

// TestConformance puts seeded random games of every variant through every check.
func TestConformance(t *testing.T) {
	variants := engine.Variants()
	for _, size := range sizes {
		variants = append(variants, enginetest.Parse(t, size).Rules())
	}
	for _, rules := range variants {
		name, random := rules.String(), seeded()
		var games []engine.Game
		for i := range max(4, 900/rules.Cells()) {
			games = append(games, randomGame(random, rules, engine.X+engine.Player(i%2)))
		}
		if rules == engine.Gomoku {
			games = append(games, gamesOfLongRuns(random)...)
		}
		checks := map[string]func(*testing.T, engine.Game){
			"legal moves": checkLegalMoves, "undo": checkUndo, "notation": checkNotation, "analysis": checkAnalysis,
			"computer": checkComputer, "threats": checkThreats,
		}
		isLargeInARow := slices.Contains(sizes, name) && !coach.IsExact(rules)
		if isLargeInARow || rules == engine.Ultimate || rules == engine.Gomoku {
			checks["fast board"] = checkFastBoard
		}
		for checkName, check := range checks {
			t.Run(name+"/"+checkName, func(t *testing.T) {
				for _, game := range games {
					check(t, game)
				}
			})
		}
	}
}

func checkLegalMoves(t *testing.T, game engine.Game) {
	for plies := range game.Len() + 1 {
		p := game.Seek(plies).Position()
		legal := p.Legal()
		if (len(legal) == 0) != (p.Result() != engine.Playing) || (len(p.Lines()) > 0) != (p.Result().Winner() != engine.Nobody) {
			t.Fatalf("%v after %d: result %v with moves %v and lines %v", game, plies, p.Result(), legal, p.Lines())
		}
		for cell := -1; cell <= p.Rules().Cells(); cell++ {
			next, err := p.Play(cell)
			if (err == nil) != slices.Contains(legal, cell) {
				t.Fatalf("%v after %d: cell %d gives %v, but the legal moves are %v", game, plies, cell, err, legal)
			}
			if err == nil && (next.At(cell) != p.Turn() || next.Turn() != p.Turn().Other()) || err != nil && next != p {
				t.Fatalf("%v after %d: cell %d leaves the wrong position", game, plies, cell)
			}
		}
	}
}

func checkUndo(t *testing.T, game engine.Game) {
	played := engine.NewGame(game.Rules(), game.First())
	keys := []positionKey{keyOf(played)}
	for _, cell := range game.Moves() {
		played = enginetest.Play(t, played, cell)
		keys = append(keys, keyOf(played))
	}
	whole, at := game.String(), game
	for plies := game.Len() - 1; plies >= 0; plies-- {
		if at = at.Undo(); keyOf(at) != keys[plies] || keyOf(at.Redo()) != keys[plies+1] {
			t.Fatalf("%v: undo and redo go wrong at move %d", game, plies)
		}
		if branch, _ := at.Play(at.Position().Legal()[0]); branch.Len() != plies+1 {
			t.Fatalf("%v: a move after undoing to %d keeps the moves undone", game, plies)
		}
	}
	if at.Undo().Position().Plies() != 0 || game.Redo().String() != whole || at.Seek(at.Len()).String() != whole {
		t.Fatalf("%s: changed by its copies, or by stepping past an end", whole)
	}
}

func checkNotation(t *testing.T, game engine.Game) {
	for _, g := range []engine.Game{game, game.Seek(game.Len() / 2), game.Seek(0)} {
		if read := enginetest.Parse(t, g.String()); read.String() != g.String() || keyOf(read) != keyOf(g) {
			t.Fatalf("%v reads back as %v", g, read)
		}
	}
}
