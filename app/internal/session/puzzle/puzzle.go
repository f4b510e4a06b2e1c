// Package puzzle holds two activities: choosing a puzzle, and solving one.
package puzzle

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Puzzle is the one being solved.
type Puzzle struct {
	puzzle      coach.Puzzle
	index       int // among its variant's
	start, game engine.Game
	phase       phase
	attempt     coach.Attempt
	hint        advice.Hint
}

// A phase is how far the person has got.
type phase int

const (
	open phase = iota
	checking
	wrong
	solved
)

type (
	// Restart takes back a wrong move, or else every move.
	Restart struct{}
	// Hint gives a nudge the first time, and the move with its reason the second.
	Hint struct{}
)

// Update applies an action.
func (p Puzzle) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		return enter(a.Link.Game, env)
	case activity.Touch:
		if p.phase == wrong {
			p.show(p.game.Undo(), open)
		}
	case activity.Move:
		p.show(a.Next, checking)
		env.Say(variant.Moved(a.Next))
	case activity.Answer:
		if a.Task == worker.Hint {
			p.hint = p.hint.Answered(a.Response.Hint)
		} else {
			p.judged(a.Response.Attempt, env)
		}
	case Restart:
		if p.phase == wrong {
			p.show(p.game.Undo(), open)
		} else if p.begun() {
			p.show(p.start, open)
		}
	case Hint:
		if p.TakesMoves() {
			p.hint = p.hint.Pressed()
			env.Then(activity.Dismiss{})
		}
	}
	return p
}

func enter(game engine.Game, env *activity.Env) Puzzle {
	list := coach.Puzzles(game.Rules())
	index := slices.IndexFunc(list, func(p coach.Puzzle) bool { return p.Game == game.String() })
	if index < 0 {
		env.Then(activity.Go{Link: link.Link{Page: link.Puzzles}})
		env.Warn(text.M("puzzle.unknown"))
		return Puzzle{}
	}
	env.Then(ListVariant{game.Rules()})
	return Puzzle{puzzle: list[index], index: index, start: game, game: game}
}

func (p *Puzzle) show(game engine.Game, phase phase) {
	p.game, p.phase, p.hint = game, phase, advice.Hint{}
}

// judged takes the computer's verdict on the person's move.
func (p *Puzzle) judged(attempt coach.Attempt, env *activity.Env) {
	p.attempt = attempt
	switch {
	case attempt.Solved:
		p.phase = solved
		env.Store(env.Save.Solve(p.puzzle.Game, env.Now))
		env.Sound(activity.TuneSolved)
	case !attempt.Correct:
		p.phase = wrong
		env.Sound(activity.TuneInvalid)
	default:
		if next, err := p.game.Play(attempt.Reply); err == nil {
			p.show(next, open)
			env.Say(variant.Moved(next))
		}
	}
}

// Game returns the game on the board.
func (p Puzzle) Game() engine.Game { return p.game }

// TakesMoves reports whether the puzzle waits for the person.
func (p Puzzle) TakesMoves() bool { return p.phase == open }

// Trail leads through the list of this variant's puzzles.
func (p Puzzle) Trail() []link.Link { return []link.Link{listLink(p.start.Rules()), p.link()} }

func (p Puzzle) link() link.Link { return link.Link{Page: link.Puzzle, HasGame: true, Game: p.start} }

// Question asks about the person's move, or for a hint.
func (p Puzzle) Question(activity.World) worker.Question {
	switch {
	case p.phase == checking:
		cell, _ := p.game.Position().Last()
		return worker.Question{Task: worker.Try, Game: p.game.Undo().String(), Cell: cell, Puzzle: p.puzzle}
	case p.hint.Waiting():
		return worker.Question{Task: worker.Hint, Game: p.game.String(), Puzzle: p.puzzle}
	}
	return worker.Question{}
}

func (p Puzzle) begun() bool { return p.game.Position().Plies() > p.start.Position().Plies() }
