package session

import (
	"errors"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// Apply is [Update] on the latest Save of a store, which then gets the changes.
func Apply(s State, saves *store.Store, a scene.Action) (State, []activity.Effect) {
	s.Save = saves.Save()
	s, effects := Update(s, a)
	if s.Save.Changed() {
		saves.Write(s.Save)
		s.Save = saves.Save()
	}
	if err := saves.Trouble(); errors.Is(err, store.ErrNewer) {
		s.notice = scene.Notice{Text: text.M("save.newer"), Warning: true}
	} else if err != nil {
		s.notice = scene.Notice{Text: text.M("save.damaged"), Warning: true}
	}
	return s, effects
}

// showCannotSave warns on every page and in every dialog, so that no activity
// has to remember to.
func (s State) showCannotSave(screen *scene.Screen) {
	if !s.Save.CannotSave {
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
