package mcts

import "math"

// The table's size in nodes, from 64 KB to 32 MB. It grows in big steps, so
// that the tables it has outgrown add little to wasm's memory, which never shrinks.
const (
	minNodes   = 1 << 10
	maxNodes   = 1 << 19
	growthStep = 8
)

// A table holds the tree's nodes by their positions' keys. Lines of play that
// meet share a node, and a later search finds what an earlier one left. When it
// is full, small and old subtrees give way.
type table struct {
	nodes []node
	epoch uint16 // what a node's rank starts from in this search
}

// begin readies the table for a search of that many nodes, or any number if zero.
func (t *table) begin(budget int) {
	size := minNodes
	for size < maxNodes && (budget == 0 || size/4 < budget) {
		size *= growthStep
	}
	if size > len(t.nodes) {
		t.nodes = make([]node, size)
	}
	// A rank is the epoch plus the logarithm of the visits, so with each
	// search the older nodes count for a quarter as many.
	t.epoch += 2
	if t.epoch > math.MaxUint16-64 {
		clear(t.nodes)
		t.epoch = 2
	}
}

// find returns the node with the key or, failing that, the one to replace.
func (t *table) find(key uint64) *node {
	i := key & uint64(len(t.nodes)-1)
	first := &t.nodes[i]
	if first.key == key {
		return first
	}
	if second := &t.nodes[i^1]; second.key == key || second.rank < first.rank {
		return second
	}
	return first
}
