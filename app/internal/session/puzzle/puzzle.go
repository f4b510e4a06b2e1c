// Package puzzle holds the activities of choosing a puzzle, solving one, printing
// a sheet of them, and going over one's own mistakes.
package puzzle

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Puzzle is the one being solved.
type Puzzle struct {
	puzzle      coach.Puzzle
	from        string // the theme that it was chosen by, link.Today or link.OwnMistakes
	link        link.Link
	start, game engine.Game
	phase       phase
	attempt     coach.Attempt
	hint        advice.Hint
}

// A phase is how far the person has got.
type phase int

const (
	open    phase = iota
	setting       // the computer is finding the task of a position that is not listed
	checking
	wrong
	solved
)

type (
	// Restart takes back a wrong move, or else every move.
	Restart struct{ own }
	// Hint gives a nudge the first time, and the move with its reason the second.
	Hint struct{ own }
)

// own is embedded in each of the actions above.
type own struct{}

func (own) Receiver() scene.Receiver { return link.Puzzle.Receiver() }

// Update applies an action.
func (p Puzzle) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		return enter(a.Link, env.World)
	case activity.SaveChanged: // the date may have too
		if p.from == link.Today && (!p.begun() || p.phase == solved) && progress.Daily(p.link, env.Now) != p.puzzle {
			return enter(p.link, env.World)
		}
	case activity.Touch:
		p.takeBackWrongMove()
	case activity.Move:
		p.show(a.Next, checking)
		env.Say(variant.Moved(a.Next))
	case activity.Answer:
		p.answered(a, env)
	case Restart:
		if p.phase == wrong {
			p.takeBackWrongMove()
		} else if p.begun() {
			p.show(p.start, open)
		}
	case Hint:
		if p.takeBackWrongMove(); p.TakesMoves() {
			p.hint = p.hint.Pressed()
			p.recall(progress.Missed, env)
			env.Then(activity.Dismiss{})
		}
	}
	return p
}

func enter(target link.Link, w activity.World) Puzzle {
	p := Puzzle{link: target, from: target.Name, start: target.Game, phase: setting}
	if !target.HasGame {
		p.start = progress.Daily(target, w.Now).Start()
	} else if p.from != link.OwnMistakes {
		p.from = ""
	}
	p.game, p.puzzle.Game = p.start, p.start.String()
	list := coach.Puzzles(p.start.Rules())
	if i := slices.IndexFunc(list, func(listed coach.Puzzle) bool { return listed.Game == p.puzzle.Game }); i >= 0 {
		p.puzzle, p.phase = list[i], open
		if target.Name == string(p.puzzle.Theme()) {
			p.from = target.Name
		}
	}
	return p
}

func (p *Puzzle) show(game engine.Game, phase phase) {
	p.game, p.phase, p.hint = game, phase, advice.Hint{}
}

func (p *Puzzle) takeBackWrongMove() {
	if p.phase == wrong {
		p.show(p.game.Undo(), open)
	}
}

func (p *Puzzle) answered(a activity.Answer, env *activity.Env) {
	switch {
	case a.Task == worker.Hint:
		p.hint = p.hint.Answered(a.Response.Hint)
	case a.Task == worker.Try:
		p.judged(a.Response.Attempt, env)
	case a.Response.Puzzle != nil:
		p.puzzle, p.phase = *a.Response.Puzzle, open
	default:
		env.Go(p.set().Link())
		env.Warn(text.M("puzzle.unknown"))
	}
}

// judged takes the computer's verdict on the person's move.
func (p *Puzzle) judged(attempt coach.Attempt, env *activity.Env) {
	p.attempt = attempt
	switch {
	case attempt.Solved:
		p.phase = solved
		if p.puzzle.Theme() != "" && !env.Save.IsSolved(p.puzzle.Game) {
			env.Save = env.Save.Keep(store.Solved, p.puzzle.Game, "", env.Now)
		}
		p.recall(progress.Mended, env)
		env.Sound(activity.TuneSolved)
	case !attempt.Correct:
		p.phase = wrong
		p.recall(progress.Missed, env)
		env.Sound(activity.TuneInvalid)
	default:
		if next, err := p.game.Play(attempt.Reply); err == nil {
			p.show(next, open)
			env.Say(variant.Moved(next))
		}
	}
}

// recall notes how the first try of the day at one's own mistake went. Once it
// is missed it is no longer due, so solving it counts only on a later day.
func (p Puzzle) recall(state progress.State, env *activity.Env) {
	if m := progress.MistakeAt(env.Save, p.puzzle.Game); m.IsDue(env.Now) {
		m.Become(state, env)
	}
}

// Game returns the game on the board.
func (p Puzzle) Game() engine.Game { return p.game }

// TakesMoves reports whether the puzzle waits for the person.
func (p Puzzle) TakesMoves() bool { return p.phase == open }

func (p Puzzle) set() progress.Set { return progress.SetOf(p.start.Rules(), p.from) }

// Trail leads through the page that offered the puzzle.
func (p Puzzle) Trail() []link.Link {
	own := link.Link{Page: link.Puzzle, HasGame: true, Game: p.start, Name: p.from}
	switch p.from {
	case link.Today:
		return []link.Link{progress.Learn(p.link.Rules), p.link}
	case link.OwnMistakes:
		return append(Mistakes{}.Trail(), own)
	}
	return append(List{set: p.set()}.Trail(), own)
}

// Question asks for the task, about the person's move, or for a hint.
func (p Puzzle) Question(activity.World) worker.Question {
	switch {
	case p.phase == setting:
		return worker.Question{Task: worker.Set, Game: p.puzzle.Game, Time: worker.PuzzleTime}
	case p.phase == checking:
		cell, _ := p.game.Position().Last()
		return worker.Question{Task: worker.Try, Game: p.game.Undo().String(), Cell: cell, Puzzle: p.puzzle, Time: worker.PuzzleTime}
	case p.hint.Waiting():
		return worker.Question{Task: worker.Hint, Game: p.game.String(), Puzzle: p.puzzle, Time: worker.PuzzleTime}
	}
	return worker.Question{}
}

func (p Puzzle) begun() bool { return p.game.Plies() > p.start.Plies() }
