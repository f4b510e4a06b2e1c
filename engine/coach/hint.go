package coach

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// Hint returns the best move found, with its reason and the play expected to
// follow. It fails with [engine.ErrGameOver] if there is no move to make.
func (c *Coach) Hint(g engine.Game, b Budget) (Reason, error) {
	if g.IsOver() {
		return Reason{}, engine.ErrGameOver
	}
	limits := b.limits()
	reason := c.hint(g, share(limits, 7, 8))
	if limits.Nodes == 0 {
		limits.Nodes = variantOf(g.Rules()).studyNodes
	}
	study{c, share(limits, 1, 2)}.follow(g, &reason, false)
	return reason, nil
}

func (c *Coach) hint(g engine.Game, limits search.Limits) Reason {
	if IsExact(g.Rules()) {
		return clearest(g.Position(), c.values(g, limits))
	}
	best := valueOf(c.searcher(g.Rules()).Best(g, limits))
	reason := explain(g.Position(), best)
	reason.Proven = reason.Proven || best.Outcome == Loss // a search picks a loss only if every move is one
	return reason
}

// clearest explains the best of a solved board's values, which come best first.
// Of equally good moves it picks the one with the most to teach.
func clearest(position engine.Position, values []Value) Reason {
	best := values[0]
	var clearest Reason
	for _, cell := range naturalOrder(position) {
		if v := valueAt(values, cell); v.Outcome != best.Outcome || v.Plies != best.Plies {
			continue
		}
		if r := explainAmong(position, values, cell); clearest.Kind == NoReason || r.Kind < clearest.Kind {
			clearest = r
		}
	}
	return clearest
}

// explainAmong is explain for a move whose rivals' values are known.
func explainAmong(position engine.Position, values []Value, cell int) Reason {
	r := explain(position, valueAt(values, cell))
	r.Only = len(values) > 1 && r.Outcome != Loss
	for _, v := range values {
		r.Only = r.Only && (v.Cell == cell || v.Outcome == Loss)
	}
	r.Proven = r.Proven || r.Only
	return r
}
