package ultimate

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

func playRandomly(t testing.TB, game engine.Game, random *rand.Rand) engine.Game {
	t.Helper()
	legal := game.Position().Legal()
	return enginetest.Play(t, game, legal[random.IntN(len(legal))])
}

// randomGame returns a finished game, started by either player.
func randomGame(t testing.TB, random *rand.Rand) engine.Game {
	t.Helper()
	game := engine.NewGame(engine.Ultimate, engine.X+engine.Player(random.IntN(2)))
	for game.Position().Result() == engine.Playing {
		game = playRandomly(t, game, random)
	}
	return game
}

func wins(position engine.Position, cell int) bool {
	next, _ := position.Play(cell)
	return next.Result().Winner() != engine.Nobody
}

func canWin(position engine.Position) bool {
	return slices.ContainsFunc(position.Legal(), func(cell int) bool { return wins(position, cell) })
}

func TestWinsAndBlocksAtAnyBudget(t *testing.T) {
	random, searcher := rand.New(rand.NewPCG(1, 1)), New()
	budgets := []search.Limits{{Deadline: time.Unix(1, 0)}, {Nodes: 1}, {Nodes: 10}, {Nodes: 300}}
	won, saved := 0, 0
	for n := range 400 {
		game := randomGame(t, random)
		game = game.Seek(game.Len() - 1 - random.IntN(8))
		position := game.Position()
		safe := func(cell int) bool {
			next, _ := position.Play(cell)
			return !canWin(next)
		}
		limits := budgets[n%len(budgets)]
		for _, move := range []search.Move{searcher.Best(game, limits), searcher.Analyze(game, limits)[0]} {
			switch {
			case canWin(position):
				won++
				if !wins(position, move.Cell) || move.Proof != search.Win || move.Plies != 1 {
					t.Errorf("%v: %+v misses the win", game, move)
				}
			case slices.ContainsFunc(position.Legal(), safe):
				if slices.ContainsFunc(position.Legal(), func(cell int) bool { return !safe(cell) }) {
					saved++
				}
				if !safe(move.Cell) {
					t.Errorf("%v: %+v loses at once", game, move)
				}
			}
		}
	}
	if won < 50 || saved < 50 {
		t.Errorf("only %d wins and %d threats came up", won, saved)
	}
}

func TestAnalyzeReportsEveryMoveInOrder(t *testing.T) {
	random, searcher := rand.New(rand.NewPCG(2, 2)), New()
	for range 10 {
		game := randomGame(t, random)
		for plies := range game.Len() {
			game := game.Seek(plies)
			moves := searcher.Analyze(game, search.Limits{Nodes: 10 + 3*plies})
			var cells []int
			for i, move := range moves {
				cells = append(cells, move.Cell)
				if math.Abs(move.Score) > 1 || i > 0 && move.Score > moves[i-1].Score {
					t.Fatalf("%v: the scores are out of range or order: %+v", game, moves)
				}
			}
			slices.Sort(cells)
			if legal := game.Position().Legal(); !slices.Equal(cells, legal) {
				t.Fatalf("%v: the moves are %v, want %v", game, cells, legal)
			}
		}
	}
}

// selfPlay returns the game that a fresh searcher plays against itself.
func selfPlay(t *testing.T, first engine.Player, seed uint64) engine.Game {
	t.Helper()
	game, searcher := engine.NewGame(engine.Ultimate, first), New()
	for game.Position().Result() == engine.Playing {
		game = enginetest.Play(t, game, searcher.Best(game, search.Limits{Seed: seed, Nodes: 300}).Cell)
	}
	return game
}

func TestTheSeedAloneDecidesTheGame(t *testing.T) {
	const seeds = 8
	games := map[string]bool{}
	for seed := range uint64(seeds) {
		x, o := selfPlay(t, engine.X, seed), selfPlay(t, engine.O, seed)
		if !slices.Equal(x.Moves(), o.Moves()) {
			t.Errorf("seed %d played both %v and %v", seed, x, o)
		}
		games[x.String()] = true
	}
	if len(games) < seeds {
		t.Errorf("%d seeds played only %d games", seeds, len(games))
	}
}

// score returns the share of the points that the first of two players takes.
func score(t *testing.T, games int, players ...func(engine.Game, uint64) int) float64 {
	t.Helper()
	points := 0.0
	for n := range games {
		game := engine.NewGame(engine.Ultimate, engine.X+engine.Player(n%2))
		for game.Position().Result() == engine.Playing {
			game = enginetest.Play(t, game, players[game.Position().Turn()-engine.X](game, uint64(n)))
		}
		points += map[engine.Result]float64{engine.XWins: 1, engine.Tie: 0.5}[game.Position().Result()]
	}
	return points / float64(games)
}

func TestMoreNodesPlayBetter(t *testing.T) {
	withNodes := func(nodes int) func(engine.Game, uint64) int {
		searcher := New()
		return func(game engine.Game, seed uint64) int {
			return searcher.Best(game, search.Limits{Seed: seed, Nodes: nodes}).Cell
		}
	}
	random := rand.New(rand.NewPCG(3, 3))
	anyMove := func(game engine.Game, _ uint64) int {
		legal := game.Position().Legal()
		return legal[random.IntN(len(legal))]
	}
	if got := score(t, 40, withNodes(10), anyMove); got < 0.95 {
		t.Errorf("10 nodes score %.2f against random moves", got)
	}
	if got := score(t, 40, withNodes(1000), withNodes(10)); got < 0.8 {
		t.Errorf("1000 nodes score %.2f against 10", got)
	}
}
