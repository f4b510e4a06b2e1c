package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"tictactoe/engine/internal/inarow/model"
)

const (
	batchSize    = 256
	learningRate = 0.005
	// A feature is summed over a whole board, so its weights move more gently.
	featureRate = 0.06
	maxWeight   = 7.9
)

// randomWeights returns a place to start from.
func randomWeights(random *rand.Rand) []float32 {
	flat := make([]float32, model.Size)
	w := model.Split(flat)
	fill := func(part []float32, mean, spread float64) {
		for i := range part {
			part[i] = float32(mean + spread*random.NormFloat64())
		}
	}
	fill(w.Features, 0, 0.0005)
	fill(w.FeatureBias, 1, 0.1)
	fill(w.Hidden, 0, 0.25)
	fill(w.HiddenBias, 0.2, 0.1)
	fill(w.Output, 0, 0.3)
	return flat
}

// fit improves the weights by Adam, with a rate that falls to zero. It holds
// back the last twentieth of the samples, and reports its losses on those.
func fit(weights []float32, samples []sample, epochs int, random *rand.Rand, log io.Writer) {
	split := len(samples) - len(samples)/20
	lessons, exam := samples[:split], samples[split:]
	gradient := make([]float32, model.Size)
	n := newNetwork(weights, gradient)
	var mean, square [model.Size]float32

	for epoch := range epochs {
		for done, i := range random.Perm(len(lessons)) {
			n.learnValue(&lessons[i])
			if i%2 == epoch%2 { // the policy learns faster and costs more
				n.learnPolicy(&lessons[i])
			}
			if (done+1)%batchSize != 0 {
				continue
			}
			n.endBatch()
			rate := learningRate * (1 - float32(epoch*len(lessons)+done)/float32(epochs*len(lessons)))
			for j, g := range gradient {
				mean[j] += 0.1 * (g - mean[j])
				square[j] += 0.005 * (g*g + 1e-4 - square[j])
				step := rate * mean[j] / float32(math.Sqrt(float64(square[j])))
				if j < len(n.weights.Features) {
					step *= featureRate
				}
				weights[j] = max(-maxWeight, min(maxWeight, weights[j]-step))
			}
			clear(gradient)
		}
		value, policy := losses(weights, exam)
		_, _ = fmt.Fprintf(log, "epoch %d: squared error %.5f, surprise %.4f\n", epoch+1, value, policy)
	}
}

// losses returns the mean squared error of the value and surprise of the policy.
func losses(weights []float32, samples []sample) (value, policy float64) {
	n := newNetwork(weights, make([]float32, model.Size))
	for i := range samples {
		value += n.learnValue(&samples[i])
		policy += n.learnPolicy(&samples[i])
	}
	return value / float64(len(samples)), policy / float64(len(samples))
}
