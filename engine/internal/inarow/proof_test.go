package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
	"tictactoe/engine/internal/search"
)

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
		game := enginetest.Parse(t, rules+[]string{"", "-o"}[random.IntN(2)])
		s := New()
		s.begin(game, search.Limits{Nodes: 1})
		b := s.boards[0]
		for b.Empty.Len() > empty && game.Position().Result() == engine.Playing {
			legal := game.Position().Legal()
			cell := legal[random.IntN(len(legal))]
			for try := 0; try < 20 && b.Fours[b.Turn].Has(s.layout.Cell(cell)); try++ {
				cell = legal[random.IntN(len(legal))]
			}
			game = enginetest.Play(t, game, cell)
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

// holds replays a claim that the mover wins within so many plies, against every
// legal defence and by the engine's own rules. The search only suggests the
// winner's moves.
func holds(t *testing.T, s *Searcher, game engine.Game, cell, plies int) bool {
	t.Helper()
	game = enginetest.Play(t, game, cell)
	if result := game.Position().Result(); result != engine.Playing || plies < 3 {
		return result.Winner() != engine.Nobody
	}
	for _, defence := range game.Position().Legal() {
		next := enginetest.Play(t, game, defence)
		if next.Position().Result() != engine.Playing {
			return false
		}
		m := winWithin(s, next, plies-2)
		if m.Proof != search.Win || m.Plies > plies-2 {
			t.Logf("%v: %+v, with %d plies left", next, m, plies-2)
			return false
		}
		// Below five plies the endgame test has it covered, and there are very many.
		if m.Plies > 3 && !holds(t, s, next, m.Cell, m.Plies) {
			return false
		}
	}
	return true
}

// winWithin is Best, which may settle for a longer win than there is. If so, a
// new search is told to ignore any win that takes more than plies.
func winWithin(s *Searcher, game engine.Game, plies int) search.Move {
	if m := s.Best(game, search.Limits{Nodes: 200_000}); m.Proof == search.Win && m.Plies <= plies {
		return m
	}
	s = New()
	s.horizon = plies
	return s.Best(game, search.Limits{Nodes: 2_000_000})
}

// Endgames are too small for pruning to bite, so these come from open boards.
func TestLongProofsHoldAgainstEveryDefence(t *testing.T) {
	random, s, checked := rand.New(rand.NewPCG(5, 5)), New(), 0
	for _, start := range []string{"6x6k4", "7x5k4:0", "9x9k5:40.0", "10x10k5:44.3", "15x15k5:112.52"} {
		for range 3 {
			for game := enginetest.Parse(t, start); game.Position().Result() == engine.Playing; {
				m := s.Best(game, search.Limits{Seed: random.Uint64(), Nodes: 2000})
				if m.Proof == search.Win && m.Plies >= 7 && m.Plies <= 11 {
					if checked++; !holds(t, s, game, m.Cell, m.Plies) {
						t.Errorf("%v: %+v does not hold", game, m)
					}
					break
				}
				game = enginetest.Play(t, game, m.Cell)
			}
		}
	}
	if checked < 8 {
		t.Errorf("only %d proofs were checked", checked)
	}
}
