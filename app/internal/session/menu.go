package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/learn"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

func (s State) menuSheet() scene.Sheet {
	settings := s.Save.Settings
	theme := func(label text.Msg, theme store.Theme) scene.Control {
		return scene.Control{Label: label, Chosen: settings.Theme == theme, Action: SetTheme{theme}}
	}
	switches := scene.Switches{
		{Label: text.M("menu.sound"), Chosen: settings.Sound, Action: SetSound{!settings.Sound}},
		{Label: text.M("menu.values"), Chosen: settings.Values, Action: SetValues{!settings.Values}},
	}
	parts := []scene.Part{
		scene.Menu{
			{Icon: scene.IconHelp, Label: text.M("help.title"), Action: activity.HelpDialog},
			{Icon: scene.IconPlayers, Label: text.M("players.title"), Action: activity.PlayersDialog},
			{Icon: scene.IconHistory, Label: text.M("history.title"), Action: activity.HistoryDialog},
			{Icon: scene.IconLink, Label: text.M("paste.title"), Action: activity.PasteDialog},
			{Icon: scene.IconBackup, Label: text.M("backup.title"), Action: activity.BackupDialog},
			{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: learn.Entry(s.Save, s.rules()).Link},
			{Icon: scene.IconReview, Label: text.M("review.title"), Link: play.LinkTo(link.Analysis, s.table().Record()).String()},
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
	confirm := scene.Control{Label: text.M("menu.confirm"), Chosen: !settings.NoConfirm, Action: SetConfirm{settings.NoConfirm}}
	if s.canZoom() {
		return scene.Switches{{Label: text.M("menu.zoom"), Chosen: s.zoomed, Action: ToggleZoom{}}, confirm}
	}
	return scene.Switches{{Label: text.M("menu.numbers"), Chosen: settings.CellNumbers, Action: SetNumbers{!settings.CellNumbers}}, confirm}
}

// SetNumbers shows the cells' numbers always, or only while a keyboard is in use.
type SetNumbers struct{ On bool }

func (a SetNumbers) apply(s *step) { s.configure(func(c *store.Settings) { c.CellNumbers = a.On }) }

// SetConfirm says whether a cell smaller than a fingertip takes a second tap.
type SetConfirm struct{ On bool }

func (a SetConfirm) apply(s *step) { s.configure(func(c *store.Settings) { c.NoConfirm = !a.On }) }

// SetTheme chooses the colours.
type SetTheme struct{ Theme store.Theme }

func (a SetTheme) apply(s *step) { s.configure(func(c *store.Settings) { c.Theme = a.Theme }) }

// SetSound switches the sounds on or off.
type SetSound struct{ On bool }

func (a SetSound) apply(s *step) {
	s.configure(func(c *store.Settings) { c.Sound = a.On })
	s.sound(activity.TuneX)
}

// SetValues switches "Show what each move leads to" on or off.
type SetValues struct{ On bool }

func (a SetValues) apply(s *step) { s.configure(func(c *store.Settings) { c.Values = a.On }) }

func (s *step) configure(change func(*store.Settings)) {
	s.change(func(env *activity.Env) { env.Configure(change) })
}

func (s *step) sound(tune activity.Tune) { s.change(func(env *activity.Env) { env.Sound(tune) }) }
