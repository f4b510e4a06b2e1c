package activity

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// Configure replaces the settings.
type Configure struct {
	scene.ToShell
	To store.Settings
}

// Option makes a control that changes the settings. It is Chosen if that would change nothing.
func (w World) Option(label text.Msg, change func(*store.Settings)) scene.Control {
	to := w.Save.Settings
	change(&to)
	return scene.Control{Label: label, Chosen: to == w.Save.Settings, Action: Configure{To: to}}
}

// Switch makes a control that turns a setting on or off.
func (w World) Switch(label text.Msg, setting func(*store.Settings) *bool) scene.Control {
	to := w.Save.Settings
	*setting(&to) = !*setting(&to)
	return scene.Control{Label: label, Chosen: !*setting(&to), Action: Configure{To: to}}
}
