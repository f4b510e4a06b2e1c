package session

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

var troubles = map[error]text.Msg{store.ErrNewer: text.M("save.newer"), store.ErrDamaged: text.M("save.damaged"), store.ErrLost: text.M("save.lost")}

// Apply is [Update] on the latest Save of a store, which then gets the changes. It
// reports whether there were any.
func Apply(s State, saves *store.Store, a scene.Action) (_ State, effects []activity.Effect, wrote bool) {
	s.Save = saves.Save()
	s, effects = Update(s, a)
	wrote = saves.Write(s.Save, s.Now)
	s.Save = saves.Save()
	if saves.Trouble != nil {
		s.notice, saves.Trouble = scene.Notice{Text: troubles[saves.Trouble], Warning: true}, nil
	}
	return s, effects, wrote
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
