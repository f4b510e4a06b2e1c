package session

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// The dialogs that only the shell opens.
var (
	shareDialog  = activity.Dialog{Owner: scene.Shell, Name: "share"}
	backupDialog = activity.Dialog{Owner: scene.Shell, Name: "backup"}
	pasteDialog  = activity.Dialog{Owner: scene.Shell, Name: "paste"}
)

// sheet returns the contents of the dialog that is open.
func (s State) sheet() scene.Sheet {
	switch s.dialog {
	case activity.MenuDialog:
		return s.menuSheet()
	case activity.HelpDialog:
		return s.helpSheet()
	case shareDialog:
		return s.shareSheet()
	case backupDialog:
		return s.backupSheet()
	case pasteDialog:
		return s.pasteSheet()
	}
	return s.activities[s.dialog.Owner].(activity.WithDialogs).Sheet(s.dialog, s.World)
}

// open shows a dialog, or none. Speech is read from whichever is in front, so
// the last of it would be read again if it stayed.
func (s *step) open(dialog activity.Dialog) {
	if dialog != s.dialog {
		s.dialog, s.speech.Text = dialog, text.Msg{}
		s.pasted, s.outcome = "", scene.Notice{}
	}
}

func (s State) shareSheet() scene.Sheet {
	return scene.Sheet{Title: text.M("control.share"), Parts: []scene.Part{scene.Field{Label: text.M("share.copy"), Value: s.shareURL}}}
}

// helpSheet is "How to play": the variant's steps, then the keys.
func (s State) helpSheet() scene.Sheet {
	v := variant.Of(s.rules())
	digits := scene.Term{Name: text.Verbatim("0–" + strconv.Itoa(v.Rules.Cells()-1)), Meaning: text.M("keys.digits.go")}
	if digitsPlay(v.Rules) {
		digits.Meaning = text.M("keys.digits.play")
	}
	// Speech input can press a lone key by accident.
	shortcuts := s.Switch(text.M("keys.switch"), func(to *store.Settings) *bool { return &to.NoShortcuts })
	shortcuts.Chosen = !shortcuts.Chosen
	// As a list, two keys run in the same direction as their two meanings.
	pair := func(first, second string) text.Msg { return text.List(text.Verbatim(first), text.Verbatim(second)) }
	return scene.Sheet{Title: text.M("help.title"), Parts: []scene.Part{
		scene.Heading(v.Name), v.Help, scene.Terms{Title: text.M("keys.title"), Rows: []scene.Term{
			digits,
			{Name: text.M("keys.arrows"), Meaning: text.M("keys.arrows.do")},
			{Name: text.M("keys.enter"), Meaning: text.M("keys.enter.do")},
			{Name: pair("U", "Y"), Meaning: text.List(text.M("control.undo"), text.M("control.redo"))},
			{Name: text.Verbatim("H"), Meaning: text.M("control.hint")},
			{Name: text.Verbatim("N"), Meaning: text.M("control.new-game")},
			{Name: pair("B", "R"), Meaning: text.M("keys.read")},
			{Name: pair("L", "J"), Meaning: text.M("keys.jump")},
			{Name: text.Verbatim("Z"), Meaning: text.M("keys.zoom")},
			{Name: text.Verbatim("?"), Meaning: text.M("keys.help")},
		}},
		scene.Switches{shortcuts},
	}}
}

// digitsPlay reports whether every cell has a digit of its own.
func digitsPlay(rules engine.Rules) bool { return rules.Cells() <= 10 }
