package main

import (
	"math"
	"math/rand/v2"
)

const (
	batchSize = 1024
	peakRate  = 0.003

	// Decay keeps the weights small, so that they compress well and their
	// sums fit the network's 16-bit lanes.
	weightDecay = 0.02
)

// fit trains the model on so many samples, drawn at random, by AdamW. The
// learning rate rises quickly and then falls steadily to zero.
func (m *model) fit(samples []sample, draws int, random *rand.Rand) {
	weights, gradients := m.Rows(), m.gradient.Rows()
	means, squares := new(parameters).Rows(), new(parameters).Rows()
	batch := make([]sample, batchSize)
	steps := draws / batchSize
	for step := range steps {
		for i := range batch {
			batch[i] = samples[random.IntN(len(samples))]
		}
		for i := range batch {
			m.backpropagate(m.estimate(&batch[i].board) - batch[i].value)
		}

		progress := float32(step+1) / float32(steps)
		rate := peakRate * min(20*progress, 1-progress)
		unbias := float32(1 / (1 - math.Pow(0.995, float64(step+1))))
		for r, row := range weights {
			mean, square := means[r], squares[r]
			for i, gradient := range gradients[r] {
				gradient += 1e-12 // keeps the averages clear of slow, subnormal numbers
				mean[i] += 0.1 * (gradient - mean[i])
				square[i] += 0.005 * (gradient*gradient - square[i])
				spread := float32(math.Sqrt(float64(square[i]*unbias))) + 1e-4
				row[i] -= rate * (mean[i]/spread + weightDecay*row[i])
			}
			clear(gradients[r])
		}
	}
}

// miss returns the model's root mean square error on the samples.
func (m *model) miss(samples []sample) float64 {
	sum := 0.0
	for i := range samples {
		miss := float64(m.estimate(&samples[i].board) - samples[i].value)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}
