package network

import "tictactoe/engine/internal/ultimate/bitboard"

const (
	gridStates = 19683 // 3 to the 9th
	cacheSize  = 8192

	// partsPerFocus is the most that one Focus and nine estimates can ask for.
	partsPerFocus = 10 + 9*4

	// noFeature fills up a list. Its weights are all zero.
	noFeature = Features
)

// parts remembers the sum of the features of each grid that has come up. A
// search meets the same few thousand again and again.
type parts struct {
	features [Features + 1]vector     // the last is noFeature's
	ternary  [bitboard.All + 1]uint16 // a set's bits read as digits in base 3

	// The outer board has two slots here, one for each side.
	index [(slots + 1) * gridStates]uint16 // a place in cache, or 0
	cache [cacheSize]vector
	used  int
}

func (p *parts) init(w *Weights) {
	for f := range Feature(Features) {
		// Every position has just one feature for the mover's outer board as a
		// whole, so those bring signBits into the hidden layer.
		var signs uint64
		if feature(outerSlot, 0, openGrid, 0) <= f && f < feature(outerSlot, 1, 0, 0) {
			signs = signBits
		}
		for symmetry := range Symmetries {
			filters := w.Filter[f.Turned(symmetry)][:]
			for i := range p.features[f] {
				p.features[f][i][symmetry] = pack(filters[i*lanes:]) + signs
			}
		}
	}
	for set := range p.ternary {
		p.ternary[set] = p.ternary[set>>1]*3 + uint16(set&1)
	}
}

// makeRoom forgets everything if the cache is nearly full. That cannot be left
// to get, whose earlier results are still in use.
func (p *parts) makeRoom() {
	if p.used+partsPerFocus >= cacheSize {
		clear(p.index[:])
		p.used = 0
	}
}

// get returns the sum of the features of a grid in a slot.
func (p *parts) get(slot int, grid bitboard.Grid) *vector {
	place := &p.index[slot*gridStates+int(p.ternary[grid.Mine()])+2*int(p.ternary[grid.Theirs()&bitboard.All])]
	if *place == 0 {
		*place = p.compute(slot, grid)
	}
	return &p.cache[*place%cacheSize]
}

func (p *parts) compute(slot int, grid bitboard.Grid) uint16 {
	list := make([]Feature, 0, 2*places)
	if slot < outerSlot {
		list = appendSmall(list, slot, grid)
	} else {
		list = appendSide(list, outerSlot, slot-outerSlot, grid)
	}
	p.used++
	sum, f := &p.cache[p.used], &p.features
	*sum = f[list[0]]
	for list = append(list[1:], noFeature, noFeature); len(list) >= 3; list = list[3:] {
		sum.sum(sum, &f[list[0]], &f[list[1]], &f[list[2]])
	}
	return uint16(p.used)
}
