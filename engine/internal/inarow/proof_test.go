package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

func parse(tb testing.TB, text string) engine.Game {
	tb.Helper()
	game, err := engine.ParseGame(text)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func play(tb testing.TB, game engine.Game, cell int) engine.Game {
	tb.Helper()
	next, err := game.Play(cell)
	if err != nil {
		tb.Fatalf("%v, then %d: %v", game, cell, err)
	}
	return next
}

// An oracle is plain minimax over every empty cell of one endgame. It shares
// nothing with the search.
type oracle struct {
	empty []int
	needs [2][]uint32 // for the first and second mover, the empty cells of each open window
	known map[[2]uint32]int
}

func newOracle(p engine.Position) *oracle {
	o := &oracle{empty: p.Legal(), known: map[[2]uint32]int{}}
	width, height, k := p.Rules().Width(), p.Rules().Height(), p.Rules().K()
	for side, player := range []engine.Player{p.Turn(), p.Turn().Other()} {
		for start := range width * height {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				need, open := uint32(0), true
				for i := 0; i < k && open; i++ {
					row, col := start/width+i*d[0], start%width+i*d[1]
					open = row < height && col >= 0 && col < width && p.At(row*width+col) != player.Other()
					if at := slices.Index(o.empty, row*width+col); at >= 0 {
						need |= 1 << at
					}
				}
				if open {
					o.needs[side] = append(o.needs[side], need)
				}
			}
		}
	}
	return o
}

// move returns 100-n if taking the i-th empty cell wins in n plies, n-100 if it
// loses in n, and 0 for a draw.
func (o *oracle) move(marks [2]uint32, side, i int) int {
	marks[side] |= 1 << i
	for _, need := range o.needs[side] {
		if need&^marks[side] == 0 {
			return 99
		}
	}
	best, ok := o.known[marks]
	if !ok {
		for j := range o.empty {
			if (marks[0]|marks[1])>>j&1 == 0 {
				if value := o.move(marks, 1-side, j); !ok || value > best {
					best, ok = value, true
				}
			}
		}
		o.known[marks] = best
	}
	switch {
	case best > 0:
		return 1 - best
	case best < 0:
		return -1 - best
	}
	return 0
}

func (o *oracle) truth(cell int) (search.Proof, int) {
	switch value := o.move([2]uint32{}, 0, slices.Index(o.empty, cell)); {
	case value > 0:
		return search.Win, 100 - value
	case value < 0:
		return search.Loss, 100 + value
	}
	return search.Draw, 0
}

// endgame plays at random until that many cells are empty, trying to avoid
// moves that leave a winning cell, so that the result is seldom trivial.
func endgame(t *testing.T, rules string, empty int, random *rand.Rand) engine.Game {
	for {
		game := parse(t, rules+[]string{"", "-o"}[random.IntN(2)])
		s := New()
		s.begin(game, search.Limits{Nodes: 1})
		b := s.boards[0]
		for b.Empty.Len() > empty && game.Position().Result() == engine.Playing {
			legal := game.Position().Legal()
			cell := legal[random.IntN(len(legal))]
			for try := 0; try < 20 && b.Fours[b.Turn].Has(s.layout.Cell(cell)); try++ {
				cell = legal[random.IntN(len(legal))]
			}
			game = play(t, game, cell)
			s.layout.Play(&b, s.layout.Cell(cell))
		}
		if game.Position().Result() == engine.Playing {
			return game
		}
	}
}

func TestProofsAgreeWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s, seen := New(), map[search.Proof]int{}
	for _, rules := range []string{"6x3k3", "3x7k3", "5x4k3", "5x4k4", "5x5k4", "6x5k4", "6x6k4", "3x9k4", "15x3k4", "5x5k5", "7x6k5", "8x8k5", "7x7k6", "3x15k7", "15x3k15"} {
		for range 12 {
			game := endgame(t, rules, 8+random.IntN(4), random)
			o := newOracle(game.Position())
			for _, nodes := range []int{50, 700, 1_000_000} {
				limits := search.Limits{Seed: random.Uint64(), Nodes: nodes}
				for _, m := range append(s.Analyze(game, limits), s.Best(game, limits)) {
					proof, plies := o.truth(m.Cell)
					if m.Proof == search.Unknown && nodes < 1_000_000 {
						continue
					}
					seen[proof]++
					if m.Proof != proof || m.Plies < plies || m.Plies%2 != plies%2 || m.Plies > len(o.empty) {
						t.Errorf("%v at %d nodes: got %+v, want proof %d in %d plies", game, nodes, m, proof, plies)
					}
				}
			}
		}
	}
	if min(seen[search.Win], seen[search.Draw], seen[search.Loss]) < 200 {
		t.Errorf("too few of some kind of proof: %v", seen)
	}
}
