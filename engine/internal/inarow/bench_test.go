package inarow

import (
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

// plainNodesPerSecond is the baseline: the speed at which a search could visit
// nodes if it did nothing but play moves with engine.Position.
func plainNodesPerSecond(b *testing.B, p engine.Position) float64 {
	b.Helper()
	legal, nodes, start := p.Legal(), 0, time.Now()
	for ; time.Since(start) < 200*time.Millisecond; nodes += len(legal) {
		for _, cell := range legal {
			if _, err := p.Play(cell); err != nil {
				b.Fatal(err)
			}
		}
	}
	return float64(nodes) / time.Since(start).Seconds()
}

func BenchmarkSearch(b *testing.B) {
	for _, text := range []string{middlegame, "10x10k6:44.55.45.54"} {
		game := enginetest.Parse(b, text)
		b.Run(game.Rules().String(), func(b *testing.B) {
			plainNodesPerSecond(b, game.Position()) // lets a WebAssembly engine optimise it
			plain := plainNodesPerSecond(b, game.Position())
			s, nodes := New(), 0
			s.Best(game, search.Limits{Nodes: 200_000})
			for b.Loop() {
				clear(s.table.buckets)
				s.Best(game, search.Limits{Nodes: 200_000})
				nodes += s.nodes
			}
			speed := float64(nodes) / b.Elapsed().Seconds()
			b.ReportMetric(speed, "nodes/s")
			b.ReportMetric(speed/plain, "x-plain")
		})
	}
}

// BenchmarkFirstMove measures what a new Searcher spends on its tables.
func BenchmarkFirstMove(b *testing.B) {
	game := enginetest.Parse(b, middlegame)
	for b.Loop() {
		New().Best(game, search.Limits{Nodes: 50})
	}
}
