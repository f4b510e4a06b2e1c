package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
	"tictactoe/engine/internal/search"
)

// A Verdict is what the coach makes of one move.
type Verdict struct {
	Fault Fault
	// Played and Best are drawn on the position before the move. Best is Played
	// itself if nothing better was found. Its Proven says that its Outcome is
	// the position's.
	Played, Best Reason
	// Reply is the opponent's best answer, drawn on the position after the
	// move, and with Then if there is a Fault. Its Kind is NoReason if the move
	// ended the game.
	Reply Reason
	// Before and After are the player's chances, as [Value.Chance] gives them.
	Before, After int
}

// A Fault is the kind of mistake that a move is. Where several apply, it is the first.
type Fault int

// The faults. All but a Slip rest on proofs.
const (
	// NoFault is a move that is no mistake. A slower win is none, unless it is a MissedLine.
	NoFault Fault = iota
	// MissedLine passes up Best, which wins at once.
	MissedLine
	// IgnoredThreat leaves the opponent's line unblocked or their fork open, and
	// Reply takes it. Best holds out longer, at the least.
	IgnoredThreat
	// LostAtOnce loses on the spot or to the Reply, and Best does not.
	LostAtOnce
	// QuickerLoss loses a lost game sooner than Best does.
	QuickerLoss
	// AllowedWin gives the opponent a sure win. None is known after Best.
	AllowedWin
	// MissedWin passes up Best's sure win, for a tie or for no win that is known.
	MissedWin
	// Slip seems to lower the player's chances a good deal.
	Slip
)

// Assess judges the move that cell would be in g. It fails as [engine.Game.Play] does.
func (c *Coach) Assess(g engine.Game, cell int, effort Effort) (Verdict, error) {
	next, err := g.Play(cell)
	if err != nil {
		return Verdict{}, err
	}
	s := c.study(g.Rules(), effort)
	now, played := s.look(g), s.value(g, cell)
	best := now.best
	switch {
	case played.Outcome != Unknown:
	case best.Outcome == Loss, best.Cell == cell && best.Outcome != Unknown:
		played, played.Cell = best, cell // the earlier search proved what the later one did not
	}
	v := Verdict{Before: best.Chance(), After: played.Chance()}
	hastened := false
	if played.Outcome == Loss && best.Outcome != Win {
		best, hastened = s.holdOut(g, cell, best)
	}
	worse := best.Cell != cell && isWorse(played, best) && s.confirms(g, played, best)
	if !hastened && (best.Cell == cell || played.rank() >= best.rank()) {
		best = played
	}

	v.Played, v.Best = s.explain(g, played), s.explain(g, best)
	v.Best.Proven = v.Best.Proven || now.outcome != Unknown
	v.Played.Proven = v.Best.Proven && best.Cell == cell
	if !isOver(next) {
		v.Reply = s.explain(next, s.look(next).best)
	}
	if worse || hastened || v.Best.Kind == MakeLine && v.Played.Kind != MakeLine {
		v.Fault = v.fault()
		s.follow(g, &v.Best, true)
		if !isOver(next) {
			s.follow(next, &v.Reply, true)
		}
	}
	return v, nil
}

// fault names a move that is known to be a mistake.
func (v Verdict) fault() Fault {
	switch {
	case v.Best.Kind == MakeLine:
		return MissedLine
	case v.Reply.Kind == MakeLine && (v.Best.Kind == Block || v.Best.Kind == BlockWithFork), v.Reply.Kind == Fork:
		return IgnoredThreat
	case v.Played.Kind == OwnLine, v.Reply.Kind == MakeLine:
		return LostAtOnce
	case v.Best.Outcome == Loss:
		return QuickerLoss
	case v.Played.Outcome == Loss:
		return AllowedWin
	case v.Best.Outcome == Win:
		return MissedWin
	}
	return Slip
}

func (s study) explain(g engine.Game, v Value) Reason {
	if IsExact(g.Rules()) {
		return explainAmong(g.Position(), s.coach.values(g, search.Limits{}), v.Cell)
	}
	return explain(g.Position(), v)
}

// On a board that is not solved, a loss counts as made quicker only if it is
// this short, in the winner's moves, and shown to be within so many nodes.
const shortLoss, shortLossNodes = 3, 2000

// holdOut returns a move that is proven to last longer than cell, which loses:
// best if it does. The lengths of two searches' proofs would not show that.
func (s study) holdOut(g engine.Game, cell int, best Value) (Value, bool) {
	sight := s.coach.foresee(g, tactics.Allowance{Nodes: shortLossNodes})
	if values, ok := sight.(solution); ok {
		return best, best.rank() > valueAt(values, cell).rank()
	}
	for moves := 1; moves <= shortLoss; moves++ {
		if !sight.Loses(cell, moves) {
			continue
		}
		lasts := func(other int) bool { return !sight.Loses(other, moves) && (moves == 1 || !sight.Exhausted()) }
		if lasts(best.Cell) {
			return best, true
		}
		cells := naturalOrder(g.Position())
		if i := slices.IndexFunc(cells, lasts); i >= 0 && best.Outcome == Loss {
			best.Cell = cells[i]
			return best, true
		}
		break
	}
	return best, false
}

// A move is a likely mistake if the estimate falls by seriousDrop. Near -1 it
// has little room to fall, so a smallDrop counts too if it cuts the odds of
// winning by seriousOdds, unless the player is still far ahead.
const (
	seriousDrop = 0.4
	smallDrop   = 0.2
	seriousOdds = 1.8
	farAhead    = 0.5
)

// isWorse holds for every proven change of outcome, since their estimates are 1 or 2 apart.
func isWorse(played, best Value) bool {
	drop := best.Estimate - played.Estimate
	slipped := drop >= smallDrop && odds(best) >= seriousOdds*odds(played) && played.Estimate < farAhead
	return slipped || drop >= seriousDrop
}

// odds turns an estimate into a ratio of wins to losses, short of certainty.
func odds(v Value) float64 {
	estimate := min(max(v.Estimate, -0.95), 0.95)
	return (1 + estimate) / (1 - estimate)
}

// confirms looks as far past the best move as was looked past the one played,
// lest the move be blamed for trouble that was coming anyway.
func (s study) confirms(g engine.Game, played, best Value) bool {
	return best.Outcome != Unknown || isWorse(played, s.value(g, best.Cell))
}
