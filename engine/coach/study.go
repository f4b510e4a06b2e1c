package coach

import (
	"cmp"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// An Effort is how hard the coach studies a position. It is counted in nodes and
// never in time, so a question has one answer on every device, whatever was
// asked before.
type Effort int

// The efforts. On a solved board they are the same.
const (
	Quick Effort = iota
	Deep         // eight times the work
)

const (
	deepFactor = 8
	// Each move of an expected line gets one part in so many of a position's nodes.
	followParts = 12
	// How many moves are expected after a move: to the end of a proven win or
	// loss if that is within provenPlies, and otherwise expectedPlies.
	expectedPlies, provenPlies = 7, 40
)

// A study values positions, spending its limits on each.
type study struct {
	coach  *Coach
	limits search.Limits
}

func (c *Coach) study(rules engine.Rules, effort Effort) study {
	nodes := variantOf(rules).studyNodes
	if effort == Deep {
		nodes *= deepFactor
	}
	return study{c, search.Limits{Nodes: nodes}}
}

// A look is what a study found in one unfinished position.
type look struct {
	game    string
	nodes   int
	best    Value
	outcome Outcome // of the position: best's, if no other move can be better
}

// look remembers its last few answers, since judging one move and then the next
// looks twice at the position between them. The study must have no deadline.
func (s study) look(g engine.Game) look {
	l, recent := look{game: g.String(), nodes: s.limits.Nodes}, &s.coach.recent
	for _, known := range recent {
		if known.game == l.game && known.nodes == l.nodes {
			return known
		}
	}
	l.best = s.best(g, true, nil)
	l.outcome = l.best.Outcome
	if l.outcome == Draw && !IsExact(g.Rules()) {
		values := s.coach.values(g, s.steady(false, nil))
		if l.outcome = outcomeOf(values); l.outcome == Win {
			l.best = values[0]
		}
	}
	copy(recent[1:], recent[:])
	recent[0] = l
	return l
}

// outcomeOf returns what the values, best first, prove about their position.
func outcomeOf(values []Value) Outcome {
	for _, v := range values {
		if v.Outcome == Win || v.Outcome == Unknown {
			return v.Outcome
		}
	}
	return values[0].Outcome
}

func (s study) steady(fresh bool, without []int) search.Limits {
	limits := s.limits
	limits.Deadline = share(limits, 1, 3).Deadline
	limits.Fresh, limits.Steady, limits.Without = fresh, true, without
	return limits
}

// best returns the best move but for those left out, of which a solved board has none.
func (s study) best(g engine.Game, fresh bool, without []int) Value {
	if IsExact(g.Rules()) {
		values := s.coach.solve(g)
		return valueAt(values, clearest(g.Position(), values).Cell)
	}
	return valueOf(s.coach.searcher(g.Rules()).Best(g, s.steady(fresh, without)))
}

// value values a legal move by looking at the position after it.
func (s study) value(g engine.Game, cell int) Value {
	next, _ := g.Play(cell)
	switch result := next.Position().Result(); {
	case result == engine.Tie:
		return Value{Cell: cell, Outcome: Draw}
	case result.Winner() == g.Turn():
		return Value{Cell: cell, Outcome: Win, Plies: 1, Estimate: 1}
	case result != engine.Playing:
		return Value{Cell: cell, Outcome: Loss, Plies: 1, Estimate: -1}
	}
	reply := s.look(next)
	reply.best.Outcome = reply.outcome
	return reply.best.earlier(cell)
}

// earlier turns a position's value into that of the opponent's move which led there.
func (v Value) earlier(cell int) Value {
	earlier := Value{Cell: cell, Outcome: v.Outcome, Estimate: -v.Estimate}
	switch v.Outcome {
	case Win:
		earlier.Outcome, earlier.Plies = Loss, v.Plies+1
	case Loss:
		earlier.Outcome, earlier.Plies = Win, v.Plies+1
	}
	return earlier
}

// follow fills in Then for the reason's move in g. A proven win is followed only
// while each of the winner's moves is proven too, so it never shows a false one.
func (s study) follow(g engine.Game, r *Reason, fresh bool) {
	g, _ = g.Play(r.Cell)
	next, plies, winner := g.Position(), expectedPlies, engine.Nobody
	switch r.Outcome {
	case Win:
		plies, winner = provenPlies, r.Player
	case Loss:
		plies, winner = provenPlies, r.Player.Other()
	case Draw:
		if !variantOf(g.Rules()).fills {
			return // the play would only go round in circles
		}
	}
	glance := s
	glance.limits.Nodes = (s.limits.Nodes + followParts - 1) / followParts
	for ; len(r.Then) < plies && !g.IsOver(); fresh = false {
		move := glance.best(g, fresh, nil)
		if g.Turn() == winner && move.Outcome != Win {
			if move = s.best(g, false, nil); move.Outcome != Win {
				break
			}
		}
		r.Then = append(r.Then, move.Cell)
		g, _ = g.Play(move.Cell)
	}
	if foresee := variantOf(g.Rules()).foresee; foresee != nil {
		foresee(r, next)
	}
}

// A Choice is one of the moves worth weighing in a position.
type Choice struct {
	Value
	Then []int // the play expected after it, starting with the opponent's reply
	// Games counts the different games that go on from the move, by their
	// [engine.Result]. It is all zero unless the board is 3x3 and fills up.
	Games [4]int
}

// mostChoices is how many moves are offered on a board that is not solved.
const mostChoices = 3

// Choices returns the moves worth weighing, the best first: all of them on a
// solved board, and otherwise the best three, less any that lose needlessly. A
// finished game has none.
func (c *Coach) Choices(g engine.Game, effort Effort) (choices []Choice) {
	if g.IsOver() {
		return nil
	}
	s, counts := c.study(g.Rules(), effort), gameCounts{}
	for _, v := range s.candidates(g) {
		r := Reason{Player: g.Turn(), Cell: v.Cell, Outcome: v.Outcome}
		s.follow(g, &r, true)
		choices = append(choices, Choice{v, r.Then, counts.after(g.Position(), v.Cell)})
	}
	return choices
}

func (s study) candidates(g engine.Game) []Value {
	if IsExact(g.Rules()) {
		return s.coach.solve(g)
	}
	values := []Value{s.look(g).best}
	taken := []int{values[0].Cell}
	for range min(mostChoices, len(g.Position().Legal())) - 1 {
		v := s.best(g, true, taken)
		if v.Outcome == Loss && values[0].Outcome != Loss {
			break
		}
		values, taken = append(values, v), append(taken, v.Cell)
	}
	slices.SortStableFunc(values, Value.Compare)
	return values
}

// Compare puts the better value first: quick wins, then by chance, then slow losses.
func (v Value) Compare(other Value) int {
	return cmp.Or(other.Chance()-v.Chance(), int(v.Estimate)*(v.Plies-other.Plies))
}
