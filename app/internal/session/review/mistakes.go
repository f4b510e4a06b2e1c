package review

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
)

// mistakes lists those found so far in the game itself.
func (r Review) mistakes() (ids []int) {
	for id, n := range r.tree[:r.moves()+1] {
		if n.isMistake() {
			ids = append(ids, id)
		}
	}
	return ids
}

// ownMarks says, by mark, whose moves in a game were made by a person at this
// device: nobody's, unless the game is in its history.
func ownMarks(save store.Save, target link.Link) (own [3]bool) {
	players := store.Players{Computer: target.Computer, Level: target.Level}
	stored, match := save.Match(store.Game{Identity: target.Identity, Moves: target.Game, Players: players})
	for mark := engine.X; mark <= engine.O && match >= store.Behind; mark++ {
		own[mark] = mark != stored.Computer && stored.Mine != mark.Other()
	}
	return own
}

// remember keeps one of the person's own mistakes, to come back as a puzzle.
func (r Review) remember(id int, env *activity.Env) {
	n := r.tree[id]
	if cell, player := n.move(); id <= r.moves() && n.isMistake() && r.mine[player] {
		progress.Remember(env, r.tree[n.parent].game, cell)
	}
}

// branchPoint returns the last move of the game itself on the way to the board's position.
func (r Review) branchPoint() int {
	id := r.at
	for id > r.moves() {
		id = r.tree[id].parent
	}
	return id
}

func (r *Review) nextMistake() {
	if mistakes, from := r.mistakes(), max(r.branchPoint(), r.retry); len(mistakes) > 0 {
		r.visit(mistakes[max(slices.IndexFunc(mistakes, func(id int) bool { return id > from }), 0)])
	}
}

// openOnDecisiveMistake goes to the mistake that cost a person most, once all
// are known. One that they never made up for comes first.
func (r *Review) openOnDecisiveMistake() {
	if !r.seeks || r.stepped || r.checked() < r.moves() {
		return
	}
	const neverMadeUp = 100
	worst, bestLater := -1, [3]int{} // the latter by mark
	for id := r.moves(); id > 0; id-- {
		v := r.tree[id].verdict
		if v.Played.Player == r.link.Computer {
			continue
		}
		cost := max(v.Before-v.After, 0)
		if cost > 0 && bestLater[v.Played.Player] < v.After+cost/2 {
			cost += neverMadeUp
		}
		if r.tree[id].isMistake() && cost >= worst {
			worst, r.at = cost, id
		}
		bestLater[v.Played.Player] = max(bestLater[v.Played.Player], v.Before)
	}
}

// isTrying reports whether the board is just before the mistake being tried again.
func (r Review) isTrying() bool { return r.retry != 0 && r.at == r.tree[r.retry].parent }

// hasTried reports whether the board shows a move tried in its place.
func (r Review) hasTried() bool { return r.retry != 0 && !r.isTrying() }

func (r *Review) tryAgain() {
	if r.here().isMistake() {
		r.retry = r.at
		r.backToRetry()
	}
}

func (r *Review) backToRetry() {
	retry := r.retry
	r.visit(r.tree[retry].parent)
	r.retry, r.hint = retry, advice.Hint{}.Answered(r.tree[retry].verdict.Best)
}

func (r *Review) takeBackWrongTry() {
	if r.hasTried() && r.here().isMistake() {
		r.backToRetry()
	}
}
