package inarow

import (
	"math"
	"time"

	"tictactoe/engine/internal/search"
)

// clockInterval is the number of nodes between looks at the clock, which in
// WebAssembly are calls into JavaScript.
const clockInterval = 256

// A budget counts nodes, and says when a stage of the search must stop.
type budget struct {
	limits search.Limits
	start  time.Time

	nodes     int
	nextCheck int
	lastNode  int       // of this stage
	deadline  time.Time // of this stage
	spent     bool
}

// allow starts a stage that may last until that percentage of the whole is used.
func (b *budget) allow(percent int) {
	b.lastNode, b.deadline = math.MaxInt, time.Time{}
	if b.limits.Nodes > 0 {
		b.lastNode = b.limits.Nodes/100*percent + b.limits.Nodes%100*percent/100
	}
	if !b.limits.Deadline.IsZero() {
		b.deadline = b.start.Add(b.limits.Deadline.Sub(b.start) / 100 * time.Duration(percent))
	}
	b.check()
}

// allowNodes starts a stage of at most that many nodes, within the whole budget.
func (b *budget) allowNodes(nodes int) {
	b.allow(100)
	b.lastNode = min(b.lastNode, b.nodes+nodes)
	b.check()
}

// count notes one more node.
func (b *budget) count() {
	if b.nodes++; b.nodes >= b.nextCheck {
		b.check()
	}
}

func (b *budget) check() {
	b.nextCheck = min(b.nodes+clockInterval, b.lastNode)
	b.spent = b.nodes >= b.lastNode || !b.deadline.IsZero() && time.Until(b.deadline) <= 0
}
