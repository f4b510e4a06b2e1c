package activity

import (
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/worker"
)

// An Effect is something that an Update wants done: one of the types below, or an
// activity's own. Package app carries it out.
type Effect any

type (
	// Then is the one effect that the shell carries out itself: it applies the action.
	Then struct{ Action scene.Action }
	// KeepInTab keeps some text for this tab's next Resume.
	KeepInTab struct{ Key, Text string }
	// Ask sends a request to the computer, in place of any earlier one. The
	// response comes back as session.Answered, no sooner than Pause from now.
	Ask struct {
		Request worker.Request
		Pause   time.Duration
	}
	// StopThinking abandons the request under way.
	StopThinking struct{}
	// FocusCell moves the keyboard focus to a cell, or with IfOnBoard only from another cell.
	FocusCell struct {
		Cell      int
		IfOnBoard bool
	}
	// FocusPage starts a new page: at its link to the fragment From if it has one,
	// and otherwise at its heading.
	FocusPage struct{ From string }
	// ShowDialog opens the dialog at its heading, or closes it.
	ShowDialog struct{ Open bool }
	// Sound plays a sound.
	Sound struct{ Tune Tune }
	// ShareLink offers a link. The outcome comes back as session.Shared.
	ShareLink struct{ Fragment string }
	// Copy puts text on the clipboard. The outcome comes back as review.Copied.
	Copy struct{ Text string }
	// SaveText downloads a text file.
	SaveText struct{ Name, Text string }
	// After applies an action later.
	After struct {
		Delay  time.Duration
		Action scene.Action
	}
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
	TuneSolved
)
