package exact

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

func TestVanishingHasItsPublishedCounts(t *testing.T) {
	var v vanishing
	queue := []state{v.load(enginetest.Parse(t, "vanishing"))}
	seen := map[state]bool{}
	var got struct{ won, lost, drawn, longestWin int }
	for i := 0; i < len(queue); i++ {
		switch value := v.value(queue[i]); {
		case value > 0:
			got.won, got.longestWin = got.won+1, max(got.longestWin, value.plies())
		case value < 0:
			got.lost++
		default:
			got.drawn++
		}
		for cell := range v.free(queue[i]).all {
			if next := v.play(queue[i], cell); !seen[next] && v.value(next) != -won {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	if len(queue) != 116_074 || got.won != 78_613 || got.lost != 24_268 || got.drawn != 13_193 || got.longestWin != 17 {
		t.Errorf("%d unfinished positions: %+v", len(queue), got)
	}
}

// checkLabels compares every move's value with forces, as far as horizon plies.
func checkLabels(t *testing.T, solver search.Searcher, game engine.Game, horizon int) {
	t.Helper()
	mover := game.Position().Turn()
	for _, move := range solver.Analyze(game, search.Limits{}) {
		next, _ := game.Position().Play(move.Cell)
		for proof, winner := range map[search.Proof]engine.Player{search.Win: mover, search.Loss: mover.Other()} {
			tooFew := horizon
			if move.Proof == proof && move.Plies <= horizon {
				tooFew = move.Plies - 1
				if !enginetest.Forces(next, winner, move.Plies-1) {
					t.Fatalf("%v: %+v promises too much", game, move)
				}
			}
			if tooFew > 0 && enginetest.Forces(next, winner, tooFew-1) {
				t.Fatalf("%v: %+v misses a win for %v", game, move, winner)
			}
		}
	}
}

// wander plays random moves that do not end the game, stepping back from dead ends.
func wander(game engine.Game, plies int, random *rand.Rand) engine.Game {
	for game.Position().Plies() < plies {
		legal := game.Position().Legal()
		if next, _ := game.Play(legal[random.IntN(len(legal))]); next.Position().Result() == engine.Playing {
			game = next
		} else if random.IntN(20) == 0 {
			game = game.Undo().Undo()
		}
	}
	return game
}

func TestVanishingLabelsHoldUnderRepetition(t *testing.T) {
	solver, forgetful := Vanishing(), Vanishing()
	random, changed := rand.New(rand.NewPCG(1, 0)), 0
	for range 25 {
		// Going round the same eight cells again and again repeats every position.
		game, cycle := enginetest.Parse(t, "vanishing"), random.Perm(9)[:8]
		for game.Position().Result() == engine.Playing {
			moves := game.Moves()
			if len(moves) > 12 {
				checkLabels(t, solver, game, 9)
				recent := engine.NewGame(engine.Vanishing, game.Position().Turn())
				for _, cell := range moves[len(moves)-6:] {
					recent, _ = recent.Play(cell)
				}
				if !slices.Equal(solver.Analyze(game, search.Limits{}), forgetful.Analyze(recent, search.Limits{})) {
					changed++
				}
			}
			game, _ = game.Play(cycle[len(moves)%len(cycle)])
		}
	}
	if changed < 10 {
		t.Errorf("repetition changed the values of only %d positions, so the test shows little", changed)
	}
}

func TestVanishingLabelsHoldAtTheMoveLimit(t *testing.T) {
	solver := Vanishing()
	random := rand.New(rand.NewPCG(1, 0))
	late := wander(enginetest.Parse(t, "vanishing"), engine.MaxMoves-30, random)
	for plies := engine.MaxMoves - 7; plies < engine.MaxMoves; plies++ {
		for range 4 {
			checkLabels(t, solver, wander(late, plies, random), engine.MaxMoves)
		}
	}
}
