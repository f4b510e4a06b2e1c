package main

import (
	"math"

	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

// A network is the model in floating point, with the gradient of its losses.
// Within a batch it works on whole patterns, and only then on their terms.
type network struct {
	weights, gradient model.Weights
	rows, rowGradient [board.Patterns]model.Row
	shapes            [board.Patterns][4]board.Shape
	inUse             [board.Patterns]bool
}

func newNetwork(weights, gradient []float32) *network {
	n := &network{weights: model.Split(weights), gradient: model.Split(gradient)}
	board.EachPattern(func(p board.Pattern, shapes [4]board.Shape) { n.shapes[p] = shapes })
	return n
}

func (n *network) row(p board.Pattern) *model.Row {
	if !n.inUse[p] {
		n.sumTerms(p)
	}
	return &n.rows[p]
}

// sumTerms works out a pattern's row, with its features rounded as the search's are.
func (n *network) sumTerms(p board.Pattern) {
	r := n.weights.Row(n.shapes[p])
	for i, f := range r.Features {
		r.Features[i] = float32(math.Round(float64(f)*model.FeatureScale) / model.FeatureScale)
	}
	n.rows[p], n.inUse[p] = r, true
}

// endBatch passes the patterns' gradients on to their terms.
func (n *network) endBatch() {
	for p, used := range n.inUse {
		if !used {
			continue
		}
		g := &n.rowGradient[p]
		for _, term := range model.TermsOf(n.shapes[p]) {
			for i, f := range g.Features {
				n.gradient.Features[term*model.Lanes+i] += f
			}
			for i, policy := range n.gradient.Policy {
				policy.Attack[term] += g.Attack[i]
				policy.Defence[term] += g.Defence[i]
			}
		}
		*g, n.inUse[p] = model.Row{}, false
	}
}

// learnValue adds the gradient of the cross-entropy between the network's
// chance of a win and the target. It returns the squared difference.
func (n *network) learnValue(s *sample) float64 {
	w, g := &n.weights, &n.gradient
	var inputs, inputGradient [model.Inputs]float32
	for side, tallies := range s.patterns {
		sums := [model.Lanes]float32(w.FeatureBias)
		for _, t := range tallies {
			for i, f := range &n.row(t.pattern).Features {
				sums[i] += float32(t.cells) * f
			}
		}
		for i, sum := range sums {
			inputs[side*model.Lanes+i] = max(sum, 0)
		}
	}
	units, logOdds := [model.Units]float32(w.HiddenBias), float32(0)
	for u := range units {
		for i, x := range inputs {
			units[u] += x * w.Hidden[i*model.Units+u]
		}
		if u > 0 {
			units[u] = max(units[u], 0)
		}
		logOdds += units[u] * w.Output[u]
	}
	miss := float32(1/(1+math.Exp(float64(-logOdds)))) - s.target

	for u, unit := range units {
		if unit == 0 {
			continue
		}
		back := miss * w.Output[u]
		g.Output[u] += miss * unit
		g.HiddenBias[u] += back
		for i, x := range inputs {
			if x > 0 {
				g.Hidden[i*model.Units+u] += back * x
				inputGradient[i] += back * w.Hidden[i*model.Units+u]
			}
		}
	}
	for side, tallies := range s.patterns {
		back := [model.Lanes]float32(inputGradient[side*model.Lanes:])
		for i, b := range back {
			g.FeatureBias[i] += b
		}
		for _, t := range tallies {
			for i, b := range &back {
				n.rowGradient[t.pattern].Features[i] += float32(t.cells) * b
			}
		}
	}
	return float64(miss * miss)
}

// learnPolicy adds the gradient of the surprise at the move played, and returns
// that surprise: minus the logarithm of the chance that the policy gave it.
func (n *network) learnPolicy(s *sample) float64 {
	if len(s.options) == 0 {
		return 0
	}
	w, g := &n.weights.Policy[s.mood], &n.gradient.Policy[s.mood]
	clash := func(o option) board.Shape { return n.shapes[o.mine][0]<<4 | n.shapes[o.theirs][0] }
	var odds [256]float64
	total := 0.0
	for i, o := range s.options {
		odds[i] = math.Exp(float64(n.row(o.mine).Attack[s.mood] + n.row(o.theirs).Defence[s.mood] +
			w.Clash[clash(o)] + w.Last[o.last] + w.Previous[o.previous]))
		total += odds[i]
	}
	for i, o := range s.options {
		miss := float32(odds[i] / total)
		if i == 0 {
			miss--
		}
		n.rowGradient[o.mine].Attack[s.mood] += miss
		n.rowGradient[o.theirs].Defence[s.mood] += miss
		g.Clash[clash(o)] += miss
		g.Last[o.last] += miss
		g.Previous[o.previous] += miss
	}
	return math.Log(total / odds[0])
}
