package model

import (
	"encoding/binary"

	"tictactoe/engine/internal/inarow/board"
)

// The sizes of the network.
const (
	Lanes  = 8         // features of one side
	Inputs = 2 * Lanes // the mover's features, then the opponent's
	Units  = 10        // hidden units; the first is linear and the rest rectified

	// termCount is the number of shapes plus the number of pairs of shapes.
	termCount = board.Shapes + board.Shapes*(board.Shapes+1)/2
	// distances is the number of values that [Distance] returns.
	distances = 16

	// Moods is the number of values that [Mood] returns.
	Moods = 4

	// Size is the number of weights.
	Size = termCount*Lanes + Lanes + Inputs*Units + 2*Units + Moods*(2*termCount+2*distances+board.Shapes*board.Shapes)
)

// Weights are what training learns, as views of one flat slice.
type Weights struct {
	Features    []float32 // termCount rows of Lanes
	FeatureBias []float32
	Hidden      []float32 // Inputs rows of Units
	HiddenBias  []float32
	Output      []float32 // gives the log odds that the mover wins
	Policy      [Moods]PolicyWeights
}

// PolicyWeights add up to the log odds that a move is the best.
type PolicyWeights struct {
	Attack, Defence []float32 // by the terms of the mover's pattern, and the opponent's
	Last, Previous  []float32 // by the distance from each of the last two moves
	Clash           []float32 // by the mover's strongest shape, then the opponent's
}

// A Row holds the weights of one pattern.
type Row struct {
	Features        [Lanes]float32
	Attack, Defence [Moods]float32
}

// Row adds up the weights of the terms of the pattern with those shapes.
func (w *Weights) Row(shapes [4]board.Shape) (row Row) {
	for _, term := range TermsOf(shapes) {
		for i := range Lanes {
			row.Features[i] += w.Features[term*Lanes+i]
		}
		for mood := range Moods {
			row.Attack[mood] += w.Policy[mood].Attack[term]
			row.Defence[mood] += w.Policy[mood].Defence[term]
		}
	}
	return row
}

// Split names the parts of a slice of [Size] weights.
func Split(flat []float32) Weights {
	take := func(n int) (part []float32) {
		part, flat = flat[:n], flat[n:]
		return part
	}
	w := Weights{
		Features: take(termCount * Lanes), FeatureBias: take(Lanes),
		Hidden: take(Inputs * Units), HiddenBias: take(Units), Output: take(Units),
	}
	for i := range w.Policy {
		w.Policy[i] = PolicyWeights{
			Attack: take(termCount), Defence: take(termCount),
			Last: take(distances), Previous: take(distances),
			Clash: take(board.Shapes * board.Shapes),
		}
	}
	return w
}

// A weights file holds each weight times fileScale, as a little-endian int16.
const fileScale = 4096

// Encode returns the contents of a weights file. Weights lie between -8 and 8.
func Encode(flat []float32) []byte {
	var data []byte
	for _, w := range flat {
		data = binary.LittleEndian.AppendUint16(data, uint16(round(w*fileScale)))
	}
	return data
}

// Decode reverses [Encode].
func Decode(data []byte) []float32 {
	flat := make([]float32, len(data)/2)
	for i := range flat {
		flat[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) / fileScale
	}
	return flat
}

// TermsOf returns the rows of weights that add up to a pattern's: one for each
// of its shapes and for each pair of them. So a rare pattern learns from the
// common ones that it resembles.
func TermsOf(shapes [4]board.Shape) (terms [10]int) {
	n := 0
	for i, a := range shapes {
		terms[n] = int(a)
		n++
		for _, b := range shapes[i+1:] {
			terms[n] = board.Shapes + int(a)*int(a+1)/2 + int(b)
			n++
		}
	}
	return terms
}

// Distance classifies the step from one cell to another, given as their
// difference. It is 0 beyond four rows or columns. Cells near opposite edges
// can pass for close, which is too rare to matter.
func Distance(step board.Cell) int {
	rows, cols := board.Offset(step+0x77, 0x77)
	long, short := max(rows, cols), min(rows, cols)
	if long > 4 {
		return 0
	}
	return long*(long+1)/2 + short
}
