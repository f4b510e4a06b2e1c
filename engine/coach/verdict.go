package coach

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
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

	// What the rest follows from: the move's value, that of the best other move
	// (its own, if none was needed), and whether it is proven to lose sooner than that.
	Own, Other Value
	Hastens    bool
}

// LittleLost is the fall in chance, in points, from which a move is not fine.
const LittleLost = 8

// IsFine reports whether the move is no mistake, and lost little.
func (v Verdict) IsFine() bool { return v.Fault == NoFault && v.Before-v.After < LittleLost }

// A Fault is the kind of mistake that a move is. Where several apply, it is the first.
type Fault int

// The faults. All but a Slip rest on proofs.
const (
	// NoFault is a move that is no mistake. A slower win is none, unless it is a MissedLine or far slower.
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
	// MissedWin passes up Best's sure win, for a tie, a far longer win or no win that is known.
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
	now, own := s.look(g), s.value(g, cell)
	if own.Outcome == Unknown && (now.outcome == Loss || now.best.Cell == cell && now.outcome != Unknown) {
		own, own.Cell = now.best, cell // the earlier search proved what the later one did not
	}
	v := Verdict{Own: own, Other: s.rival(g, own), Best: Reason{Outcome: now.outcome, Proven: now.outcome != Unknown}}
	if own.Outcome == Loss && v.Other.Outcome != Win {
		v.Other, v.Hastens = s.holdOut(g, cell, v.Other)
	}
	if !next.IsOver() {
		v.Reply = s.explain(next, s.look(next).best)
	}
	if v.weigh(func(move Value) Reason { return s.explain(g, move) }); v.Fault != NoFault {
		s.follow(g, &v.Best, true)
		if !next.IsOver() {
			s.follow(next, &v.Reply, true)
		}
	}
	return v, nil
}

// Revise returns the verdict on a move in g, now that later searches have given new
// values to it and to the best other move. It does not search.
func (v Verdict) Revise(g engine.Game, own, other Value) Verdict {
	if other.Outcome == Loss && v.Other.Outcome != Loss && other.Cell != own.Cell {
		other.Outcome = Unknown // moves that no search has valued may yet hold
	}
	if v.Hastens && other.Outcome == Loss {
		other = v.Other // the one that is proven to last
	}
	if own != v.Own || other != v.Other {
		v.Own, v.Other = own, other
		v.weigh(func(move Value) Reason { return explain(g.Position(), move) })
	}
	return v
}

// Earlier returns the value of the opponent's move, on that cell, which led to the verdict's position.
func (v Verdict) Earlier(cell int) Value {
	best := v.best()
	if !v.Best.Proven {
		best.Outcome = Unknown
	}
	return best.earlier(cell)
}

func (v Verdict) best() Value {
	if v.Hastens || v.Other.Compare(v.Own) < 0 {
		return v.Other
	}
	return v.Own
}

// weigh works the verdict out from the two values.
func (v *Verdict) weigh(explain func(Value) Reason) {
	best := v.best()
	isSettled := best.Outcome == Loss || v.Best.Proven && best.Outcome == v.Best.Outcome && best.Outcome != Unknown
	v.Before, v.After, v.Played, v.Best = best.Chance(), v.Own.Chance(), explain(v.Own), explain(best)
	v.Best.Proven = v.Best.Proven || isSettled
	v.Played.Proven = v.Best.Proven && best == v.Own
	if v.Fault = NoFault; v.Own.isWorse(best) || v.Hastens || v.Best.Kind == MakeLine && v.Played.Kind != MakeLine {
		v.Fault = v.fault()
	}
}

// rival returns the best move but for the one played. Where that seems far better, it
// looks as far past it as past the other, lest a move be blamed for trouble that was coming anyway.
func (s study) rival(g engine.Game, own Value) Value {
	other, tried := s.look(g).best, []int{own.Cell}
	if IsExact(g.Rules()) || own.Outcome == Win && other.Cell == own.Cell {
		return other
	}
	for len(tried) < len(g.Position().Legal()) {
		if slices.Contains(tried, other.Cell) {
			other = s.best(g, true, tried)
		}
		if other.Outcome != Unknown || !own.isWorse(other) {
			return other
		}
		if other = s.value(g, other.Cell); other.Outcome != Loss {
			return other
		}
		if tried = append(tried, other.Cell); len(tried) > mostChoices {
			return Value{Cell: other.Cell, Estimate: -1} // all that looked good loses, and the rest probably does
		}
	}
	return other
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
		return explainAmong(g.Position(), s.coach.solve(g), v.Cell)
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
		return best, best.Compare(valueAt(values, cell)) < 0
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

	shortWin = 3 // in the winner's moves
)

// isWorse reports whether choosing v over best is a mistake. That holds for every proven
// change of outcome, whose estimates are 1 or 2 apart, and for letting a short
// proven win go, even for a far longer one.
func (v Value) isWorse(best Value) bool {
	drop := best.Estimate - v.Estimate
	slipped := drop >= smallDrop && odds(best) >= seriousOdds*odds(v) && v.Estimate < farAhead
	letGo := best.Outcome == Win && best.winnersMoves() <= shortWin && (v.Outcome != Win || v.winnersMoves() > 2*shortWin)
	return slipped || letGo || drop >= seriousDrop
}

// odds turns an estimate into a ratio of wins to losses, short of certainty.
func odds(v Value) float64 {
	estimate := min(max(v.Estimate, -0.95), 0.95)
	return (1 + estimate) / (1 - estimate)
}
