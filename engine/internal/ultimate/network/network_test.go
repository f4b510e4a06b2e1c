package network

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"tictactoe/engine/internal/ultimate/bitboard"
)

func shipped(t *testing.T) ([]byte, *Weights) {
	t.Helper()
	data, err := os.ReadFile("../weights.bin")
	if err != nil {
		t.Fatal(err)
	}
	w, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return data, w
}

func TestEncoding(t *testing.T) {
	data, w := shipped(t)
	if !bytes.Equal(Encode(w), data) {
		t.Error("Encode does not reverse Decode")
	}
	if len(data) > 100_000 {
		t.Errorf("the weights take %d bytes, which is over their budget", len(data))
	}
	for _, bad := range [][]byte{nil, data[:len(data)-1], append(bytes.Clone(data), 0)} {
		if _, err := Decode(bad); err == nil {
			t.Errorf("Decode accepts %d bytes in place of %d", len(bad), len(data))
		}
	}
}

// plainEstimate runs the network as the package's doc describes it.
func plainEstimate(w *Weights, b *bitboard.Board) float64 {
	var totals [Filters]float64
	for symmetry := range Symmetries {
		var sums [Filters]float64
		for _, f := range AppendFeatures(nil, b) {
			for i, weight := range &w.Filter[f.Turned(symmetry)] {
				sums[i] += float64(weight) / FilterScale
			}
		}
		for i, sum := range sums {
			totals[i] += max(sum, 0)
		}
	}
	var chances [2]float64
	for h, head := range w.Head[Stage(b)] {
		output := float64(head[Filters])
		for i, total := range totals {
			output += total * float64(head[i])
		}
		chances[h] = 1 / (1 + math.Exp(-output/HeadScale))
	}
	return chances[0] - chances[1]
}

func TestEvaluatorMatchesPlainArithmetic(t *testing.T) {
	_, w := shipped(t)
	e, random := NewEvaluator(w), rand.NewPCG(1, 1)
	refills := 0
	for range 120 {
		for b := bitboard.Start(); !b.Over(); {
			move, used := b.RandomMove(random), e.parts.used
			squares := b.Grid(move.Board).Empty()
			for rest := squares; rest != 0; rest = rest.Rest() {
				next := b
				next.Play(move.Board, rest.First())
				if rest == squares {
					e.Focus(&next, move.Board)
				}
				got, want := float64(e.Estimate(&next))/Certain, plainEstimate(w, &next)
				if math.Abs(got-want) > 0.003 {
					t.Fatalf("%+v: the estimate is %.4f, want %.4f", next, got, want)
				}
			}
			if e.parts.used < used {
				refills++
			}
			b.Play(move.Board, move.Square)
		}
	}
	if refills == 0 {
		t.Error("the cache never filled, so emptying it went untested")
	}
}

func TestTurningTheBoardChangesNothing(t *testing.T) {
	_, w := shipped(t)
	e, random := NewEvaluator(w), rand.NewPCG(2, 2)
	estimate := func(b *bitboard.Board) int {
		e.Focus(b, 0)
		return e.Estimate(b)
	}
	for game := range 10 * Symmetries {
		symmetry := game % Symmetries
		for b, turned := bitboard.Start(), bitboard.Start(); !b.Over(); {
			if got, want := estimate(&turned), estimate(&b); got != want {
				t.Fatalf("%+v: symmetry %d changes the estimate from %d to %d", b, symmetry, want, got)
			}
			move := b.RandomMove(random)
			b.Play(move.Board, move.Square)
			turned.Play(turn(move.Board, symmetry), turn(move.Square, symmetry))
		}
	}
}
