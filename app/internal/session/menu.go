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
	game, isShowing := s.showing().(activity.Home)
	if !isShowing {
		game = s.home()
	}
	theme := func(label text.Msg, theme store.Theme) scene.Control {
		return s.Option(label, func(to *store.Settings) { to.Theme = theme })
	}
	more := []scene.Part{
		scene.Menu{
			{Icon: scene.IconReview, Label: text.M("review.title"), Link: game.Record().Link(link.Analysis).String()},
			{Icon: scene.IconLink, Label: text.M("paste.title"), Action: pasteDialog},
			{Icon: scene.IconBackup, Label: text.M("backup.title"), Action: backupDialog},
		},
		s.boardSwitches(),
		scene.Radios{Legend: text.M("menu.theme"), Options: []scene.Control{
			theme(text.M("menu.theme.auto"), store.System), theme(text.M("menu.theme.light"), store.Light), theme(text.M("menu.theme.dark"), store.Dark),
		}},
		scene.Paragraph{Text: text.M("menu.version", "version", engine.Version, "build", s.Device.Build), Look: "muted version"},
		scene.SiteFile{Label: text.M("menu.licences"), Name: "licences.txt"},
	}
	return scene.Sheet{Title: text.M("title.app"), Parts: append([]scene.Part{
		scene.Menu{
			{Icon: scene.IconHelp, Label: text.M("help.title"), Action: activity.HelpDialog},
			{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: link.Link{Page: link.Learn, Rules: progress.Taught(s.rules())}.String()},
			{Icon: scene.IconPlayers, Label: text.M("players.title"), Action: activity.PlayersDialog},
			{Icon: scene.IconHistory, Label: text.M("history.title"), Action: activity.HistoryDialog},
			{Icon: scene.IconJudge, Label: text.M("menu.judge"), Link: link.Link{Page: link.Judge}.String()},
		},
		s.languagePicker(),
		scene.Fold{Label: text.M("menu.more"), Parts: more},
	}, s.deviceParts()...)}
}

// boardSwitches are those that would change the page that is showing.
func (s State) boardSwitches() (switches scene.Switches) {
	if s.page == link.Play {
		switches = append(switches, s.Switch(text.M("menu.values"), func(to *store.Settings) *bool { return &to.Values }))
	}
	if _, onBoard := s.showing().(activity.OnBoard); !onBoard {
		return switches
	}
	if !s.canZoom() {
		return append(switches, s.Switch(text.M("menu.numbers"), func(to *store.Settings) *bool { return &to.CellNumbers }))
	}
	confirm := s.Switch(text.M("menu.confirm"), func(to *store.Settings) *bool { return &to.NoConfirm })
	confirm.Chosen = !confirm.Chosen
	return append(switches, scene.Control{Label: text.M("menu.zoom"), Chosen: s.zoomed, Action: toggleZoom{}}, confirm)
}

func (s State) soundControl() scene.Control {
	sound := s.Switch(text.M("menu.sound"), func(to *store.Settings) *bool { return &to.Sound })
	if sound.Icon = scene.IconMute; sound.Chosen {
		sound.Icon = scene.IconVoice
	}
	return sound
}

// configure lets the person hear that sound has come on.
func (s *step) configure(to store.Settings) {
	if to.Sound && !s.Save.Settings.Sound {
		s.do(activity.Sound{})
	}
	s.Save.Settings = to
}
