// Package play is the activity of playing a game, between two people or against
// the computer, with its undo, its score and the history that it goes into.
package play

import (
	"time"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// moveTime is how long the computer may think. Exact answers come sooner.
const moveTime = 900 * time.Millisecond

// Table is this tab's game. The zero value is the empty classic board of a first visit.
type Table struct {
	record store.Game
	// The games that Undo and Redo lead to, as text, the nearest first. One of the
	// future starts with how many moves were undone here as Undo left it.
	past, future []string
	cleared      int64  // as [store.Save.Cleared] last was
	kept         string // all of that, as the tab has kept it

	page   int       // of the history
	custom SetCustom // what has been chosen in the Custom dialog, until it is played

	isSettled bool // it is no longer a first visit's first game, with nobody chosen to play
	leaving   leaving

	// These last only as long as the position.
	since    int64
	hint     advice.Hint
	values   []coach.Choice
	reaction reaction
	scored   bool // the move that led here added to the score
	stamped  bool // and to the collection
}

type own = activity.ToHome

// An action is one of this package's own.
type action interface{ apply(*step) }

// A step is a Table being changed by one action.
type step struct {
	Table
	*activity.Env
}

// Update applies an action.
func (t Table) Update(a scene.Action, env *activity.Env) activity.Activity {
	s, before, isNews := step{t, env}, *env, true
	switch a := a.(type) {
	case action:
		a.apply(&s)
	case activity.Resume:
		s.resume(a.Latest)
		isNews = false
	case activity.SaveChanged:
		s.followSave()
		isNews = false
	case activity.Enter:
		s.enter(a.Link)
	case activity.Move:
		s.play(a.Next)
	case activity.Touch:
		activity.NextRound(env, t.over(), t.since, nextRound{})
	case activity.Answer:
		s.answered(a)
	default:
		return t
	}
	_, isMove := a.(activity.Move)
	jumps := !isMove && s.record.Identity != t.record.Identity || s.record.Undone() > t.record.Undone()
	atStake := t.isAtStake(before.World) || s.isAtStake(s.World)
	changesMatch := before.Save.Settings.IsMidMatch() && env.Save.Settings.FirstTo != before.Save.Settings.FirstTo
	if (jumps && atStake || changesMatch) && isNews && !t.leaving.isAgreed() {
		*env, t.leaving = before, leaving{action: a}
		env.Then(leaveDialog)
		return t
	}
	if t.leaving.isAgreed() {
		s.leaving = leaving{}
	}
	s.keepTable(isNews)
	if s.Game().String() != t.Game().String() || s.record.Players != t.record.Players {
		s.positionChanged(before.Save)
	}
	return s.Table
}

func (s *step) positionChanged(before store.Save) {
	key := s.record.ScoreKey()
	s.since, s.hint, s.values = s.Now, advice.Hint{}, nil
	s.scored = s.over() && s.Save.Tally(key) != before.Tally(key)
	s.stamped = s.scored && s.Save.Form(key.Rules).HasStamp(s.record.Level) != before.Form(key.Rules).HasStamp(s.record.Level)
	if s.hasRobot() {
		s.reaction = s.react()
	}
	if s.scored && s.firstTo(s.World) > 0 { // a pip comes with a result, so it too counts once
		s.endSeries()
		s.Save.Settings.Pips += s.winner().String()
	}
}

// Record returns the game with who plays it.
func (t Table) Record() store.Game { return t.record }

// Game returns the game on the board.
func (t Table) Game() engine.Game { return t.record.Moves }

// TakesMoves reports whether it is a person's turn.
func (t Table) TakesMoves() bool { return !t.over() && !t.computerToMove() }

// Trail is empty: the game is where every trail starts.
func (Table) Trail() []link.Link { return nil }

func (t Table) rules() engine.Rules { return t.Game().Rules() }

func (t Table) position() engine.Position { return t.Game().Position() }

func (t Table) winner() engine.Player { return t.position().Result().Winner() }

func (t Table) hasRobot() bool { return t.record.Computer != engine.Nobody }

func (t Table) name(mark engine.Player) text.Msg { return describe.Name(t.record.Players, mark) }

func (t Table) over() bool { return t.position().IsOver() }

func (t Table) ending() scene.Ending {
	return activity.EndingOf(t.position(), t.record.Computer)
}

func (t Table) computerToMove() bool {
	return !t.over() && t.position().Turn() == t.record.Computer
}

// Question asks for the computer's move, or else for the help that the person wants.
func (t Table) Question(w activity.World) worker.Question {
	switch {
	case t.computerToMove():
		return worker.Question{Task: worker.Move, Game: t.Game().String(), Level: t.record.Level, Time: moveTime}
	case t.hint.Waiting():
		return advice.AskHint(t.Game())
	case t.wantsValues(w) && t.values == nil:
		return worker.Study(worker.Choices, t.Game(), 0, coach.Quick)
	}
	return worker.Question{}
}

func (t Table) wantsValues(w activity.World) bool { return w.Save.Settings.Values && t.TakesMoves() }

func (s *step) answered(a activity.Answer) {
	switch a.Task {
	case worker.Move:
		if next, err := s.Game().Play(a.Response.Cell); err == nil {
			s.play(next)
		}
	case worker.Hint:
		s.hint = s.hint.Answered(a.Response.Hint)
	case worker.Choices:
		s.values = a.Response.Choices
		s.takeHelp()
	}
}

// takeHelp notes that a game against the computer is not the person's work alone.
func (s *step) takeHelp() {
	if s.hasRobot() && !s.record.Ended() && !s.record.Helped {
		s.record.Helped = true
		s.save(s.record)
	}
}

// Hint gives a nudge the first time, and the move with its reason the second.
type Hint struct{ own }

func (Hint) apply(s *step) {
	if s.TakesMoves() {
		s.hint = s.hint.Pressed()
		s.takeHelp()
		s.Then(activity.Dismiss{})
	}
}

// play makes a legal move.
func (s *step) play(next engine.Game) {
	mover, was := s.position().Turn(), s.record
	// Playing on after Undo: the game that ended stays in the history as it was.
	if was.Ended() && was.Whole().String() != next.String() && (was.Scoring == store.Counts || was.Scoring == store.Carried) {
		s.record.Scoring = store.Replayed
	}
	s.record.Moves = next
	if mover != s.record.Computer { // the computer's own move must not cut Redo's way back
		s.future = nil
	}
	s.save(was)
	s.Say(variant.Moved(next))
	s.Sound(activity.TuneOf(next.Position(), s.record.Computer))
}

// begin puts a new game on the table.
func (s *step) begin(game store.Game) {
	s.switchTo(game)
	s.save(store.Game{})
}

// untouched reports whether no person has played in this tab's game.
func (t Table) untouched() bool {
	game := t.Game()
	return game.Len() == 0 || game.Len() == 1 && game.First() == t.record.Computer
}
