package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

func (s State) menuSheet() scene.Sheet {
	game, isShowing := s.showing().(activity.Home)
	if !isShowing {
		game = s.home()
	}
	theme := func(id string, theme store.Theme) scene.Control {
		return s.Option(text.M(id), func(to *store.Settings) { to.Theme = theme })
	}
	more := []scene.Part{
		scene.Menu{
			{Icon: scene.IconReview, Label: text.M("review.title"), Link: game.Record().Link(link.Analysis).String()},
			scene.IconLink.Press("paste.title", activity.PasteDialog),
			scene.IconBackup.Press("backup.title", backupDialog),
		},
		s.boardSwitches(),
		scene.Radios{Legend: text.M("menu.theme"), Options: []scene.Control{
			theme("menu.theme.auto", store.System), theme("menu.theme.light", store.Light), theme("menu.theme.dark", store.Dark),
		}},
		scene.Paragraph{Text: text.M("menu.version", "version", engine.Version, "build", s.Device.Build), Look: "muted version"},
		scene.SiteFile{Label: text.M("menu.licences"), Link: "licences.txt"},
	}
	sheet := scene.NewSheet("title.app",
		scene.Menu{
			scene.IconHelp.Press("help.title", activity.HelpDialog),
			{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: progress.Learn(progress.Taught(s.rules())).String()},
			scene.IconPlayers.Press("players.title", activity.PlayersDialog),
			scene.IconHistory.Press("history.title", activity.HistoryDialog),
			{Icon: scene.IconJudge, Label: text.M("menu.judge"), Link: link.Link{Page: link.Judge}.String()},
		},
		s.languagePicker(),
		scene.Fold{Label: text.M("menu.more"), Parts: more},
	)
	sheet.Parts = append(sheet.Parts, s.deviceParts()...)
	return sheet
}

// boardSwitches are those that would change the page that is showing.
func (s State) boardSwitches() (switches scene.Switches) {
	if s.page == link.Play {
		switches = append(switches, s.Switch("menu.values", &s.Save.Settings.Values))
	}
	if !s.hasBoard() {
		return switches
	}
	if !s.canZoom() {
		return append(switches, s.Switch("menu.numbers", &s.Save.Settings.CellNumbers))
	}
	if variant.Of(s.rules()).Stones {
		switches = append(switches, scene.Option(text.M("menu.flip"), s.Flipped, flip{To: !s.Flipped}))
	}
	confirm := s.Switch("menu.confirm", &s.Save.Settings.NoConfirm)
	confirm.Chosen = !confirm.Chosen
	return append(switches, scene.Option(text.M("menu.zoom"), s.zoomed, toggleZoom), confirm)
}

func (s State) soundControl() scene.Control {
	sound := s.Switch("menu.sound", &s.Save.Settings.Sound)
	sound.Icon = scene.IconMute
	if sound.Chosen {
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

func (s State) languagePicker() scene.Languages {
	var picker scene.Languages // with none chosen, the browser shows the first
	offer := func(label text.Msg, tag string) {
		picker = append(picker, scene.LanguageOption{Tag: tag, Control: s.Option(label, func(to *store.Settings) { to.Language = tag })})
	}
	offer(text.M("menu.language.auto"), "")
	for _, l := range s.Device.Languages {
		offer(text.Verbatim(l.Name), l.Tag)
	}
	return picker
}

// announceOffline has the footer say "Ready offline", the first time that it is
// true with the footer in sight. That lasts until the person leaves the page or
// begins to play.
func (s *step) announceOffline() {
	if s.Device.OfflineReady && !s.Save.Settings.OfflineSeen && s.hasBoard() {
		s.Save.Settings.OfflineSeen = true
		s.offlineNews = true
	}
}

// deviceParts are the menu's lines about playing offline and installing.
func (s State) deviceParts() (parts []scene.Part) {
	if s.Device.CanInstall {
		parts = append(parts, scene.Button(scene.Press("footer.install", activity.Do{Effect: activity.InstallApp{}})))
	} else if s.Device.IOSHint {
		parts = append(parts, scene.Paragraph{Text: text.Join(text.M("menu.ios"), text.M("backup.ios")), Look: "muted"})
	}
	if s.Device.OfflineReady {
		parts = append(parts, scene.Paragraph{Text: text.M("footer.offline"), Look: "muted version"})
	}
	return parts
}
