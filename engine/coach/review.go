package coach

import "tictactoe/engine"

// A Mistake is a move that changed the outcome for the worse, or seems to have.
type Mistake struct {
	Ply    int // how many moves came before it
	Player engine.Player
	Played int
	// Before and After are Player's outcomes. Proven says that both are known.
	Before, After Outcome
	Proven        bool
	// Why is drawn on the position after Played. It is the opponent's reply, or
	// Played itself where that ends the game or only lets a win slip.
	Why Reason
	// Better is the move to play instead, drawn on the position before Played.
	Better Reason
}

// Review is the part of [Coach.Assess] that asks whether the move changes the
// outcome, on any budget. A slower win or a quicker loss does not. It fails as
// [engine.Game.Play] does.
func (c *Coach) Review(g engine.Game, cell int, b Budget) (m Mistake, found bool, err error) {
	limits := b.limits()
	limits.Nodes = share(limits, 1, 2).Nodes
	v, err := study{c, limits}.assess(g, cell)
	before, after := v.Best.Outcome, v.Played.Outcome
	if before == Draw && !v.Best.Proven {
		before = Unknown
	}
	if v.Fault == NoFault || before == after && after != Unknown {
		return Mistake{}, false, err
	}
	why := v.Reply
	if why.Kind == NoReason {
		why = v.Played
	} else if before == Win && after != Loss {
		why = v.Played
		why.set(Quiet, nil, nil) // the reply would give the answer away
	}
	return Mistake{
		Ply: g.Position().Plies(), Player: v.Played.Player, Played: cell,
		Before: before, After: after, Proven: before != Unknown && after != Unknown,
		Why: why, Better: v.Best,
	}, true, nil
}
