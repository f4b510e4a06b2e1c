package mcts

import (
	"math"
	"slices"
	"time"

	"tictactoe/engine/internal/search"
)

// The table's size in nodes, from 64 KB to 32 MB. It grows in big steps, so
// that the tables it has outgrown add little to wasm's memory, which never shrinks.
const (
	minNodes   = 1 << 10
	maxNodes   = 1 << 19
	growthStep = 8
)

// nodeTime is about how long a node takes in wasm.
const nodeTime = 4 * time.Microsecond

// A table holds the tree's nodes by their positions' keys. Lines of play that
// meet share a node, and a later search finds what an earlier one left. When it
// is full, small and old subtrees give way.
type table struct {
	nodes []node
	epoch uint16 // what a node's rank starts from in this search
}

// begin readies the table for a search. A table that is no larger than it
// needs to be is faster, since more of it stays in the processor's caches.
func (t *table) begin(limits search.Limits) {
	if limits.Fresh {
		*t = table{nodes: t.nodes[:0]}
	}
	budget := limits.Nodes
	if budget == 0 {
		budget = int(time.Until(limits.Deadline) / nodeTime)
	}
	size := minNodes
	for size < maxNodes && size/2 < budget {
		size *= growthStep
	}
	if size > len(t.nodes) {
		t.nodes = slices.Grow(t.nodes[:0], size)[:size]
		clear(t.nodes)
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
