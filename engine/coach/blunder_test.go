package coach_test

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

var largeBoards = []string{"ultimate", "15x15k5"}

// BenchmarkReview reviews 50 moves. The baseline is the least that a review by
// the clock takes at 250 ms a move: half of that on valuing every move, and
// nothing on explaining mistakes.
func BenchmarkReview(b *testing.B) {
	const moves = 50
	for _, rules := range largeBoards {
		games := seededGames(b, rules, 6)[:moves]
		b.Run(rules, func(b *testing.B) {
			var review, baseline time.Duration
			for b.Loop() {
				c, byClock := coach.New(), coach.New()
				for _, game := range games {
					review += timed(func() { assess(b, c, game, game.Redo().Moves()[game.Position().Plies()]) })
					baseline += timed(func() { byClock.Analyze(game, coach.Budget{Time: 125 * time.Millisecond}) })
				}
			}
			b.ReportMetric(review.Seconds()/float64(b.N), "s/review")
			b.ReportMetric(float64(review)/float64(baseline), "review/baseline")
		})
	}
}

// BenchmarkBlunders plants moves in seeded games, and reports how many a quick
// review faults. The referee is Analyze with many times the nodes: a blunder is
// a move that it finds to cost 25 points of chance, and a sound move one within
// 3 of the best. One of each is drawn at random from each of about 100 positions,
// which come from games between Hard and itself. To run it with BenchmarkReview:
//
//	go test ./engine/coach -run '^$' -bench 'Blunders|Review' -benchtime 1x
func BenchmarkBlunders(b *testing.B) {
	if runtime.GOOS == "js" {
		b.Skip("it takes minutes, and counts the same as natively")
	}
	const wanted, blunderCost, soundCost = 100, 25, 3
	for _, rules := range largeBoards {
		b.Run(rules, func(b *testing.B) {
			referee := coach.Budget{Nodes: map[string]int{"ultimate": 200_000, "15x15k5": 600_000}[rules]}
			c, random, hard := coach.New(), seeded(3), computer(b, coach.Hard, brief)
			var planted, found, sound, blamed float64
			for planted < wanted {
				played := playOut(b, enginetest.Parse(b, rules), hard, hard, random)
				for range 4 {
					game := played.Seek(random.IntN(played.Len()))
					values := c.Analyze(game, referee).Moves
					slices.SortStableFunc(values, func(a, b coach.Value) int { return b.Chance() - a.Chance() })
					costs := func(points int) int {
						return slices.IndexFunc(values, func(v coach.Value) bool { return values[0].Chance()-v.Chance() >= points })
					}
					faulted := func(i int) float64 { return min(float64(assess(b, c, game, values[i].Cell).Fault), 1) }
					if i := costs(blunderCost); i >= 0 {
						planted, found = planted+1, found+faulted(i+random.IntN(len(values)-i))
						sound, blamed = sound+1, blamed+faulted(random.IntN(costs(soundCost)))
					}
				}
			}
			b.ReportMetric(100*found/planted, "%found")
			b.ReportMetric(100*blamed/sound, "%sound-blamed")
		})
	}
}
