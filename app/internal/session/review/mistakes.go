package review

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
	"tictactoe/engine/coach"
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

// remember keeps the person's own mistakes and turning point, to come back as puzzles.
func (r Review) remember(env *activity.Env) {
	for _, id := range append(r.mistakes(), r.turningPoint()) {
		if cell, player := r.tree[id].move(); r.tree[id].isFaulty() && r.mine[player] {
			progress.Remember(env, r.tree[id-1].game, cell)
		}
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
	mistakes := r.mistakes()
	if r.checked() == r.moves() && len(mistakes) == 0 {
		mistakes = append(mistakes, r.turningPoint())
	}
	if from := max(r.branchPoint(), r.retry); len(mistakes) > 0 {
		r.visit(mistakes[max(slices.IndexFunc(mistakes, func(id int) bool { return id > from }), 0)])
	}
}

// turningPoint returns the move that decided the game, once all have verdicts: the loser's
// costliest, by preference one that they never made up for. Without a loser it is the costliest
// of all, if any cost anything. A person's mistake comes before the computer's.
func (r Review) turningPoint() (point int) {
	const neverMadeUp, mistake, byLoser, byPerson = 100, 200, 400, 800
	worst, bestLater := 1, [3]int{} // the latter by mark
	last := r.tree[r.moves()].verdict
	for id := r.moves(); id > 0; id-- {
		v := r.tree[id].verdict
		player, cost := v.Played.Player, v.Before-v.After
		if cost > 0 && bestLater[player] < v.After+cost/2 {
			cost += neverMadeUp
		}
		if v.Fault != coach.NoFault && v.Before > 0 {
			cost += mistake
		}
		if cost > mistake && player != r.link.Computer && r.link.Computer != engine.Nobody {
			cost += byPerson
		}
		if last.Played.Player == player && last.After == 0 || last.Played.Player != player && last.After == 100 {
			cost += byLoser
		}
		if cost >= worst {
			worst, point = cost, id
		}
		bestLater[player] = max(bestLater[player], v.Before)
	}
	return point
}

// openOnSummary goes to the turning point, unless the person has gone elsewhere.
func (r *Review) openOnSummary() {
	if r.seeks && !r.stepped && r.checked() == r.moves() && r.turningPoint() > 0 {
		r.at, r.sumsUp = r.turningPoint(), true
	}
}

// isTrying reports whether the board is just before the mistake being tried again.
func (r Review) isTrying() bool { return r.retry != 0 && r.at == r.tree[r.retry].parent }

// hasTried reports whether the board shows a move tried in its place.
func (r Review) hasTried() bool { return r.retry != 0 && !r.isTrying() }

func (r *Review) tryAgain() {
	if r.here().isFaulty() {
		r.retry = r.at
		r.backToRetry()
	}
}

func (r *Review) backToRetry() {
	retry := r.retry
	r.visit(r.tree[retry].parent)
	r.end = r.tree.end(retry) // not into an answer that was explored before
	r.retry, r.hint = retry, advice.Hint{}.Answered(r.tree[retry].verdict.Best)
}

func (r *Review) takeBackWrongTry() {
	if r.hasTried() && r.here().isFaulty() {
		r.backToRetry()
	}
}
