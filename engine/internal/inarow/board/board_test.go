package board

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
)

var steps = [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

var players = [2]engine.Player{engine.X, engine.O}

// testFeatures gives every pattern its own features, so that a wrong sum shows.
func testFeatures() *[Patterns]Features {
	features, random := new([Patterns]Features), rand.NewPCG(1, 1)
	for p := 1; p < Patterns; p++ {
		features[p] = Features{random.Uint64(), random.Uint64()}
	}
	return features
}

// eachPosition plays seeded random games on many boards, with either player
// starting, and calls visit before each move.
func eachPosition(t *testing.T, games int, visit func(*Layout, *Board, engine.Game)) {
	t.Helper()
	random := rand.New(rand.NewPCG(2, 2))
	for _, name := range []string{"6x3k3", "3x15k3", "5x5k4", "15x4k4", "7x9k5", "15x15k5", "10x10k6", "12x5k8", "3x15k15", "15x15k15"} {
		rules, err := engine.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		l := NewLayout(rules, testFeatures())
		for n := range games {
			game := engine.NewGame(rules, players[n%2])
			for b := l.Load(game); game.Position().Result() == engine.Playing; {
				visit(l, &b, game)
				legal := game.Position().Legal()
				index := legal[random.IntN(len(legal))]
				won := l.Makes(&b, b.Turn, l.Cell(index), Wins)
				if game, err = game.Play(index); err != nil {
					t.Fatal(err)
				}
				if won != (game.Position().Result().Winner() != engine.Nobody) {
					t.Fatalf("%v: the board says that the last move wins: %v", game, won)
				}
				l.Play(&b, l.Cell(index))
			}
		}
	}
}

// shapeOnGrid works a shape out afresh, by walking the engine's own grid.
func shapeOnGrid(p *engine.Position, player engine.Player, index int, step [2]int) Shape {
	width, height := p.Rules().Width(), p.Rules().Height()
	at := func(n int) engine.Player {
		row, col := index/width+n*step[0], index%width+n*step[1]
		if row < 0 || row >= height || col < 0 || col >= width {
			return player.Other()
		}
		return p.At(row*width + col)
	}
	behind := 0
	for at(-behind-1) != player.Other() {
		behind++
	}
	marks, length := uint16(1)<<behind, 0
	for ; at(length-behind) != player.Other(); length++ {
		if at(length-behind) == player {
			marks |= 1 << length
		}
	}
	return shapeAt(marks, length, behind, p.Rules().K(), false)
}

func TestBoardFollowsPosition(t *testing.T) {
	eachPosition(t, 4, func(l *Layout, b *Board, game engine.Game) {
		p := game.Position()
		var empty []int
		for c := range b.Empty.All {
			empty = append(empty, l.Index(c))
		}
		if !slices.Equal(empty, p.Legal()) || players[b.Turn] != p.Turn() {
			t.Fatalf("%v: side %d to play on %v", game, b.Turn, empty)
		}
		for side, player := range players {
			var want Board
			for _, index := range empty {
				var shapes code
				for direction, step := range steps {
					shapes |= code(shapeOnGrid(&p, player, index, step)) << (4 * direction)
				}
				c, traits := l.Cell(index), l.traits[l.patterns[shapes]]
				want.cells[side][c] = view{shapes, l.patterns[shapes]}
				want.Threats[side] += traits.threats
				want.Features[side].A += traits.features.A
				want.Features[side].B += traits.features.B
				if traits.threats&Fours != 0 {
					want.Fours[side].Add(c)
				}
			}
			if b.cells[side] != want.cells[side] || b.Threats[side] != want.Threats[side] ||
				b.Features[side] != want.Features[side] || b.Fours[side] != want.Fours[side] {
				t.Fatalf("%v: the running state of %v differs from a fresh count", game, player)
			}
		}
	})
}

// The search takes a move back by returning to the board that it copied.
func TestPlayingOnACopyLeavesTheBoardAlone(t *testing.T) {
	eachPosition(t, 1, func(l *Layout, b *Board, game engine.Game) {
		for c := range b.Empty.All {
			next := *b
			if l.Play(&next, c); next.Hash == b.Hash {
				t.Fatalf("%v: cell %d leaves the hash as it was", game, l.Index(c))
			}
		}
		if *b != l.Load(game) {
			t.Fatalf("%v: the board differs from one loaded afresh", game)
		}
	})
}

func TestRepliesAreExactlyTheMovesThatMeetAThreat(t *testing.T) {
	threats := 0
	eachPosition(t, 20, func(l *Layout, b *Board, game engine.Game) {
		if !b.Threatened() || (b.Threats[0]|b.Threats[1])&Wins != 0 {
			return
		}
		threats++
		replies := l.Replies(b)
		for c := range b.Empty.All {
			next := *b
			l.Play(&next, c)
			if meets := next.MustBlock() || next.Threats[next.Turn]&DoubleFours == 0; meets != replies.Has(c) {
				t.Fatalf("%v: cell %d meets the threat: %v, but Replies disagrees", game, l.Index(c), meets)
			}
		}
	})
	if threats < 100 {
		t.Errorf("only %d threats were met with", threats)
	}
}

// Proofs rest on what Five, OpenFour, Four and OpenThree promise.
func TestShapesKeepTheirPromisesOnEverySegment(t *testing.T) {
	const length = 11
	for k := 3; k <= 8; k++ {
		wins := func(marks uint16, at int) bool {
			return bits.TrailingZeros16(^(marks>>at))+bits.LeadingZeros16(^(marks<<(15-at))) > k
		}
		count := func(marks uint16, holds func(uint16) bool) (n int) {
			for i := range length {
				if marks>>i&1 == 0 && holds(marks|1<<i) {
					n++
				}
			}
			return n
		}
		for marks := range uint16(1 << length) {
			for rest := marks; rest != 0; rest &= rest - 1 {
				at := bits.TrailingZeros16(rest)
				winners := func(m uint16) int { return count(m, func(m uint16) bool { return wins(m, at) }) }
				want := Three
				switch {
				case wins(marks, at):
					want = Five
				case winners(marks) > 1:
					want = OpenFour
				case winners(marks) == 1:
					want = Four
				case count(marks, func(m uint16) bool { return winners(m) > 1 }) > 0:
					want = OpenThree
				}
				got := max(Three, shapeAt(marks, length, at, k, false))
				if got != want && (got != WideThree || want != OpenThree) {
					t.Fatalf("k=%d, marks %011b, at %d: shape %d, want %d", k, marks, at, got, want)
				}
			}
		}
	}
}

func TestPatternsIgnoreDirection(t *testing.T) {
	count, table := 0, patternsByCode()
	EachPattern(func(p Pattern, s [4]Shape) {
		count++
		for _, order := range [][4]int{{0, 1, 2, 3}, {3, 2, 1, 0}, {1, 3, 0, 2}, {2, 0, 3, 1}, {0, 3, 2, 1}} {
			var shapes code
			for _, i := range order {
				shapes = shapes<<4 | code(s[i])
			}
			if table[shapes] != p {
				t.Fatalf("code %04x is pattern %d, want %d", shapes, table[shapes], p)
			}
		}
	})
	if count != Patterns {
		t.Errorf("%d patterns, want %d", count, Patterns)
	}
}
