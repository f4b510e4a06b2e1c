package coach

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// Hint returns the best move found, with its reason. It fails with
// [engine.ErrGameOver] if there is no move to make.
func (c *Coach) Hint(g engine.Game, b Budget) (Reason, error) {
	if isOver(g) {
		return Reason{}, engine.ErrGameOver
	}
	_, reason := c.hint(g, b.limits())
	return reason, nil
}

func (c *Coach) hint(g engine.Game, limits search.Limits) (Value, Reason) {
	if IsExact(g.Rules()) {
		values := c.values(g, limits)
		reason := clearest(g.Position(), values)
		return valueAt(values, reason.Cell), reason
	}
	best := valueOf(c.searcher(g.Rules()).Best(g, limits))
	return best, explain(g.Position(), best)
}

// clearest explains the best of the values, which come best first. On a solved
// board it picks, of equally good moves, the one with the most to teach.
func clearest(position engine.Position, values []Value) Reason {
	best := values[0]
	if !IsExact(position.Rules()) {
		return explainAmong(position, values, best.Cell)
	}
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
