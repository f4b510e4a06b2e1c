package ultimate

import (
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

func TestFindsTheOnlyWin(t *testing.T) {
	for _, test := range []struct {
		game     string
		cell     int
		runnerUp search.Proof
	}{
		{"ultimate:14.43.31.21.73.68.51.63.38.44.34.22.76.66.36.37.30.18.54.0.9.47.79.77.71.52.59.25.58.3.10.49.67.48.55.4.23.80.61.5.24.65.35.17.42.27.19.72.64.40.39.50.69.8.7", 33, search.Loss},
		{"ultimate-o:38.42.27.9.46.76.57.1.5.16.50.69.36.28.14.35.6.0.19.58.3.18.65.43.48.63.37.32.15.49.67.39.78.64.41.52.68.51.55.13.30.71.77.60.80.70.31.4.21.74.23", 72, search.Draw},
	} {
		game, limits := enginetest.Parse(t, test.game), search.Limits{Nodes: 20_000}
		if move := New().Best(game, limits); move.Cell != test.cell || move.Proof != search.Win {
			t.Errorf("%v: Best = %+v, want a win with %d", game, move, test.cell)
		}
		if moves := New().Analyze(game, limits); moves[0].Cell != test.cell || moves[1].Proof != test.runnerUp {
			t.Errorf("%v: Analyze = %+v, want only %d to win", game, moves, test.cell)
		}
	}
}

func TestAMoveIsFreeAfterWinningTheTargetBoard(t *testing.T) {
	game := enginetest.Parse(t, "ultimate:3.18.54.19.58.13.30.9.28.12.27.2.6.0")
	if moves := New().Analyze(game, search.Limits{Nodes: 1000}); len(moves) != 63 {
		t.Errorf("Analyze reports %d moves, want 63", len(moves))
	}
}

func TestTheLastMoveOfATieIsADraw(t *testing.T) {
	game := enginetest.Parse(t, "ultimate:16.40.32.26.60.2.24.55.3.9.45.65.53.70.30.0.19.77.80.78.72.74.71.43.50.79.76.66.28.21.54.11.34.23.61.5.6.10.39.46.67.49.58.22.31.56.8.42.47.62.29.44")
	for _, move := range New().Analyze(game, search.Limits{Nodes: 1}) {
		if move.Cell == 38 && move == (search.Move{Cell: 38, Proof: search.Draw}) {
			return
		}
	}
	t.Error("38 is not reported as a draw")
}

// A Searcher's proofs must carry it through: a win once claimed is delivered.
func TestKeepsAProvenWin(t *testing.T) {
	claims := 0
	attacker, defender := New(), New()
	for seed := range uint64(20) {
		game, claimed := engine.NewGame(engine.Ultimate, engine.X), false
		for game.Position().Result() == engine.Playing {
			searcher, nodes := attacker, 1000
			if game.Position().Turn() == engine.O {
				searcher, nodes = defender, 10
				if claimed {
					nodes = 5000
				}
			}
			move := searcher.Best(game, search.Limits{Seed: seed, Nodes: nodes})
			claimed = claimed || searcher == attacker && move.Proof == search.Win
			game = enginetest.Play(t, game, move.Cell)
		}
		if claimed {
			claims++
			if game.Position().Result() != engine.XWins {
				t.Errorf("%v: X had proven a win", game)
			}
		}
	}
	if claims < 10 {
		t.Errorf("only %d wins were proven", claims)
	}
}
