package session

import (
	"errors"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// Reopen puts a game from the history on the board, at its last move.
type Reopen struct{ ID string }

func (a Reopen) apply(s *step) {
	record, found := s.Save.Find(a.ID)
	if !found {
		return
	}
	// Stepping through an old game stops at its ends.
	record.Game, record.Before, record.After = record.Line(), "", ""
	s.sitAt(record)
	s.keepTable()
	s.Page, s.Dialog = link.Play, NoDialog
	s.do(SetFragment{})
	s.notify(Notice{Text: words.Reopened})
}

// ClearScores sets every score back to zero.
type ClearScores struct{}

func (ClearScores) apply(s *step) {
	s.Save.Scores, s.changed = nil, true
	s.Dialog = HistoryDialog
}

// ClearHistory forgets every game but one that is still being played here.
type ClearHistory struct{}

func (ClearHistory) apply(s *step) {
	s.Save.Games = nil
	if game := s.Table.Game; game.Position().Result() != engine.Playing {
		s.sitAt(store.Record{Game: engine.NewGame(game.Rules(), s.Save.Settings.Starter), Computer: s.Table.Computer, Level: s.Table.Level})
	}
	s.keepTable()
	s.Dialog = HistoryDialog
}

// Written reports how a Write went.
type Written struct{ Err error }

func (a Written) apply(s *step) { s.cannotSave = a.Err != nil }

// Unreadable reports that the stored save had to be set aside.
type Unreadable struct{ Err error }

func (a Unreadable) apply(s *step) {
	if errors.Is(a.Err, store.ErrNewer) {
		s.warn(words.SaveNewer)
	} else {
		s.warn(words.SaveDamaged)
	}
}

// Refresh changes nothing itself. It shows what the caller has brought up to
// date, such as a score from another tab.
type Refresh struct{}

func (Refresh) apply(*step) {}
