package session

import (
	"errors"
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

func (s State) backupSheet() scene.Sheet {
	parts := []scene.Part{
		scene.Paragraph{Text: text.M("backup.about")},
		scene.Button{Label: text.M("backup.save"), Action: saveBackup{}, Primary: true},
		scene.FileButton{Label: text.M("backup.restore"), MaxBytes: store.MaxBackup, Open: func(file scene.File) scene.Action { return restore{File: file} }},
		s.outcome,
	}
	for _, other := range s.otherSaves {
		parts = append(parts, scene.Quiet(other.control()))
	}
	if s.Device.IOSHint {
		parts = append(parts, scene.Paragraph{Text: text.M("backup.ios"), Look: "muted"})
	}
	if s.Save.SetAside() != "" {
		parts = append(parts, scene.Quiet{Label: text.M("backup.set-aside"), Action: saveSetAside{}})
	}
	return scene.Sheet{Title: text.M("backup.title"), Parts: parts}
}

// saveBackup downloads everything as one file.
type saveBackup struct{ own }

func (saveBackup) apply(s *step) {
	day := time.UnixMilli(s.Now).Format(time.DateOnly)
	s.do(activity.UseStore{Run: func(saves *store.Store) scene.Action {
		file, err := saves.Backup()
		if err != nil {
			return finished{news: Refresh{}, outcome: scene.Notice{Text: text.M("save.cannot"), Warning: true}}
		}
		return activity.Do{Effect: activity.SaveText{Name: "tic-tac-toe-backup-" + day + ".txt", Text: file}}
	}})
}

// saveSetAside downloads the saves of format 1 that could not be read whole.
type saveSetAside struct{ own }

func (saveSetAside) apply(s *step) {
	s.do(activity.SaveText{Name: "tic-tac-toe-set-aside.txt", Text: s.Save.SetAside()})
}

// restore merges a backup into the Save.
type restore struct {
	own
	File scene.File
}

func (a restore) apply(s *step) {
	switch {
	case a.File.Size > store.MaxBackup:
		s.outcome = scene.Notice{Text: text.M("backup.too-large", "megabytes", store.MaxBackup/1_000_000), Warning: true}
	case a.File.Decode == nil:
		s.outcome = scene.Notice{Text: text.M("backup.unopened"), Warning: true}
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
	s.outcome = scene.Notice{Text: text.M("backup.restoring")}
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
	if s.outcome, s.notice = a.outcome, (scene.Notice{}); s.dialog != backupDialog {
		s.notice = a.outcome
	}
}

func describeRestored(r store.Restored, err error) scene.Notice {
	var said text.Msg
	switch {
	case errors.Is(err, store.ErrNewer):
		return scene.Notice{Text: text.M("backup.newer"), Warning: true}
	case errors.Is(err, store.ErrNotBackup):
		return scene.Notice{Text: text.M("backup.not-a-backup"), Warning: true}
	case err != nil:
		return scene.Notice{Text: text.M("backup.refused"), Warning: true}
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
