package session

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// The dialogs that only the shell opens.
var (
	shareDialog  = activity.Dialog{Owner: scene.Shell, Name: "share"}
	backupDialog = activity.Dialog{Owner: scene.Shell, Name: "backup"}
)

// sheet returns the contents of the dialog that is open.
func (s State) sheet() scene.Sheet {
	switch s.dialog {
	case activity.MenuDialog:
		return s.menuSheet()
	case activity.HelpDialog:
		return s.helpSheet()
	case shareDialog:
		return s.toCopy
	case backupDialog:
		return s.backupSheet()
	case activity.PasteDialog:
		return s.pasteSheet()
	}
	return s.activities[s.dialog.Owner].(activity.WithDialogs).Sheet(s.dialog, s.World)
}

// open shows a dialog, or none. Speech is read from whichever is in front, so
// the last of it would be read again if it stayed.
func (s *step) open(dialog activity.Dialog) {
	if dialog != s.dialog {
		s.dialog, s.speech.Text = dialog, text.Msg{}
		s.pasted, s.outcome = pasted{rules: s.rules()}, scene.Notice{}
	}
}

// helpSheet is "How to play": the variant's steps, then the keys.
func (s State) helpSheet() scene.Sheet {
	v := variant.Of(s.rules())
	term := func(keys text.Msg, meaning string) scene.Term {
		return scene.Term{Name: keys, Meaning: text.M(meaning)}
	}
	digits := term(text.Verbatim("0–"+strconv.Itoa(v.Rules.Cells()-1)), "keys.digits.go")
	if digitsPlay(v.Rules) {
		digits.Meaning = text.M("keys.digits.play")
	}
	// Speech input can press a lone key by accident.
	shortcuts := s.Switch("keys.switch", &s.Save.Settings.NoShortcuts)
	shortcuts.Chosen = !shortcuts.Chosen
	// As a list, two keys run in the same direction as their two meanings.
	key := text.Verbatim
	pair := func(first, second string) text.Msg { return text.List(key(first), key(second)) }
	keys := []scene.Term{
		digits,
		term(text.M("keys.arrows"), "keys.arrows.do"),
		term(text.M("keys.enter"), "keys.enter.do"),
		{Name: pair("U", "Y"), Meaning: text.List(text.M("control.undo"), text.M("control.redo"))},
		term(key("H"), "control.hint"),
		term(key("N"), "control.new-game"),
		term(pair("B", "R"), "keys.read"),
		term(pair("L", "J"), "keys.jump"),
		term(key("Z"), "keys.zoom"),
		term(key("?"), "keys.help"),
	}
	return scene.NewSheet("help.title", scene.Heading(v.Name), v.Help, scene.Terms{Title: text.M("keys.title"), Rows: keys}, scene.Switches{shortcuts})
}

// digitsPlay reports whether every cell has a digit of its own.
func digitsPlay(rules engine.Rules) bool { return rules.Cells() <= 10 }
