package mcts

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
	"unsafe"

	"tictactoe/engine/internal/search"
	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

// noisyTree has a network of nonsense. Proofs must not depend on the network.
func noisyTree() *Tree {
	random, w := rand.New(rand.NewPCG(1, 1)), new(network.Weights)
	for i := range network.Filters {
		for f := range w.Filter {
			w.Filter[f][i] = int16(random.IntN(41) - 20)
		}
		for stage := range w.Head {
			w.Head[stage][i%2][i] = int16(random.IntN(401) - 200)
		}
	}
	return New(w)
}

// solve returns 1, 0 or -1 for the mover, by trying everything.
func solve(b bitboard.Board, known map[bitboard.Board]int) int {
	if b.Lost() {
		return -1
	}
	best, ok := known[b]
	if ok || b.Over() {
		return best
	}
	best = -1
	for _, move := range b.AppendMoves(nil) {
		next := b
		next.Play(move.Board, move.Square)
		if best = max(best, -solve(next, known)); best == 1 {
			break
		}
	}
	known[b] = best
	return best
}

// endgame returns an unfinished position with at most so many cells to play on.
func endgame(cells int, random *rand.PCG) bitboard.Board {
	for b := bitboard.Start(); ; {
		move := b.RandomMove(random)
		b.Play(move.Board, move.Square)
		left := 0
		for board := range 9 {
			left += b.Grid(board).Empty().Len()
		}
		switch {
		case b.Over():
			b = bitboard.Start()
		case left <= cells:
			return b
		}
	}
}

func TestEvenValuesHoldInAnOverflowingTable(t *testing.T) {
	tree, random := noisyTree(), rand.NewPCG(2, 2)
	bounds, proofs := 0, 0
	for range 200 {
		b, known := endgame(13, random), map[bitboard.Board]int{}
		for _, nodes := range []int{1, 4, 16, 64, minNodes / 2} {
			for _, c := range tree.Analyze(&b, search.Limits{Nodes: nodes}) {
				exact, v := -solve(c.after, known), c.Value
				if exact > 0 && !v.canWin() || exact < 0 && !v.canLose() || v.IsWin() && exact < 1 || v.IsLoss() && exact > -1 {
					t.Fatalf("%+v: %v has the value %d, but the result is %d", b, c.Move, v, exact)
				}
				if v.IsProven() {
					proofs++
				} else if v%2 == 0 {
					bounds++
				}
			}
		}
	}
	if bounds < 100 || proofs < 100 || len(tree.table.nodes) != minNodes {
		t.Errorf("%d bounds and %d proofs came up, in a table of %d", bounds, proofs, len(tree.table.nodes))
	}
}

func TestBestStopsOnceItIsSure(t *testing.T) {
	tree, random := noisyTree(), rand.NewPCG(3, 3)
	limits, forced := search.Limits{Nodes: 1e6}, 0
	for range 200 {
		b, known := endgame(11, random), map[bitboard.Board]int{}
		best := tree.Best(&b, limits)
		if got, want := -solve(best.after, known), solve(b, known); got != want || tree.spent >= limits.Nodes {
			t.Fatalf("%+v: after %d nodes %v gives %d, want %d", b, tree.spent, best.Move, got, want)
		}
		if len(b.AppendMoves(nil)) == 1 {
			forced++
			if tree.spent > 0 {
				t.Errorf("%+v: %d nodes went on the only move", b, tree.spent)
			}
		}
	}
	if forced == 0 {
		t.Error("no position had just one move")
	}
}

func TestLimits(t *testing.T) {
	tree, b := noisyTree(), bitboard.Start()
	for _, test := range []struct {
		limits search.Limits
		want   int
	}{
		{search.Limits{Nodes: 10}, 10},
		{search.Limits{Nodes: 5000, Deadline: time.Now().Add(time.Hour)}, 5000},
		{search.Limits{Nodes: 5000, Deadline: time.Unix(1, 0)}, 0},
		{search.Limits{Deadline: time.Unix(1, 0)}, 0},
		{search.Limits{}, 0},
	} {
		if tree.Best(&b, test.limits); tree.spent != test.want {
			t.Errorf("%+v: Best spent %d nodes, want %d", test.limits, tree.spent, test.want)
		}
		if tree.Analyze(&b, test.limits); tree.spent != test.want {
			t.Errorf("%+v: Analyze spent %d nodes, want %d", test.limits, tree.spent, test.want)
		}
	}
}

func TestTheNextSearchCarriesOn(t *testing.T) {
	tree, b := noisyTree(), bitboard.Start()
	b.Play(4, 4)
	best := tree.Best(&b, search.Limits{Nodes: 5000})
	inherited := 0
	for _, c := range tree.begin(&best.after, search.Limits{Nodes: 5000}) {
		inherited += c.visits
	}
	if inherited < best.visits*9/10 || inherited == 0 {
		t.Errorf("only %d of the move's %d visits were kept", inherited, best.visits)
	}
}

func TestMemoryIsBounded(t *testing.T) {
	tree, b := noisyTree(), bitboard.Start()
	tree.table.begin(search.Limits{Nodes: math.MaxInt})
	size := unsafe.Sizeof(*tree) + unsafe.Sizeof(*tree.evaluator) + uintptr(len(tree.table.nodes))*unsafe.Sizeof(node{})
	if size > 40<<20 {
		t.Errorf("the largest tree takes %d bytes", size)
	}
	if allocations := testing.AllocsPerRun(1, func() { tree.Best(&b, search.Limits{Nodes: 20_000}) }); allocations > 5 {
		t.Errorf("a search allocates %.0f times", allocations)
	}
}
