package session

import (
	"errors"
	"slices"
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/storage"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

func (s State) backupSheet() scene.Sheet {
	parts := []scene.Part{
		scene.Paragraph{Text: text.M("backup.about")},
		scene.Primary("backup.save", saveBackup{}),
		scene.FileButton{Label: text.M("backup.restore"), MaxBytes: store.MaxBackup, Open: func(file scene.File) scene.Action { return restore{File: file} }},
		s.outcome,
	}
	for _, other := range s.otherSaves {
		parts = append(parts, scene.Quiet(other.control()))
	}
	if s.Device.IOSHint {
		parts = append(parts, scene.Muted("backup.ios"))
	}
	if saves := s.Save.SetAside(); saves != "" {
		download := activity.SaveText{Name: "tic-tac-toe-set-aside.txt", Text: saves}
		parts = append(parts, scene.Quiet(scene.Press("backup.set-aside", activity.Do{Effect: download})))
	}
	return scene.NewSheet("backup.title", parts...)
}

// saveBackup downloads everything as one file.
type saveBackup struct{ own }

func (saveBackup) apply(s *step) {
	day := time.UnixMilli(s.Now).Format(time.DateOnly)
	s.do(activity.UseStore{Run: func(saves *store.Store) scene.Action {
		file, err := saves.Backup()
		if err != nil {
			return finished{news: Refresh{}, outcome: scene.Warning("save.cannot")}
		}
		return activity.Do{Effect: activity.SaveText{Name: "tic-tac-toe-backup-" + day + ".txt", Text: file}}
	}})
}

// restore merges a backup into the Save.
type restore struct {
	own
	File scene.File
}

func (a restore) apply(s *step) {
	switch {
	case a.File.Size > store.MaxBackup:
		s.outcome = scene.Warning("backup.too-large", "megabytes", store.MaxBackup/1_000_000)
	case a.File.Decode == nil:
		s.outcome = scene.Warning("backup.unopened")
	default:
		s.merge(activity.SaveChanged{}, func(saves *store.Store) (store.Restored, error) {
			file, _ := a.File.Decode("utf-8") // what is damaged costs only its own record
			return saves.Restore(file)
		})
	}
}

// merge runs a restore, and then tells the game.
func (s *step) merge(news scene.Action, merge func(*store.Store) (store.Restored, error)) {
	s.open(backupDialog)
	s.outcome = scene.Remark("backup.restoring")
	s.do(activity.UseStore{Run: func(saves *store.Store) scene.Action {
		return finished{news: news, outcome: describeRestored(merge(saves))}
	}})
}

// finished is the end of a restore, or of a backup that failed.
type finished struct {
	own
	news    scene.Action
	outcome scene.Notice
}

func (a finished) apply(s *step) {
	s.handle(a.news)
	s.outcome, s.notice = a.outcome, scene.Notice{}
	if s.dialog != backupDialog {
		s.notice = a.outcome
	}
}

func describeRestored(r store.Restored, err error) scene.Notice {
	var said text.Msg
	switch {
	case errors.Is(err, store.ErrNewer):
		return scene.Warning("backup.newer")
	case errors.Is(err, store.ErrNotBackup):
		return scene.Warning("backup.not-a-backup")
	case err != nil:
		return scene.Warning("backup.refused")
	case r == store.Restored{}:
		said = text.M("backup.nothing-new")
	case r.Games+r.Results == 0 && r.Notes > 0:
		said = text.M("backup.restored.notes")
	default:
		said = text.M("backup.restored", "games", r.Games, "results", r.Results)
	}
	if r.Kept > 0 {
		said = text.Join(said, text.M("backup.kept"))
	}
	if r.Damaged {
		said = text.Join(said, text.M("backup.damaged"))
	}
	return scene.Notice{Text: said, Warning: r.Damaged}
}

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
		s.notice.Offer = new(scene.Press("backup.title", backupDialog))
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

var troubles = map[error]string{store.ErrNewer: "save.newer", store.ErrDamaged: "save.damaged", store.ErrLost: "save.lost"}

// Apply is [Update] on the latest Save of a store, which then gets the changes. It
// reports whether there were any.
func Apply(s State, saves *store.Store, a scene.Action) (_ State, effects []activity.Effect, wrote bool) {
	s.Save = saves.Save()
	s, effects = Update(s, a)
	wrote = saves.Write(s.Save, s.Now)
	s.Save = saves.Save()
	if saves.Trouble != nil {
		s.notice, saves.Trouble = scene.Warning(troubles[saves.Trouble]), nil
	}
	return s, effects, wrote
}

// showCannotSave warns on every page and in every dialog, so that no activity
// has to remember to.
func (s State) showCannotSave(screen *scene.Screen) {
	if !s.Save.CannotSave || s.Device.Embedded {
		return
	}
	warning := text.M("save.cannot")
	screen.Detail.Text, screen.Detail.Warning = text.Join(warning, screen.Detail.Text), true
	if screen.Dialog != nil {
		screen.Dialog.Parts = append(screen.Dialog.Parts, scene.Paragraph{Text: warning, Look: "warning"})
	}
}

// Refresh changes nothing itself. It shows what the caller has brought up to date.
type Refresh struct{ own }

func (Refresh) apply(*step) {}
