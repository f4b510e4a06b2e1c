package inarow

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

var _ search.Searcher = New()

// middlegame is a quiet position of five in a row.
const middlegame = "15x15k5:112.98.96.128.113.111.82.68"

func TestTactics(t *testing.T) {
	s := New()
	for _, test := range []struct {
		name, game string
		nodes      int
		cells      []int // any of these will do
		proof      search.Proof
		plies      int
	}{
		{"wins rather than blocks", "15x15k5:0.30.1.31.2.32.3.33", 1, []int{4}, search.Win, 1},
		{"wins with six in a row", "15x15k5:0.30.1.32.2.34.4.36.5.38", 1, []int{3}, search.Win, 1},
		{"wins when O started", "7x7k4-o:0.14.1.28.2.30", 1, []int{3}, search.Win, 1},
		{"blocks a four", "15x15k5:0.30.1.62.2.94.3", 1, []int{4}, search.Unknown, 0},
		{"blocks one end of an open four", "15x15k5:110.0.111.2.112.4.113", 1, []int{109, 114}, search.Loss, 2},
		{"blocks an open three", "15x15k5:111.0.112.14.113", 1, []int{110, 114}, search.Unknown, 0},
		{"makes an open four", "15x15k5:111.0.112.14.113.210", 1, []int{110, 114}, search.Win, 3},
		{"makes two threes", "15x15k5:110.0.111.14.82.210.97.224", 50, []int{112}, search.Win, 5},
		{"makes a four and a three", "15x15k5:109.108.110.0.111.1.82.2.97.224", 500, []int{112}, search.Win, 5},
		{"wins 4x4k3 from the centre", "4x4k3", 20_000, []int{5, 6, 9, 10}, search.Win, 5},
		{"sees that no line is left", "15x3k15:0.1.15.16.30.31", 200, nil, search.Draw, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			for seed := range uint64(3) {
				got := s.Best(enginetest.Parse(t, test.game), search.Limits{Seed: seed, Nodes: test.nodes})
				if test.cells != nil && !slices.Contains(test.cells, got.Cell) || got.Proof != test.proof || got.Plies != test.plies {
					t.Fatalf("got %+v, want one of %v with proof %d in %d plies", got, test.cells, test.proof, test.plies)
				}
			}
		})
	}
}

func TestFalseWinsAreNotClaimed(t *testing.T) {
	for name, test := range map[string]struct {
		game string
		cell int
	}{
		"a line round the edge":              {"15x15k5:12.60.13.63.14.66.15.69", 16},
		"a diagonal round the edge":          {"15x15k5:12.100.28.103.44.106.60.139", 76},
		"two threes against an open three":   {"15x15k5:110.16.111.17.82.18.97.224", 112},
		"a four whose block makes two fours": {"15x15k5:109.108.110.128.111.143.82.158.97.224", 112},
	} {
		for _, m := range New().Analyze(enginetest.Parse(t, test.game), search.Limits{Nodes: 20_000}) {
			if m.Cell == test.cell && m.Proof == search.Win {
				t.Errorf("%s: %+v", name, m)
			}
		}
	}
}

func TestAnalyzeRanksEveryLegalMove(t *testing.T) {
	for _, text := range []string{"15x15k5", middlegame, "5x5k4:12", "9x12k6-o:50.51", "15x15k15:0", "15x15k3:0"} {
		for _, nodes := range []int{1, 50, 30_000} {
			game := enginetest.Parse(t, text)
			moves := New().Analyze(game, search.Limits{Nodes: nodes})
			var cells []int
			for i, m := range moves {
				cells = append(cells, m.Cell)
				if i > 0 && m.Score > moves[i-1].Score || m.Proof == search.Unknown && math.Abs(m.Score) >= 1 {
					t.Errorf("%s at %d nodes: move %d is %+v", text, nodes, i, m)
				}
			}
			if slices.Sort(cells); !slices.Equal(cells, game.Position().Legal()) {
				t.Errorf("%s at %d nodes: reported on %v", text, nodes, cells)
			}
		}
	}
}

func TestAnalyzeTellsGoodMovesFromBad(t *testing.T) {
	for _, nodes := range []int{50, 50_000} {
		moves := New().Analyze(enginetest.Parse(t, middlegame), search.Limits{Nodes: nodes})
		corner := moves[slices.IndexFunc(moves, func(m search.Move) bool { return m.Cell == 224 })]
		if moves[0].Score-corner.Score < 0.2 {
			t.Errorf("at %d nodes the best is %+v and a far corner %+v", nodes, moves[0], corner)
		}
	}
}

func TestAFinishedGameHasNoMoves(t *testing.T) {
	game, limits := enginetest.Parse(t, "6x3k3:0.6.1.7.2"), search.Limits{Nodes: 100}
	if best, all := New().Best(game, limits), New().Analyze(game, limits); best.Cell != -1 || all != nil {
		t.Errorf("got %+v and %v", best, all)
	}
}

func TestTheSameLimitsGiveTheSameAnswer(t *testing.T) {
	game, limits := enginetest.Parse(t, middlegame), search.Limits{Seed: 7, Nodes: 20_000}
	if a, b := New().Best(game, limits), New().Best(game, limits); a != b {
		t.Errorf("Best gave %+v, then %+v", a, b)
	}
	if a, b := New().Analyze(game, limits), New().Analyze(game, limits); !slices.Equal(a, b) {
		t.Errorf("Analyze gave %v, then %v", a, b)
	}
}

func TestLimitsAreKept(t *testing.T) {
	for _, text := range []string{middlegame, "5x5k4:12", "8x8k7"} {
		game, s := enginetest.Parse(t, text), New()
		// A chain of fours may finish its step after the budget is spent.
		if s.Best(game, search.Limits{Nodes: 3000}); s.nodes > 3010 {
			t.Errorf("%s: Best used %d nodes of 3000", text, s.nodes)
		}
		if s.Analyze(game, search.Limits{Nodes: 3000}); s.nodes > 3010 {
			t.Errorf("%s: Analyze used %d nodes of 3000", text, s.nodes)
		}
		late := search.Limits{Deadline: time.Now().Add(-time.Second)}
		if enginetest.Play(t, game, s.Best(game, late).Cell); s.nodes > 0 {
			t.Errorf("%s: %d nodes after the deadline", text, s.nodes)
		}
	}
}

func TestAForcedMoveComesAtOnce(t *testing.T) {
	s := New()
	if s.Best(enginetest.Parse(t, "15x15k5:0.30.1.62.2.94.3"), search.Limits{Nodes: 10_000_000}); s.nodes > 5000 {
		t.Errorf("used %d nodes", s.nodes)
	}
}

func TestTheTableServesTheNextRequest(t *testing.T) {
	warm, limits := New(), search.Limits{Nodes: 100_000}
	game := enginetest.Parse(t, middlegame)
	game = enginetest.Play(t, game, warm.Best(game, limits).Cell)
	cost := func(s *Searcher) int {
		moves := s.begin(game, limits)
		for depth := onePly; depth <= 6*onePly; depth += onePly {
			s.chooseAt(moves, depth)
		}
		return s.nodes
	}
	if reused, fresh := cost(warm), cost(New()); reused >= fresh*3/4 {
		t.Errorf("six plies cost %d nodes after the last request, and %d afresh", reused, fresh)
	}
}

func TestPlayVariesWithTheSeed(t *testing.T) {
	for _, start := range []string{"15x15k5", "15x15k5:112", "5x5k4"} {
		games := map[string]bool{}
		for seed := range uint64(20) {
			game, s, person := enginetest.Parse(t, start), New(), New()
			for range 4 {
				game = enginetest.Play(t, game, s.Best(game, search.Limits{Seed: seed, Nodes: 3000}).Cell)
				game = enginetest.Play(t, game, person.Best(game, search.Limits{Nodes: 300}).Cell)
			}
			games[game.String()] = true
		}
		if len(games) < 8 {
			t.Errorf("%s: twenty seeds gave %d different games", start, len(games))
		}
	}
}

// contest plays a game in which each player searches so many nodes a move, or
// moves at random if that is zero. It returns the finished game.
func contest(t *testing.T, game engine.Game, nodes map[engine.Player]int, random *rand.Rand) engine.Game {
	t.Helper()
	searchers := map[engine.Player]*Searcher{engine.X: New(), engine.O: New()}
	for game.Position().Result() == engine.Playing {
		turn, legal := game.Position().Turn(), game.Position().Legal()
		cell := legal[random.IntN(len(legal))]
		if nodes[turn] > 0 {
			cell = searchers[turn].Best(game, search.Limits{Seed: random.Uint64(), Nodes: nodes[turn]}).Cell
		}
		game = enginetest.Play(t, game, cell)
	}
	return game
}

func TestNeverLosesTheDrawn5x5k4(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for n := range 16 {
		us := []engine.Player{engine.X, engine.O}[n%2]
		nodes := map[engine.Player]int{us: 20_000, us.Other(): []int{0, 50, 500, 5000}[n/2%4]}
		if game := contest(t, enginetest.Parse(t, "5x5k4"), nodes, random); game.Position().Result().Winner() == us.Other() {
			t.Errorf("%v lost %v", us, game)
		}
	}
}

func TestMoreNodesPlayBetter(t *testing.T) {
	random, wins := rand.New(rand.NewPCG(4, 4)), 0
	for n := range 12 {
		us := []engine.Player{engine.X, engine.O}[n%2]
		game := contest(t, enginetest.Parse(t, "15x15k5:32.48"), map[engine.Player]int{us: 5000, us.Other(): 50}, random)
		if game.Position().Result().Winner() == us {
			wins++
		}
	}
	if wins < 9 {
		t.Errorf("5000 nodes won %d games of 12 against 50", wins)
	}
}
