package store

import (
	"strconv"
	"testing"

	"tictactoe/engine"
)

// BenchmarkStart is the store's part of a start: opening, the score, and the
// results that "Match me" asks for.
func BenchmarkStart(b *testing.B) {
	for _, count := range []int{100, MaxResults} {
		storage := withResults(count).Tab()
		b.Run(strconv.Itoa(count)+" results", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				save := Open(storage, now).Save()
				if save.Tally(ScoreKey{}).Wins != count || len(save.Results(engine.Classic)) != count {
					b.Fatal("results are missing")
				}
			}
		})
	}
}
