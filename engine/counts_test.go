package engine_test

import (
	"math"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

// These tests count games and positions, and compare them with published totals.

func successors(p engine.Position, visit func(engine.Position)) {
	for _, cell := range p.Legal() {
		next, _ := p.Play(cell)
		visit(next)
	}
}

func TestCountOfClassicGames(t *testing.T) {
	var games [4]int
	var walk func(engine.Position)
	walk = func(p engine.Position) {
		games[p.Result()]++
		successors(p, walk)
	}
	walk(engine.Position{})
	if x, o, ties := games[engine.XWins], games[engine.OWins], games[engine.Tie]; x != 131_184 || o != 77_904 || ties != 46_080 || x+o+ties != 255_168 {
		t.Errorf("X wins %d games, O %d, and %d are ties", x, o, ties)
	}
}

// images returns a small board's marks as a number, under each of its symmetries.
func images(p engine.Position) (least uint32, distinct int) {
	w, h := p.Rules().Width(), p.Rules().Height()
	var keys [8]uint32
	for cell := range w * h {
		if mark := uint32(p.At(cell)); mark != 0 {
			for s := range keys {
				row, col := cell/w, cell%w
				if s&1 != 0 {
					row = h - 1 - row
				}
				if s&2 != 0 {
					col = w - 1 - col
				}
				if s&4 != 0 && w == h {
					row, col = col, row
				}
				keys[s] |= mark << (2 * (row*w + col))
			}
		}
	}
	least, same := keys[0], 0
	for _, key := range keys {
		if least = min(least, key); key == keys[0] {
			same++
		}
	}
	return least, len(keys) / same
}

func TestCountOfPositions(t *testing.T) {
	for _, c := range []struct {
		rules              string
		all, upToSymmetry  int
		xWins, oWins, ties int
	}{
		{"classic", 5_478, 765, 626, 316, 16},
		{"misere", 5_478, 765, 316, 626, 16},
		{"3x3k3", 5_478, 765, 626, 316, 16},
		{rules: "4x3k3", all: 111_973},
		{rules: "3x4k3", all: 111_973},
		{rules: "4x4k3", all: 6_036_001},
		{rules: "4x4k4", all: 9_722_011},
	} {
		t.Run(c.rules, func(t *testing.T) {
			t.Parallel()
			seen, all := map[uint32]bool{}, 0
			var results [4]int
			var walk func(engine.Position)
			walk = func(p engine.Position) {
				if key, copies := images(p); !seen[key] {
					seen[key], all = true, all+copies
					results[p.Result()] += copies
					successors(p, walk)
				}
			}
			walk(enginetest.Parse(t, c.rules).Position())
			if all != c.all {
				t.Errorf("%d positions, want %d", all, c.all)
			}
			if c.upToSymmetry != 0 && (len(seen) != c.upToSymmetry || [3]int(results[1:]) != [3]int{c.xWins, c.oWins, c.ties}) {
				t.Errorf("%d up to symmetry; final ones %v", len(seen), results[1:])
			}
		})
	}
}

func TestCountOfVanishingPositions(t *testing.T) {
	// A position is the last six moves and the turn. Breadth first, none has repeated yet.
	type key struct {
		moves [6]int
		turn  engine.Player
	}
	type node struct {
		key
		position engine.Position
	}
	queue := []node{{position: engine.NewGame(engine.Vanishing, engine.X).Position()}}
	seen := map[key]bool{{}: true}
	for ; len(queue) > 0; queue = queue[1:] {
		successors(queue[0].position, func(p engine.Position) {
			last, _ := p.Last()
			k := key{[6]int(append(queue[0].moves[1:6:6], last+1)), p.Turn()}
			if p.Result() == engine.Playing && !seen[k] {
				seen[k], queue = true, append(queue, node{k, p})
			}
		})
	}
	if len(seen) != 116_074 {
		t.Errorf("%d unfinished positions", len(seen))
	}
}

func TestCountOfUltimateMoves(t *testing.T) {
	var got [6]int // only from the sixth move on are boards closed
	var walk func(engine.Position)
	walk = func(p engine.Position) {
		if got[p.Plies()] += len(p.Legal()); p.Plies()+1 < len(got) {
			successors(p, walk)
		}
	}
	walk(engine.NewGame(engine.Ultimate, engine.X).Position())
	if want := [...]int{81, 720, 6_336, 55_080, 473_256, 4_020_960}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestResultsOfRandomUltimate(t *testing.T) {
	const games = 10_000
	random := seeded()
	var results [4]float64
	for range games {
		results[randomGame(random, engine.Ultimate, engine.X).Position().Result()] += 100.0 / games
	}
	for result, want := range map[engine.Result]float64{engine.XWins: 41.1, engine.OWins: 36.6, engine.Tie: 22.3} {
		if math.Abs(results[result]-want) > 1.5 { // three standard errors
			t.Errorf("%v: %.1f%%, want %.1f%%", result, results[result], want)
		}
	}
}
