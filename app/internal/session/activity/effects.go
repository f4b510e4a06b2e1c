package activity

import (
	"io"
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
)

// An Effect is something that an Update wants done in the browser. Package app
// carries it out, and the lint fails if it leaves one out.
//
//sumtype:decl
type Effect interface{ effect() }

// The effects. Embedding the interface is what makes each of them one; that field stays nil.
type (
	// KeepInTab keeps some text for as long as the tab is open.
	KeepInTab struct {
		Effect
		Key, Text string
	}
	// Ask sends a request to the computer, in place of any earlier one. The
	// response comes back as session.Answered, no sooner than Pause from now.
	Ask struct {
		Effect
		Request worker.Request
		Pause   time.Duration
	}
	// StopThinking abandons the request under way.
	StopThinking struct{ Effect }
	// FocusCell moves the keyboard focus to a cell, or with IfOnBoard only from another cell.
	FocusCell struct {
		Effect
		Cell      int
		IfOnBoard bool
	}
	// FocusPage starts a new page: at its link to the fragment From if it has one,
	// and otherwise at its heading.
	FocusPage struct {
		Effect
		From string
	}
	// ShowDialog opens the dialog at its heading, or closes it.
	ShowDialog struct {
		Effect
		Open bool
	}
	// Sound plays a sound.
	Sound struct {
		Effect
		Tune Tune
	}
	// ShareLink offers a link. Unless the person thinks better of it, session.Shared comes back.
	ShareLink struct {
		Effect
		Fragment string
		Message  string       // goes before it
		Copied   text.Msg     // what to say if it goes to the clipboard, in place of the usual
		Done     scene.Action // if any, once it is handed over
	}
	// Copy puts text on the clipboard, and if that worked closes the dialog and says so.
	Copy struct {
		Effect
		Text string
	}
	// FindVoice looks for a voice on the device, and applies Found or Missing.
	FindVoice struct {
		Effect
		Found, Missing scene.Action
	}
	// Speak reads aloud, in place of what is being read.
	Speak struct {
		Effect
		Text text.Msg
	}
	// Print opens the browser's print dialog.
	Print struct{ Effect }
	// ReadBoards runs a job that may take long, in place of any earlier one. The
	// job reports by actions, and stops when a report is refused.
	ReadBoards struct {
		Effect
		Run func(report func(scene.Action) bool) scene.Action
	}
	// ShowResults scrolls to the top of the judge's results, or with IfLow only
	// if that is far down the window.
	ShowResults struct {
		Effect
		IfLow bool
	}
	// SelectInBox selects a line of the judge's box, counted from 1.
	SelectInBox struct {
		Effect
		Line int
	}
	// SaveSheet downloads a CSV file.
	SaveSheet struct {
		Effect
		Name  string
		Write func(io.Writer) error
	}
	// SaveText downloads a text file.
	SaveText struct {
		Effect
		Name, Text string
	}
	// UseStore runs a job on the whole save, which may take long, and applies what it returns.
	UseStore struct {
		Effect
		Run func(*store.Store) scene.Action
	}
	// After applies an action later.
	After struct {
		Effect
		Delay  time.Duration
		Action scene.Action
	}
	// InstallApp opens the browser's install prompt.
	InstallApp struct{ Effect }
	// UpdateApp restarts the page on the version that is waiting.
	UpdateApp struct{ Effect }
)
