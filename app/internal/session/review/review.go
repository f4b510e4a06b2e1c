// Package review is the activity of walking through a game while the computer
// checks its moves, and of trying again where one was a mistake.
package review

import (
	"slices"
	"time"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// timePerMove is how long the computer may think about each move of the game.
const timePerMove = 250 * time.Millisecond

// Review is one game under review.
type Review struct {
	link     link.Link   // the whole game, and who played it
	game     engine.Game // at the move being looked at
	checked  int         // how many moves the computer has judged
	mistakes []coach.Mistake
	stepped  bool // the person has moved off the last position

	phase   phase
	try     engine.Game    // with the move tried in place of a mistake
	verdict *coach.Mistake // what is wrong with that
}

// A phase is how far the person has got with the mistake on the board.
type phase int

const (
	looking  phase = iota // at a move as it was played
	trying                // before the mistake, choosing another move
	checking              // the computer judges that move
	wrong
	right
	answered // before the mistake, with the better move drawn
)

type (
	// Step goes back or forward by that many moves.
	Step struct{ Moves int }
	// NextMistake goes to the next mistake, and from the last to the first.
	NextMistake struct{}
	// TryAgain takes the mistake back, so that the person can look for a better move.
	TryAgain struct{}
	// ShowAnswer draws the better move.
	ShowAnswer struct{}
	// PlayOn leaves for a practice game from the position on the board.
	PlayOn struct{}
)

// Update applies an action.
func (r Review) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		r = Review{link: a.Link, game: a.Link.Game}
	case activity.Touch:
		if r.phase == wrong {
			r.phase = trying
		}
	case activity.Move:
		r.tryMove(a.Next, env)
	case activity.Answer:
		r.judged(a.Response.Mistake, env)
	case Step:
		r.lookAt(r.game.Position().Plies() + a.Moves)
		env.Say(variant.Moved(r.game))
	case NextMistake:
		r.nextMistake()
	case TryAgain:
		r.revisitMistake(trying)
	case ShowAnswer:
		r.revisitMistake(answered)
	case PlayOn:
		if from := r.link; r.canPlayOn() {
			from.Game = r.Game()
			env.Then(play.Practise{From: from})
		}
	}
	return r
}

// Game returns the game on the board.
func (r Review) Game() engine.Game {
	switch r.phase {
	case looking:
		return r.game
	case trying, answered:
		return r.game.Undo()
	}
	return r.try
}

// TakesMoves reports whether the person is looking for a better move.
func (r Review) TakesMoves() bool { return r.phase == trying }

// Trail is the review's own link.
func (r Review) Trail() []link.Link { return []link.Link{r.link} }

// Question asks about the move being tried, or else the next one of the game.
func (r Review) Question(activity.World) worker.Question {
	game := r.try
	if r.phase != checking {
		if r.finished() {
			return worker.Question{}
		}
		game = r.game.Seek(r.checked + 1)
	}
	cell, _ := game.Position().Last()
	return worker.Question{Task: worker.Review, Game: game.Undo().String(), Cell: cell, Time: timePerMove}
}

func (r Review) finished() bool { return r.checked == r.game.Len() }

func (r Review) canPlayOn() bool { return r.Game().Position().Result() == engine.Playing }

// mistake returns what was wrong with the move being looked at, if anything.
func (r Review) mistake() (coach.Mistake, bool) {
	for _, mistake := range r.mistakes {
		if mistake.Ply+1 == r.game.Position().Plies() {
			return mistake, true
		}
	}
	return coach.Mistake{}, false
}

// judged takes the computer's verdict on one move.
func (r *Review) judged(mistake *coach.Mistake, env *activity.Env) {
	if r.phase == checking {
		r.phase, r.verdict = right, mistake
		if mistake != nil {
			r.phase = wrong
		}
		return
	}
	if mistake != nil {
		r.mistakes = append(slices.Clip(r.mistakes), *mistake)
	}
	if r.checked++; r.finished() {
		env.Say(r.summary())
		if !r.stepped {
			r.nextMistake()
		}
	}
}

func (r *Review) tryMove(next engine.Game, env *activity.Env) {
	r.phase, r.try = checking, next
	env.Say(variant.Moved(next))
	// On unsolved boards a second look could differ, but the verdict on this move stands.
	if mistake, _ := r.mistake(); next.String() == r.game.String() {
		r.judged(&mistake, env)
	}
}

func (r *Review) nextMistake() {
	if len(r.mistakes) > 0 {
		next := slices.IndexFunc(r.mistakes, func(m coach.Mistake) bool { return m.Ply >= r.game.Position().Plies() })
		r.lookAt(r.mistakes[max(next, 0)].Ply + 1)
	}
}

func (r *Review) lookAt(plies int) { r.game, r.phase, r.stepped = r.game.Seek(plies), looking, true }

func (r *Review) revisitMistake(to phase) {
	if _, found := r.mistake(); found {
		r.phase, r.stepped = to, true
	}
}
