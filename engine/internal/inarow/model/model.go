// Package model estimates who is ahead on a k-in-a-row board, and which moves
// deserve a search.
//
// For five in a row both come from weights learned in self-play, by the train
// command next door. Each pattern has a few features. The board keeps their sum
// over the empty cells for each side, and a network with one hidden layer turns
// the two sums into a score. A move's urge is a sum of table entries. All of it
// runs on integers, several to a word, as Go has no SIMD in WebAssembly.
package model

import (
	_ "embed" // for the weights
	"math"
	"sync"

	"tictactoe/engine/internal/inarow/board"
)

// The units of scores and urges.
const (
	ScoreScale = 200 // this much more score multiplies the odds of winning by e
	urgeScale  = 64  // this much more urge multiplies the odds of being best by e

	// MaxScore bounds what Evaluate returns, either way.
	MaxScore = 2000
)

// FeatureScale is the fixed-point unit of features. Training rounds to it too.
const FeatureScale = 1024

// weightScale is the fixed-point unit of the network's weights.
const weightScale = 256

//go:embed weights.bin
var learnedWeights []byte

// A Model is weights made ready for use. It never changes.
type Model struct {
	Features [board.Patterns]board.Features // four lanes of 16 bits to a word
	Policies [Moods]Policy

	plain       bool
	featureBias board.Features
	hidden      [Inputs][Units / 2]int64 // two lanes of 32 bits to a word
	hiddenBias  [Units / 2]int64
	output      [Units]int64
}

// For returns the model for k in a row.
func For(k int) *Model {
	if k == 5 {
		return learned()
	}
	return plain()
}

var learned = sync.OnceValue(func() *Model { return newModel(Split(Decode(learnedWeights))) })

func newModel(w Weights) *Model {
	m := &Model{featureBias: packFeatures([Lanes]float32(w.FeatureBias))}
	board.EachPattern(func(p board.Pattern, shapes [4]board.Shape) {
		row := w.Row(shapes)
		if p != 0 { // a dead cell is as good as a taken one
			m.Features[p] = packFeatures(row.Features)
		}
		for mood := range Moods {
			m.Policies[mood].patterns[p] = patternUrges{urge(row.Attack[mood]), urge(row.Defence[mood]), uint8(shapes[0] << 4), uint8(shapes[0])}
		}
	})
	for unit := range Units {
		word, shift := unit/2, unit%2*32
		for input := range Inputs {
			m.hidden[input][word] += round(w.Hidden[input*Units+unit]*weightScale) << shift
		}
		m.hiddenBias[word] += round(w.HiddenBias[unit]*weightScale*FeatureScale) << shift
		m.output[unit] = round(w.Output[unit] * weightScale)
	}
	for mood, weights := range w.Policy {
		p := &m.Policies[mood]
		for i := range 256 {
			distance := Distance(board.Cell(i))
			p.clash[i], p.last[i], p.previous[i] = urge(weights.Clash[i]), urge(weights.Last[distance]), urge(weights.Previous[distance])
		}
	}
	return m
}

func round(x float32) int64 { return int64(math.Round(float64(x))) }

func urge(weight float32) int16 { return int16(round(weight * urgeScale)) }

func packFeatures(lanes [Lanes]float32) board.Features {
	var words [Lanes / 4]uint64
	for i, lane := range lanes {
		words[i/4] += uint64(round(lane*FeatureScale)) << (i % 4 * 16)
	}
	return board.Features{A: words[0], B: words[1]}
}

// Evaluate estimates the worth of the position to the side to move.
func (m *Model) Evaluate(b *board.Board) int {
	mine, theirs := &b.Features[b.Turn&1], &b.Features[^b.Turn&1]
	if m.plain {
		return plainScore(int(mine.A), int(theirs.A))
	}
	words := [Inputs / 4]uint64{
		mine.A + m.featureBias.A, mine.B + m.featureBias.B,
		theirs.A + m.featureBias.A, theirs.B + m.featureBias.B,
	}
	h0, h1, h2, h3, h4 := m.hiddenBias[0], m.hiddenBias[1], m.hiddenBias[2], m.hiddenBias[3], m.hiddenBias[4]
	for i := range words {
		x := rectifyLanes(words[i])
		a, b, c, d := int64(x&0xffff), int64(x>>16&0xffff), int64(x>>32&0xffff), int64(x>>48)
		w := (*[4][Units / 2]int64)(m.hidden[4*i:])
		h0 += a*w[0][0] + b*w[1][0] + c*w[2][0] + d*w[3][0]
		h1 += a*w[0][1] + b*w[1][1] + c*w[2][1] + d*w[3][1]
		h2 += a*w[0][2] + b*w[1][2] + c*w[2][2] + d*w[3][2]
		h3 += a*w[0][3] + b*w[1][3] + c*w[2][3] + d*w[3][3]
		h4 += a*w[0][4] + b*w[1][4] + c*w[2][4] + d*w[3][4]
	}
	out := &m.output
	sum := low(h0)*out[0] + rectify(h0>>32)*out[1] +
		rectify(low(h1))*out[2] + rectify(h1>>32)*out[3] +
		rectify(low(h2))*out[4] + rectify(h2>>32)*out[5] +
		rectify(low(h3))*out[6] + rectify(h3>>32)*out[7] +
		rectify(low(h4))*out[8] + rectify(h4>>32)*out[9]
	return max(-MaxScore, min(MaxScore, int(sum*ScoreScale/(FeatureScale*weightScale*weightScale))))
}

func low(word int64) int64 { return int64(int32(word)) }

// rectify returns max(x, 0) without a branch.
func rectify(x int64) int64 { return x &^ (x >> 63) }

// rectifyLanes does the same to four signed lanes of 16 bits.
func rectifyLanes(word uint64) uint64 {
	const signs = 0x8000_8000_8000_8000
	word += signs // every lane is now unsigned, so none borrows from the next
	positive := word & signs
	return word & (positive - positive>>15)
}
