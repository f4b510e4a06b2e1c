package session

import (
	"time"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
)

// An Effect is something that Update wants done in the outside world.
type Effect interface{ effect() }

type (
	// Write stores the Save, and the ID of the game that this tab resumes.
	// The outcome comes back as Written.
	Write struct {
		Save store.Save
		Game string
	}
	// Ask sends a request to the computer, in place of any earlier one. The
	// response comes back as Answered, no sooner than Pause from now.
	Ask struct {
		Request worker.Request
		Pause   time.Duration
	}
	// StopThinking abandons the request under way.
	StopThinking struct{}
	// FocusCell moves the keyboard focus to a cell of the board.
	FocusCell struct{ Cell int }
	// Sound plays a sound.
	Sound struct{ Tune Tune }
	// SetFragment replaces the address's fragment, without a step in the browser's history.
	SetFragment struct{ Fragment string }
	// ShareLink offers a link. The outcome comes back as Shared.
	ShareLink struct{ Fragment string }
	// ReadBoards reads the judge's input bit by bit, in place of any earlier
	// input. The boards come back as BoardsRead.
	ReadBoards struct {
		Number int
		Data   []byte
	}
	// KeepBoards stores the text in the judge's box, for this tab's next Start.
	KeepBoards struct{ Text string }
	// ShowResults scrolls to the top of the judge's results.
	ShowResults struct{}
	// SaveCSV downloads the judge's results.
	SaveCSV struct{ Rows []Row }
	// SaveSetAside downloads the saves that could not be read.
	SaveSetAside struct{}
	// InstallApp opens the browser's install prompt.
	InstallApp struct{}
	// UpdateApp restarts the page on the version that is waiting.
	UpdateApp struct{}
)

// A Tune is one of the game's sounds.
type Tune int

// The tunes.
const (
	TuneX Tune = iota
	TuneO
	TuneInvalid
	TuneWin
	TuneLoss
	TuneTie
)

func (Write) effect()        {}
func (Ask) effect()          {}
func (StopThinking) effect() {}
func (FocusCell) effect()    {}
func (Sound) effect()        {}
func (SetFragment) effect()  {}
func (ShareLink) effect()    {}
func (ReadBoards) effect()   {}
func (KeepBoards) effect()   {}
func (ShowResults) effect()  {}
func (SaveCSV) effect()      {}
func (SaveSetAside) effect() {}
func (InstallApp) effect()   {}
func (UpdateApp) effect()    {}

// Do asks for an effect that changes nothing in the State.
type Do struct{ Effect Effect }

func (a Do) apply(s *step) { s.do(a.Effect) }

func (s *step) sound(tune Tune) {
	if s.Save.Settings.Sound {
		s.do(Sound{tune})
	}
}
