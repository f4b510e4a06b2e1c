// Package network estimates who is winning a position of Ultimate.
//
// The network has one hidden layer. A filter gives every [Feature] a weight,
// and is applied to the position in all eight symmetries, so the estimate does
// not change when the board is turned. The eight sums are cut off at zero
// (ReLU) and added up. Two heads weigh the filters' totals, and the estimate
// is sigmoid(first) - sigmoid(second): roughly, the chance of a win less the
// chance of a loss. Each stage of the game has its own pair of heads.
//
// It runs on integers, four to a machine word, because Go has no SIMD in wasm.
package network

import (
	"encoding/binary"
	"errors"

	"tictactoe/engine/internal/ultimate/bitboard"
)

// The network's shape.
const (
	Filters = 32
	Stages  = 32
)

// A weight of 1.0 is stored as these integers.
const (
	FilterScale = 128
	HeadScale   = 1024
)

// Stage returns which heads judge a position. That depends on how many small
// boards are closed, on whether the mover can win one now, and on how many of
// the moves are quiet: they give away neither a small board nor a free move.
func Stage(b *bitboard.Board) int {
	const free = 3 // in place of the count of quiet moves
	quiet := free
	if target := b.Target(); target != bitboard.Free {
		quiet = min((b.Grid(target).Empty() & b.Open() &^ b.Threats.Theirs()).Len(), free-1)
	}
	closed := min((9-b.Open().Len())>>1, 3)
	canTake := min((b.Threats.Mine() & b.Allowed()).Len(), 1)
	return (closed*2+canTake)*4 + quiet
}

// Layers hold one number for each weight of the network.
type Layers[T int16 | float32] struct {
	Filter [Features][Filters]T
	Head   [Stages][2][Filters + 1]T // the last of each is its bias
}

// Weights are what training finds, rounded to integers.
type Weights = Layers[int16]

// Rows lists all the numbers in the order of the file: a row for each feature,
// and then the heads. The rows share the Layers' memory.
func (w *Layers[T]) Rows() [][]T {
	rows := make([][]T, 0, Features+2*Stages)
	for f := range w.Filter {
		rows = append(rows, w.Filter[f][:])
	}
	for stage := range w.Head {
		rows = append(rows, w.Head[stage][0][:], w.Head[stage][1][:])
	}
	return rows
}

// Encode writes the weights as signed varints, most of which take one byte.
func Encode(w *Weights) []byte {
	var data []byte
	for _, row := range w.Rows() {
		for _, weight := range row {
			data = binary.AppendVarint(data, int64(weight))
		}
	}
	return data
}

var errShape = errors.New("the weights are for a network of another shape")

// Decode is the reverse of [Encode].
func Decode(data []byte) (*Weights, error) {
	w := new(Weights)
	for _, row := range w.Rows() {
		for i := range row {
			weight, size := binary.Varint(data)
			if size <= 0 {
				return nil, errShape
			}
			row[i], data = int16(weight), data[size:]
		}
	}
	if len(data) > 0 {
		return nil, errShape
	}
	return w, nil
}
