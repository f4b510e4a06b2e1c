package ultimate

import (
	"math/rand/v2"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
)

// plainPlayouts is the baseline: random games a second on engine.Position.
func plainPlayouts() float64 {
	const games = 300
	random, start := rand.New(rand.NewPCG(1, 1)), time.Now()
	for range games {
		position := engine.NewGame(engine.Ultimate, engine.X).Position()
		for position.Result() == engine.Playing {
			legal := position.Legal()
			position, _ = position.Play(legal[random.IntN(len(legal))])
		}
	}
	return games / time.Since(start).Seconds()
}

func reportRate(b *testing.B, each int, unit string) {
	b.Helper()
	rate := float64(b.N*each) / b.Elapsed().Seconds()
	b.ReportMetric(rate, unit+"/s")
	b.ReportMetric(rate/plainPlayouts(), unit+"/plain-playout")
}

func BenchmarkPlayouts(b *testing.B) {
	random := rand.NewPCG(1, 1)
	for b.Loop() {
		board := bitboard.Start()
		board.Playout(random)
	}
	reportRate(b, 1, "playouts")
}

// BenchmarkSearch plays the first 24 moves of games, in which little is proven
// and so every search spends its whole budget.
func BenchmarkSearch(b *testing.B) {
	const moves, nodes = 24, 50_000
	random, searcher := rand.New(rand.NewPCG(1, 1)), New()
	for b.Loop() {
		game := engine.NewGame(engine.Ultimate, engine.X)
		for range 3 {
			game = playRandomly(b, game, random)
		}
		for range moves {
			game = enginetest.Play(b, game, searcher.Best(game, search.Limits{Nodes: nodes}).Cell)
		}
	}
	reportRate(b, moves*nodes, "nodes")
}

// BenchmarkFirstMove is what a new Searcher spends on setting itself up.
func BenchmarkFirstMove(b *testing.B) {
	for b.Loop() {
		New().Best(engine.NewGame(engine.Ultimate, engine.X), search.Limits{Nodes: 1})
	}
}
