package review

import (
	"slices"

	"tictactoe/engine/coach"
)

// revised gives each position one value, which the words, the graph and the lists all
// read: that of the best move known there. A move is worth what the position after it
// is, so what a later search finds flows back to the move that could have avoided it.
// On a solved board there is nothing to find.
func (t tree) revised() tree {
	if coach.IsExact(t[0].game.Rules()) {
		return t
	}
	t, own := slices.Clone(t), make([]coach.Value, len(t))
	for id, children := range slices.Backward(t.children()) { // a node's children come after it
		children = slices.DeleteFunc(children, func(child int) bool { return t[child].found == nil })
		isLost := t[id].found != nil && t[id].found.Own.Outcome == coach.Win
		known := t.known(id, children, func(child int) coach.Value { return own[child] })
		for _, child := range children {
			n, move, other := *t[child], own[child], own[child]
			if i := slices.IndexFunc(known, func(v coach.Value) bool { return v.Cell != move.Cell }); i >= 0 {
				other = known[i]
			}
			if isLost && n.found.Other.Outcome != coach.Loss { // only the search before proved it
				move = coach.Value{Cell: move.Cell, Outcome: coach.Loss, Plies: t[id].found.Own.Plies - 1, Estimate: -1}
				other = move
			}
			verdict := n.found.Revise(t[id].game, move, other)
			if answer := t.firstVerdict(child); answer != nil && answer.Best.Cell != verdict.Reply.Cell {
				verdict.Reply = answer.Best
			}
			n.verdict, t[child] = &verdict, &n
		}
		if found := t[id].found; found != nil {
			if own[id] = found.Own; len(children) > 0 && found.Own.Outcome == coach.Unknown {
				own[id] = t[children[0]].verdict.Earlier(found.Own.Cell)
			}
		}
	}
	return t
}

func (t tree) firstVerdict(parent int) *coach.Verdict {
	for _, n := range t[parent+1:] {
		if n.parent == parent && n.verdict != nil {
			return n.verdict
		}
	}
	return nil
}

// known returns the values of a position's moves, the best first, each from the search that
// has looked furthest. One that has only been glanced at is not put above those.
func (t tree) known(id int, children []int, value func(child int) coach.Value) (known []coach.Value) {
	add := func(move coach.Value) {
		if !slices.ContainsFunc(known, func(v coach.Value) bool { return v.Cell == move.Cell }) {
			known = append(known, move)
			slices.SortStableFunc(known, coach.Value.Compare)
		}
	}
	for _, child := range children {
		add(value(child))
	}
	for _, child := range children {
		add(t[child].found.Other)
	}
	ceiling := 1.0
	if len(children) > 0 {
		ceiling = known[0].Estimate
	} else if found := t[id].found; found != nil {
		ceiling = -found.Own.Estimate
	}
	for _, choice := range t[id].choices {
		if choice.Outcome == coach.Unknown {
			choice.Estimate = min(choice.Estimate, ceiling)
		}
		add(choice.Value)
	}
	return known
}

// choices returns the moves worth playing from a node, with the play expected after them where that is known.
func (t tree) choices(id int) (choices []coach.Choice) {
	if t[id].choices == nil || coach.IsExact(t[id].game.Rules()) {
		return t[id].choices
	}
	children := slices.DeleteFunc(t.children()[id], func(child int) bool { return t[child].found == nil })
	known := t.known(id, children, func(child int) coach.Value { return t[child].verdict.Own })
	for _, move := range known {
		child, choice := t.child(id, move.Cell), coach.Choice{Value: move}
		if i := slices.IndexFunc(t[id].choices, func(c coach.Choice) bool { return c.Cell == move.Cell && c.Outcome == move.Outcome }); i >= 0 {
			choice.Then = t[id].choices[i].Then
		}
		isNear := known[0].Outcome == coach.Unknown && known[0].Chance()-move.Chance() < coach.LittleLost
		if len(choices) < 3 && (isNear || move.Compare(known[0]) == 0) && !t[child].isMistake() {
			choices = append(choices, choice)
		}
	}
	return choices
}
