package session

import (
	"strconv"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// sheets gives each dialog its contents.
var sheets = map[activity.Dialog]func(State) scene.Sheet{
	activity.MenuDialog:         State.menuSheet,
	activity.HelpDialog:         State.helpSheet,
	activity.ShareDialog:        State.shareSheet,
	activity.BackupDialog:       State.backupSheet,
	activity.PasteDialog:        State.pasteSheet,
	activity.MovesDialog:        State.movesSheet,
	activity.VariantDialog:      ofTable(play.Table.VariantSheet),
	activity.CustomDialog:       ofTable(play.Table.CustomSheet),
	activity.PlayersDialog:      ofTable(play.Table.PlayersSheet),
	activity.HistoryDialog:      ofTable(play.Table.HistorySheet),
	activity.ClearScoresDialog:  ofTable(play.Table.ClearScoresSheet),
	activity.ClearHistoryDialog: ofTable(play.Table.ClearHistorySheet),
}

func ofTable(sheet func(play.Table, activity.World) scene.Sheet) func(State) scene.Sheet {
	return func(s State) scene.Sheet { return sheet(s.table(), s.World) }
}

// open shows a dialog, or none. Speech is read from whichever is in front, so
// the last of it would be read again if it stayed.
func (s *step) open(dialog activity.Dialog) {
	if dialog != s.dialog {
		s.dialog, s.speech.Text = dialog, text.Msg{}
		s.pasted, s.outcome = "", scene.Notice{}
	}
}

func (s State) movesSheet() scene.Sheet {
	return s.activities[link.Analysis].(review.Review).MovesSheet()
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
		scene.Switches{{Label: text.M("keys.switch"), Chosen: !s.Save.Settings.NoShortcuts, Action: SetShortcuts{s.Save.Settings.NoShortcuts}}},
	}}
}

// digitsPlay reports whether every cell has a digit of its own.
func digitsPlay(rules engine.Rules) bool { return rules.Cells() <= 10 }
