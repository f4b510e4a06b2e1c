package session

import (
	"time"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/words"
	"tictactoe/app/internal/worker"
)

// How long the computer may think. Exact answers come sooner.
const (
	moveTime   = 900 * time.Millisecond
	adviceTime = 700 * time.Millisecond
	reviewTime = 250 * time.Millisecond // for each move of the game

	// movePause holds a quick reply back, so that it is seen to be made.
	movePause = 500 * time.Millisecond
)

// question returns what the computer should be working on. It follows from the
// state alone, so no action has to remember to start or cancel a search.
func (s State) question() worker.Question {
	switch {
	case s.Page == link.Puzzle && s.Puzzles.Phase == PuzzleChecking:
		cell, _ := s.Puzzles.game.Position().Last()
		return worker.Question{Task: worker.Try, Game: s.Puzzles.game.Undo().String(), Cell: cell, Puzzle: s.Puzzles.Current}
	case s.Page == link.Play && s.Review.Open:
		return s.Review.question()
	case s.Page == link.Play && s.computerToMove():
		return worker.Question{Task: worker.Move, Game: s.Table.Game.String(), Level: s.Table.Level, Time: moveTime}
	case s.wantsHint() && s.Page == link.Puzzle:
		return worker.Question{Task: worker.Hint, Game: s.shown().String(), Puzzle: s.Puzzles.Current}
	case s.wantsHint():
		return worker.Question{Task: worker.Hint, Game: s.shown().String(), Time: adviceTime}
	case s.wantsValues() && s.moment.values == nil:
		return worker.Question{Task: worker.Analyze, Game: s.shown().String(), Time: adviceTime}
	}
	return worker.Question{}
}

func (s State) wantsHint() bool { return s.moment.hintStage != noHint && s.moment.hint == nil }

func (s State) wantsValues() bool {
	return s.Save.Settings.Values && s.Page == link.Play && !s.Review.Open && s.takesMoves()
}

// ask brings the request under way into line with the state.
func (s *step) ask() {
	question := s.question()
	if question == s.pending.Question {
		return
	}
	if question.Task == "" {
		s.pending = worker.Request{}
		s.do(StopThinking{})
		return
	}
	s.requests++
	s.pending = worker.Request{Number: s.requests, Seed: s.random.Uint64(), Question: question}
	effect := Ask{Request: s.pending}
	if question.Task == worker.Move || question.Task == worker.Try {
		effect.Pause = movePause
	}
	s.do(effect)
}

// Answered brings the computer's response. One to any request but the latest is dropped.
type Answered struct{ Response worker.Response }

func (a Answered) apply(s *step) {
	response, task := a.Response, s.pending.Task
	if task == "" || response.Number != s.pending.Number {
		return
	}
	s.pending = worker.Request{}
	s.noticed = true // the person has not had time to read it
	if response.Error != "" {
		s.giveUp()
		return
	}
	if s.Notice.Text == words.ComputerFailed {
		s.Notice = Notice{}
	}
	switch task {
	case worker.Move:
		if next, err := s.Table.Game.Play(response.Cell); err == nil {
			s.playOnTable(next)
		} else {
			s.giveUp()
		}
	case worker.Hint:
		s.moment.hint = &response.Hint
	case worker.Analyze:
		s.moment.values = response.Values
	case worker.Review:
		s.reviewed(response.Mistake)
	case worker.Try:
		s.attempted(response.Attempt)
	}
}

// giveUp waits for the next action before asking again, so that a fault cannot spin.
func (s *step) giveUp() {
	s.warn(words.ComputerFailed)
	s.resting = true
}
