package inarow

import (
	"slices"

	"tictactoe/engine/internal/inarow/board"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// An entry is what an earlier search of a position found.
type entry struct {
	key   uint64
	score int16
	depth int16
	move  board.Cell
	bound bound
	age   uint8
}

// settles reports whether the entry's estimate can stand for a search.
func (e *entry) settles(depth, alpha, beta int) bool {
	score := int(e.score)
	return int(e.depth) >= depth && !isProof(score) &&
		(score >= beta && e.bound&atLeast != 0 || score <= alpha && e.bound&atMost != 0)
}

// A table is a transposition table with two entries to a bucket. It is keyed by
// position alone, so what one request found serves the next.
type table struct {
	buckets [][2]entry
	age     uint8
}

// The limits on the number of buckets, which take 32 bytes each.
const (
	minBuckets = 1 << 10
	maxBuckets = 1 << 18
)

// prepare starts a new request, with room for that many nodes; zero means any
// number. The table only grows, and small budgets never pay for a large one.
func (t *table) prepare(nodes int) {
	size := minBuckets
	for size < maxBuckets && (nodes == 0 || size < nodes/2) {
		size *= 4
	}
	if size > len(t.buckets) {
		t.buckets = slices.Grow(t.buckets[:0], size)[:size]
		clear(t.buckets)
	}
	t.age++
}

// forget empties the table, and keeps its memory for the next request.
func (t *table) forget() { *t = table{buckets: t.buckets[:0]} }

// slot returns the key's entry or, if it has none, the one that it may replace.
func (t *table) slot(key uint64) *entry {
	bucket := &t.buckets[key&uint64(len(t.buckets)-1)]
	first, second := &bucket[0], &bucket[1]
	if first.key == key || second.key != key && t.worth(first) <= t.worth(second) {
		return first
	}
	return second
}

func (t *table) worth(e *entry) int { return int(e.depth) - 4*onePly*int(t.age-e.age) }

func (t *table) store(key uint64, score, depth int, move board.Cell, b bound) {
	*t.slot(key) = entry{key, int16(score), int16(depth), move, b, t.age}
}
