package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

func (s State) menuSheet() scene.Sheet {
	settings := s.Save.Settings
	theme := func(label text.Msg, theme store.Theme) scene.Control {
		return scene.Control{Label: label, Chosen: settings.Theme == theme, Action: setTheme{Theme: theme}}
	}
	switches := scene.Switches{
		{Label: text.M("menu.sound"), Chosen: settings.Sound, Action: setSound{On: !settings.Sound}},
		{Label: text.M("menu.values"), Chosen: settings.Values, Action: setValues{On: !settings.Values}},
	}
	game, isShowing := s.showing().(activity.Home)
	if !isShowing {
		game = s.home()
	}
	parts := []scene.Part{
		scene.Menu{
			{Icon: scene.IconHelp, Label: text.M("help.title"), Action: activity.HelpDialog},
			{Icon: scene.IconPlayers, Label: text.M("players.title"), Action: activity.PlayersDialog},
			{Icon: scene.IconHistory, Label: text.M("history.title"), Action: activity.HistoryDialog},
			{Icon: scene.IconLink, Label: text.M("paste.title"), Action: pasteDialog},
			{Icon: scene.IconBackup, Label: text.M("backup.title"), Action: backupDialog},
			{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: progress.Entry(s.Save, s.rules()).Link},
			{Icon: scene.IconReview, Label: text.M("review.title"), Link: game.Record().Link(link.Analysis).String()},
			{Icon: scene.IconJudge, Label: text.M("menu.judge"), Link: link.Link{Page: link.Judge}.String()},
		},
		append(switches, s.boardSwitches()...),
		scene.Radios{Legend: text.M("menu.theme"), Options: []scene.Control{
			theme(text.M("menu.theme.auto"), store.System), theme(text.M("menu.theme.light"), store.Light), theme(text.M("menu.theme.dark"), store.Dark),
		}},
		s.languagePicker(),
	}
	version := scene.Paragraph{Text: text.M("menu.version", "version", engine.Version, "build", s.Device.Build), Look: "muted version"}
	licences := scene.SiteFile{Label: text.M("menu.licences"), Name: "licences.txt"}
	return scene.Sheet{Title: text.M("title.app"), Parts: append(append(parts, s.deviceParts()...), version, licences)}
}

// boardSwitches offer zoom for a crowded board, and numbers for one with room for them.
func (s State) boardSwitches() scene.Switches {
	settings := s.Save.Settings
	confirm := scene.Control{Label: text.M("menu.confirm"), Chosen: !settings.NoConfirm, Action: setConfirm{On: settings.NoConfirm}}
	if s.canZoom() {
		return scene.Switches{{Label: text.M("menu.zoom"), Chosen: s.zoomed, Action: toggleZoom{}}, confirm}
	}
	return scene.Switches{{Label: text.M("menu.numbers"), Chosen: settings.CellNumbers, Action: setNumbers{On: !settings.CellNumbers}}, confirm}
}

// setNumbers shows the cells' numbers always, or only while a keyboard is in use.
type setNumbers struct {
	own
	On bool
}

func (a setNumbers) apply(s *step) { s.Save.Settings.CellNumbers = a.On }

// setConfirm says whether a cell smaller than a fingertip takes a second tap.
type setConfirm struct {
	own
	On bool
}

func (a setConfirm) apply(s *step) { s.Save.Settings.NoConfirm = !a.On }

// setTheme chooses the colours.
type setTheme struct {
	own
	Theme store.Theme
}

func (a setTheme) apply(s *step) { s.Save.Settings.Theme = a.Theme }

// setSound switches the sounds on or off.
type setSound struct {
	own
	On bool
}

func (a setSound) apply(s *step) {
	s.Save.Settings.Sound = a.On
	s.sound(activity.TuneX)
}

// setValues switches "Show what each move leads to" on or off.
type setValues struct {
	own
	On bool
}

func (a setValues) apply(s *step) { s.Save.Settings.Values = a.On }

func (s *step) sound(tune activity.Tune) { s.change(func(env *activity.Env) { env.Sound(tune) }) }
