package session

import (
	"slices"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/storage"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// OtherSave is the news that a copy of the game in another folder of this origin
// has a save. Backup lists it, and a site that has no save yet offers it at once.
type OtherSave struct {
	own
	Folder   string
	Database storage.Database
	Local    storage.Local
}

func (a OtherSave) apply(s *step) {
	s.otherSaves = append(slices.Clip(s.otherSaves), a)
	if offer := a.control(); s.Save.Latest() == "" && s.notice.Offer == nil && !s.notice.Warning {
		s.notice = scene.Notice{Text: text.M("backup.found"), Offer: &offer}
	} else if s.notice.Offer != nil { // of several, the player chooses
		s.notice.Offer = &scene.Control{Label: text.M("backup.title"), Action: backupDialog}
	}
}

func (a OtherSave) control() scene.Control {
	return scene.Control{Label: text.M("backup.take-over", "folder", a.Folder), Action: takeOver{from: a}}
}

// takeOver copies that save into this one.
type takeOver struct {
	own
	from OtherSave
}

func (a takeOver) apply(s *step) {
	isIt := func(other OtherSave) bool { return other.Folder == a.from.Folder }
	if !slices.ContainsFunc(s.otherSaves, isIt) {
		return // it was a double tap
	}
	s.otherSaves = slices.DeleteFunc(slices.Clone(s.otherSaves), isIt)
	s.merge(activity.Resume{Latest: s.Save.Latest() == ""}, func(saves *store.Store) (store.Restored, error) { return saves.TakeOver(a.from.Database, a.from.Local) })
}
