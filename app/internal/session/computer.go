package session

import (
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// movePause holds a quick reply back, so that it is seen to be made.
const movePause = 500 * time.Millisecond

var computerFailed = scene.Warning("status.computer-failed")

// ask brings the request under way into line with the showing activity's Question.
func (s *step) ask() {
	question := s.showing().Question(s.World)
	if question == s.pending.Question {
		return
	}
	if question.Task == "" {
		s.pending = worker.Request{}
		s.do(activity.StopThinking{})
		return
	}
	s.requests++
	s.pending = worker.Request{Number: s.requests, Seed: s.random.Uint64(), Question: question}
	effect := activity.Ask{Request: s.pending}
	if question.Task == worker.Move || question.Task == worker.Try {
		effect.Pause = movePause
	}
	s.do(effect)
}

// Answered brings the computer's response. One to any request but the latest is dropped.
type Answered struct {
	own
	Response worker.Response
}

func (a Answered) apply(s *step) {
	response, asked, before := a.Response, s.pending, s.State
	if asked.Task == "" || response.Number != asked.Number {
		return
	}
	s.pending = worker.Request{}
	if response.Error == "" {
		s.handle(activity.Answer{Task: asked.Task, Response: response})
	}
	s.moved = s.moved || s.subject().game != before.subject().game
	if s.showing().Question(s.World) == asked.Question {
		// The answer was of no use. Asking again waits for the next action, so that a fault cannot spin.
		s.notice = computerFailed
		return
	}
	if s.notice.Text.ID == computerFailed.Text.ID {
		s.notice = scene.Notice{}
	} else if s.notice.Text.IsZero() && before.notice.Text.ID != computerFailed.Text.ID {
		s.notice = before.notice // the person has not had time to read it
	}
	if s.dialog != activity.NoDialog && s.speech.Count != before.speech.Count {
		s.speech.Text = text.Join(s.speech.Text, s.Screen().Status) // a dialog hides the status from screen readers
	}
	s.ask()
}
