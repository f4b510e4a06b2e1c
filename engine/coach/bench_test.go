package coach_test

import (
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// BenchmarkBudget asks every question that has a time limit through a whole game,
// and reports the slowest answer as a multiple of the time allowed. It should be
// at most 1.2.
func BenchmarkBudget(b *testing.B) {
	budget := coach.Budget{Time: 100 * time.Millisecond}
	for _, rules := range []string{"vanishing", "4x4k3", "4x4k4", "ultimate", "15x15k5"} {
		games := seededGames(b, rules, 1)
		for _, method := range []struct {
			name string
			ask  func(c *coach.Coach, game engine.Game)
		}{
			{"Move/hard", func(c *coach.Coach, game engine.Game) { _, _ = c.Move(game, coach.Hard, budget) }},
			{"Move/best", func(c *coach.Coach, game engine.Game) { _, _ = c.Move(game, coach.Best, budget) }},
			{"Analyze", func(c *coach.Coach, game engine.Game) { c.Analyze(game, budget) }},
			{"Hint", func(c *coach.Coach, game engine.Game) { _, _ = c.Hint(game, budget) }},
		} {
			b.Run(rules+"/"+method.name, func(b *testing.B) {
				var slowest time.Duration
				for b.Loop() {
					c := coach.New()
					for i := 0; i < len(games); i += 1 + len(games)/12 {
						slowest = max(slowest, timed(func() { method.ask(c, games[i]) }))
					}
				}
				b.ReportMetric(float64(slowest)/float64(budget.Time), "slowest/budget")
			})
		}
	}
}

// BenchmarkTry reports the slowest verdict on a puzzle's first move.
func BenchmarkTry(b *testing.B) {
	for _, rules := range puzzleRules {
		b.Run(rules.String(), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				c := coach.New()
				for _, p := range coach.Puzzles(rules) {
					game := enginetest.Parse(b, p.Game)
					for _, cell := range movesToTry(game.Position(), p.WinIn) {
						slowest = max(slowest, timed(func() { _, _ = c.Try(p, game, cell) }))
					}
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}
