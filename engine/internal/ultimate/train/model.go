package main

import (
	"math"
	"math/rand/v2"

	"tictactoe/engine/internal/ultimate/bitboard"
	"tictactoe/engine/internal/ultimate/network"
)

// A row has a number for each filter.
type row [network.Filters]float32

// A turning says what each feature becomes under one symmetry.
type turning [network.Features]network.Feature

// parameters have the shape of network.Weights, in floating point.
type parameters struct {
	filter [network.Features]row
	head   [network.Stages][2][network.Filters + 1]float32
}

func (p *parameters) rows() [][]float32 {
	var rows [][]float32
	for f := range p.filter {
		rows = append(rows, p.filter[f][:])
	}
	for stage := range p.head {
		rows = append(rows, p.head[stage][0][:], p.head[stage][1][:])
	}
	return rows
}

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
		for i := range m.filter[f] {
			m.filter[f][i] = float32(random.NormFloat64() * 0.03)
		}
	}
	for i := range network.Filters {
		win, loss := float32(random.NormFloat64()*0.05), float32(random.NormFloat64()*0.05)
		for stage := range m.head {
			m.head[stage][0][i], m.head[stage][1][i] = win, loss
		}
	}
	return m
}

// estimate returns the mover's expected result, from -1 to 1.
func (m *model) estimate(b *bitboard.Board) float32 {
	m.features = network.AppendFeatures(m.features[:0], b)
	m.totals, m.stage = row{}, network.Stage(b)
	for symmetry := range network.Symmetries {
		gather(&m.hidden[symmetry], &m.filter, m.features, &m.turned[symmetry])
		for i, sum := range &m.hidden[symmetry] {
			m.totals[i] += ifPositive(sum, sum)
		}
	}
	for h := range m.chances {
		head := &m.head[m.stage][h]
		output := head[network.Filters]
		for i, total := range &m.totals {
			output += total * head[i]
		}
		m.chances[h] = float32(1 / (1 + math.Exp(-float64(output))))
	}
	return m.chances[0] - m.chances[1]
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
		head, gradient := &m.head[m.stage][h], &m.gradient.head[m.stage][h]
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
		scatter(&change, &m.gradient.filter, m.features, &m.turned[symmetry])
	}
}

// weights rounds the model to integers.
func (m *model) weights() *network.Weights {
	w := new(network.Weights)
	round := func(to []int16, from []float32, scale float64) {
		for i, x := range from {
			to[i] = int16(math.Round(float64(x) * scale))
		}
	}
	for f := range m.filter {
		round(w.Filter[f][:], m.filter[f][:], network.FilterScale)
	}
	for stage := range m.head {
		for h := range m.head[stage] {
			round(w.Head[stage][h][:], m.head[stage][h][:], network.HeadScale)
		}
	}
	return w
}
