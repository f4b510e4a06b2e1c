package coach

import (
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// A Coach answers questions about games of any variant. It builds its tables on
// first use and keeps them between calls, so it is not safe for use by several
// goroutines at once.
type Coach struct {
	searchers [len(variants)]search.Searcher // by row
	recent    [4]look                        // the latest first
}

// New returns a Coach. That costs nothing until it is asked something.
func New() *Coach { return new(Coach) }

// IsExact reports whether the variant is solved exactly, so that [Best] is
// perfect and no value is [Unknown].
func IsExact(rules engine.Rules) bool { return variantOf(rules).solved }

func (c *Coach) searcher(rules engine.Rules) search.Searcher {
	row := rowOf(rules)
	if c.searchers[row] == nil {
		c.searchers[row] = variants[row].newSearcher()
	}
	return c.searchers[row]
}

// A Budget says how much the coach may think. With neither Time nor Nodes it
// takes one second. With Nodes alone, a new Coach gives the same answer to the
// same question every time.
//
// Solving a small variant for the first time is not cut short: it takes some
// hundredths of a second. Nodes bounds only the full searches of larger boards.
type Budget struct {
	Seed  uint64 // chooses among equally good moves
	Time  time.Duration
	Nodes int
}

// limits starts the clock.
func (b Budget) limits() search.Limits {
	if b.Time <= 0 && b.Nodes <= 0 {
		b.Time = time.Second
	}
	limits := search.Limits{Seed: b.Seed, Nodes: max(b.Nodes, 0)}
	if b.Time > 0 {
		limits.Deadline = time.Now().Add(b.Time)
	}
	return limits
}

// share returns that many parts of the nodes, and of the time that is left.
func share(limits search.Limits, parts, of int) search.Limits {
	limits.Nodes = (limits.Nodes*parts + of - 1) / of
	if !limits.Deadline.IsZero() {
		left := time.Until(limits.Deadline)
		limits.Deadline = limits.Deadline.Add(left/time.Duration(of)*time.Duration(parts) - left)
	}
	return limits
}
