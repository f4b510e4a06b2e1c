package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// Screen describes everything as it should be shown now.
func (s State) Screen() scene.Screen {
	screen := scene.Screen{Scene: s.showing().Scene(s.World), Speech: s.speech, Sound: s.soundControl(), Footer: s.Device.Footer}
	s.showPointer(&screen)
	b := &screen.Board
	b.Zoomable, b.Zoomed, b.Fresh = s.canZoom(), s.zoomed, b.Fresh || s.moved
	b.Numbered, b.Flipped = s.Save.Settings.CellNumbers, s.IsFlipped(s.rules())
	screen.Footer.OfflineReady = s.offlineNews
	if !s.notice.Text.IsZero() {
		screen.Detail, screen.Notice = s.notice, s.notice.Text
	}
	if s.dialog != activity.NoDialog {
		sheet := s.sheet()
		sheet.Name, screen.Dialog = s.dialog.Name, &sheet
	}
	s.showCannotSave(&screen)
	if n := s.Save.GamesWaiting(); n > 0 {
		screen.Title = text.M("title.waiting", "count", n, "title", screen.Title)
	}
	return screen
}

// board returns the game on the board, and whether it takes a move. Behind a
// page without a board lies the one at home.
func (s State) board() (game engine.Game, takesMoves bool) {
	if onBoard, ok := s.showing().(activity.OnBoard); ok {
		return onBoard.Game(), onBoard.TakesMoves()
	}
	return s.home().Game(), false
}

func (s State) hasBoard() bool {
	_, ok := s.showing().(activity.OnBoard)
	return ok
}

func (s State) rules() engine.Rules {
	game, _ := s.board()
	return game.Rules()
}

// A subject is what the screen is about. What was said of one is not true of the next.
type subject struct {
	page       link.Page
	rules      engine.Rules
	game       string
	takesMoves bool
}

func (s State) subject() subject {
	game, takesMoves := s.board()
	return subject{s.page, game.Rules(), game.String(), takesMoves}
}

// forget drops the notice, preview and speech that belonged to an earlier subject.
func (s *step) forget(before subject) {
	now := s.subject()
	if now == before {
		return
	}
	s.handle(activity.Dismiss{})
	if now.page != before.page || now.game != before.game {
		s.speech.Text, s.moved = text.Msg{}, false
	}
	if now.page != before.page {
		s.offlineNews = false
	}
	if now.rules != before.rules {
		s.zoomed = false
		s.pointer.cell = now.rules.Height()/2*now.rules.Width() + now.rules.Width()/2
	}
}

// moveFocus tells a screen reader and the Tab key that a new page has begun, and
// keeps the focus on the cursor when the board under it becomes another.
func (s *step) moveFocus(before State) {
	isOtherGame := s.address() != before.address() && s.subject().game != before.subject().game
	switch {
	case s.page == before.page && !isOtherGame:
		if s.rules() != before.rules() {
			s.do(activity.FocusCell{Cell: s.pointer.cell, IfOnBoard: true})
		}
	case before.behind != nil:
		s.do(activity.FocusPage{From: before.openedBy})
	case len(s.showing().Trail()) < len(before.showing().Trail()):
		s.do(activity.FocusPage{From: before.address()})
	default: // only on the way back is there a place to return to
		s.do(activity.FocusPage{})
	}
}

// FocusLost reports that the element with the keyboard focus has gone from the page.
type FocusLost struct{ own }

func (FocusLost) apply(s *step) { s.do(activity.FocusCell{Cell: s.pointer.cell}) }
