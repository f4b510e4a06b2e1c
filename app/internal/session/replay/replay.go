// Package replay is the activity of looking through a game from the history,
// move by move. It writes nothing, and the game in progress waits as it was.
package replay

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Replay is one old game, at the move being looked at.
type Replay struct {
	activity.AsksNothing
	game  store.Game // with all its moves played
	shown engine.Game
}

// Step goes back or forward by that many moves.
type Step struct{ Moves int }

// Receiver is the replay.
func (Step) Receiver() scene.Receiver { return link.Replay.Receiver() }

// Update applies an action.
func (r Replay) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		game, found := env.Save.Find(a.Link.Stored)
		if !found {
			env.Then(activity.Go{})
			env.Warn(text.M("replay.gone"))
		}
		r.game, r.shown = game, game.Moves
	case Step:
		r.shown = r.shown.Seek(r.shown.Plies() + a.Moves)
		env.Say(variant.Moved(r.shown))
	}
	return r
}

// Game returns the game on the board.
func (r Replay) Game() engine.Game { return r.shown }

// TakesMoves is false: looking never changes.
func (Replay) TakesMoves() bool { return false }

// Record returns the whole game, with who played it.
func (r Replay) Record() store.Game { return r.game }

// Trail leads through the list of games.
func (r Replay) Trail() []link.Link {
	return []link.Link{{History: true}, link.ToReplay(r.game.ID)}
}

// Scene is the board at one move.
func (r Replay) Scene(activity.World) scene.Scene {
	position := r.shown.Position()
	s := activity.Page(text.M("replay.title"), text.M("history.title"), link.Link{History: true})
	s.Strip = scene.Banner{Text: describe.MatchName(r.shown.Rules(), r.game.Players)}
	s.Board, s.Controls = variant.Board(position, false), r.controls()
	s.Detail.Text = text.M("history.when", "n", r.shown.Len(), "date", text.Date(r.game.Time))
	if standing := describe.Standing(r.game); !standing.IsZero() {
		s.Detail.Text = standing
	}

	switch cell, moved := position.Last(); {
	case !moved:
		s.Status = text.M("replay.start")
	case position.IsOver():
		s.Status, s.Player = describe.Outcome(r.game), s.Board.Winner
	default:
		s.Status, s.Player = text.M("replay.move", "move", position.Plies(), "moves", r.shown.Len()), variant.Drawn(position.At(cell))
	}
	return s
}

func (r Replay) controls() []scene.Control {
	main := scene.Press("replay.play-on", activity.Go{Link: link.Link{Stored: r.game.ID}})
	if r.game.Ended() {
		main = scene.Press("control.review", activity.Go{Link: r.game.Review()})
	}
	plies := r.shown.Plies()
	steps := scene.Stepping(Step{-1}, Step{1}, plies == 0, plies == r.shown.Len())
	return append(steps, main, scene.IconCheck.Press("control.done", activity.Go{}).OnKey("escape"))
}
