package session

import (
	"errors"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// Written reports how a Write went.
type Written struct{ Err error }

func (a Written) apply(s *step) { s.CannotSave = a.Err != nil }

// Unreadable reports that the stored save had to be set aside.
type Unreadable struct{ Err error }

func (a Unreadable) apply(s *step) {
	s.notice = scene.Notice{Text: text.M("save.damaged"), Warning: true}
	if errors.Is(a.Err, store.ErrNewer) {
		s.notice.Text = text.M("save.newer")
	}
}

// Refresh changes nothing itself. It shows what the caller has brought up to
// date, such as a score from another tab.
type Refresh struct{}

func (Refresh) apply(*step) {}
