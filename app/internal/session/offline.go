package session

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// announceOffline has the footer say "Ready offline", the first time that it is
// true with the footer in sight. That lasts until the person leaves the page or
// begins to play.
func (s *step) announceOffline() {
	_, onBoard := s.showing().(activity.OnBoard)
	if s.Device.OfflineReady && !s.Save.Settings.OfflineSeen && onBoard {
		s.Save.Settings.OfflineSeen = true
		s.offlineNews = true
	}
}

// deviceParts are the menu's lines about playing offline and installing.
func (s State) deviceParts() (parts []scene.Part) {
	if s.Device.CanInstall {
		parts = append(parts, scene.Button{Label: text.M("footer.install"), Action: activity.Do{Effect: activity.InstallApp{}}})
	} else if s.Device.IOSHint {
		parts = append(parts, scene.Paragraph{Text: text.Join(text.M("menu.ios"), text.M("backup.ios")), Look: "muted"})
	}
	if s.Device.OfflineReady {
		parts = append(parts, scene.Paragraph{Text: text.M("footer.offline"), Look: "muted version"})
	}
	return parts
}
