package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

// A row has a number for each filter.
type row = [network.Filters]float32

// A turning says what each feature becomes under one symmetry.
type turning [network.Features]network.Feature

// parameters are the weights in floating point, or something about each.
type parameters = network.Layers[float32]

// A model is the network while it learns.
type model struct {
	parameters
	gradient parameters
	turned   [network.Symmetries]turning

	// What the last estimate worked out, for backpropagate.
	features []network.Feature
	hidden   [network.Symmetries]row
	totals   row
	stage    int
	chances  [2]float32
}

func newModel(random *rand.Rand) *model {
	m := new(model)
	for f := range network.Feature(network.Features) {
		for symmetry := range network.Symmetries {
			m.turned[symmetry][f] = f.Turned(symmetry)
		}
		for i := range m.Filter[f] {
			m.Filter[f][i] = float32(random.NormFloat64() * 0.03)
		}
	}
	for i := range network.Filters {
		win, loss := float32(random.NormFloat64()*0.05), float32(random.NormFloat64()*0.05)
		for stage := range m.Head {
			m.Head[stage][0][i], m.Head[stage][1][i] = win, loss
		}
	}
	return m
}

// estimate returns the mover's expected result, from -1 to 1.
func (m *model) estimate(b *bitboard.Board) float32 {
	m.features = network.AppendFeatures(m.features[:0], b)
	m.totals, m.stage = row{}, network.Stage(b)
	for symmetry := range network.Symmetries {
		sums := &m.hidden[symmetry]
		*sums = row{}
		for _, f := range m.features {
			add(sums, &m.Filter[m.turned[symmetry][f]])
		}
		for i, sum := range sums {
			m.totals[i] += ifPositive(sum, sum)
		}
	}
	for h := range m.chances {
		head := &m.Head[m.stage][h]
		output := head[network.Filters]
		for i, total := range &m.totals {
			output += total * head[i]
		}
		m.chances[h] = float32(1 / (1 + math.Exp(-float64(output))))
	}
	return m.chances[0] - m.chances[1]
}

func add(to, from *row) {
	for i, amount := range from {
		to[i] += amount
	}
}

// ifPositive returns then, or zero if x is negative, without a branch to mispredict.
func ifPositive(x, then float32) float32 {
	return math.Float32frombits(math.Float32bits(then) &^ uint32(int32(math.Float32bits(x))>>31))
}

// backpropagate adds the gradient of the squared error of the last estimate,
// which was too high by miss.
func (m *model) backpropagate(miss float32) {
	var blame row
	for h, sign := range [2]float32{1, -1} {
		slope := sign * miss * m.chances[h] * (1 - m.chances[h])
		head, gradient := &m.Head[m.stage][h], &m.gradient.Head[m.stage][h]
		for i, total := range &m.totals {
			gradient[i] += slope * total
			blame[i] += slope * head[i]
		}
		gradient[network.Filters] += slope
	}
	for symmetry := range network.Symmetries {
		var change row
		for i, sum := range &m.hidden[symmetry] {
			change[i] = ifPositive(sum, blame[i])
		}
		for _, f := range m.features {
			add(&m.gradient.Filter[m.turned[symmetry][f]], &change)
		}
	}
}

// weights rounds the model to integers.
func (m *model) weights() *network.Weights {
	w := new(network.Weights)
	rounded := w.Rows()
	for r, weights := range m.Rows() {
		scale := float64(network.FilterScale)
		if r >= network.Features {
			scale = network.HeadScale
		}
		for i, weight := range weights {
			rounded[r][i] = int16(math.Round(float64(weight) * scale))
		}
	}
	return w
}
