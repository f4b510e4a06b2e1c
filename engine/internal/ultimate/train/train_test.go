package main

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"tictactoe/engine/internal/ultimate/network"
)

func TestGradientMatchesTheSlope(t *testing.T) {
	source := rand.NewPCG(1, 1)
	m := newModel(rand.New(source))
	board := playOut(40, source)[30].board
	m.estimate(&board)
	m.backpropagate(1)

	checked, agreed := 0, 0
	gradients := m.gradient.Rows()
	for r, weights := range m.Rows() {
		const step = 0.002
		i := r % network.Filters
		weights[i] += step
		above := m.estimate(&board)
		weights[i] -= 2 * step
		below := m.estimate(&board)
		weights[i] += step
		if slope := float64(above-below) / (2 * step); slope != 0 || gradients[r][i] != 0 {
			checked++
			if math.Abs(slope-float64(gradients[r][i])) < 2e-4 {
				agreed++
			}
		}
	}
	// A few steps cross a ReLU's corner, where there is no one slope.
	if checked < 100 || agreed < checked*9/10 {
		t.Errorf("%d of %d gradients match", agreed, checked)
	}
}

func TestFitLearnsWhatTheEvaluatorRuns(t *testing.T) {
	source := rand.NewPCG(2, 2)
	random := rand.New(source)
	m, samples := newModel(random), playOut(1000, source)
	before := m.miss(samples)
	m.fit(samples, 30*batchSize, random)
	if after := m.miss(samples); after > 0.9*before {
		t.Errorf("the error only went from %.3f to %.3f", before, after)
	}

	e := network.NewEvaluator(m.weights())
	for i := range samples {
		e.Focus(&samples[i].board, 0)
		samples[i].value = float32(e.Estimate(&samples[i].board)) / network.Certain
	}
	if miss := m.miss(samples); miss > 0.03 {
		t.Errorf("the evaluator differs from the model by %.3f", miss)
	}
}

func TestTheSeedDecidesTheWeights(t *testing.T) {
	weights := func(seed uint64) []byte {
		rounds := []round{
			{positions: 500, nodes: 0, keep: 500, draws: 2 * batchSize},
			{positions: 500, nodes: 10, keep: 800, draws: 2 * batchSize},
		}
		out := filepath.Join(t.TempDir(), "weights.bin")
		if err := train(rounds, seed, out); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(out)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	first := weights(1)
	if !bytes.Equal(first, weights(1)) || bytes.Equal(first, weights(2)) {
		t.Error("want the same weights from the same seed, and others from another")
	}
}
