package session

import (
	"errors"
	"strings"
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
	if s.Device.IOSHint {
		parts = append(parts, scene.Paragraph{Text: text.M("backup.ios"), Look: "muted"})
	}
	if len(s.Save.SetAside()) > 0 {
		parts = append(parts, scene.Quiet{Label: text.M("backup.set-aside"), Action: saveSetAside{}})
	}
	return scene.Sheet{Title: text.M("backup.title"), Parts: parts}
}

// saveBackup downloads everything as one file.
type saveBackup struct{ own }

func (saveBackup) apply(s *step) {
	day := time.UnixMilli(s.Now).Format(time.DateOnly)
	s.do(activity.SaveText{Name: "tic-tac-toe-backup-" + day + ".txt", Text: string(s.Save.Backup())})
}

// saveSetAside downloads the saves of format 1 that could not be read whole.
type saveSetAside struct{ own }

func (saveSetAside) apply(s *step) {
	s.do(activity.SaveText{Name: "tic-tac-toe-set-aside.txt", Text: strings.Join(s.Save.SetAside(), "\n")})
}

// restore merges a backup into the Save.
type restore struct {
	own
	File scene.File
}

func (a restore) apply(s *step) {
	var file string
	if a.File.Decode != nil {
		file, _ = a.File.Decode("utf-8") // what is damaged costs only its own record
	}
	save, restored, err := s.Save.Restore(file)
	s.outcome = scene.Notice{Warning: true}
	switch {
	case a.File.Size > store.MaxBackup:
		s.outcome.Text = text.M("backup.too-large", "megabytes", store.MaxBackup/1_000_000)
	case a.File.Decode == nil:
		s.outcome.Text = text.M("backup.unopened")
	case errors.Is(err, store.ErrNewer):
		s.outcome.Text = text.M("backup.newer")
	case err != nil:
		s.outcome.Text = text.M("backup.not-a-backup")
	default:
		s.Save, s.outcome = save, describeRestored(restored)
		s.handle(activity.SaveChanged{})
	}
}

func describeRestored(r store.Restored) scene.Notice {
	said := text.M("backup.restored", "games", r.Games, "results", r.Results)
	if r == (store.Restored{}) {
		said = text.M("backup.nothing-new")
	} else if r.Games == 0 && r.Results == 0 && r.Notes > 0 {
		said = text.M("backup.restored.notes")
	}
	if r.TooOld > 0 {
		said = text.Join(said, text.M("backup.too-old", "n", r.TooOld, "limit", store.MaxGames))
	}
	if r.Damaged {
		said = text.Join(said, text.M("backup.damaged"))
	}
	return scene.Notice{Text: said, Warning: r.Damaged}
}
