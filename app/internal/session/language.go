package session

import (
	"slices"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// A Language is one that the site has a catalogue for, under its own name.
type Language struct{ Tag, Name string }

// setLanguage chooses a language by its tag, or with "" follows the browser.
type setLanguage struct {
	own
	Tag string
}

func (a setLanguage) apply(s *step) { s.Save.Settings.Language = a.Tag }

func (s State) languagePicker() scene.Languages {
	saved := s.Save.Settings.Language
	known := slices.ContainsFunc(s.Device.Languages, func(l Language) bool { return l.Tag == saved })
	picker := scene.Languages{{Control: scene.Control{Label: text.M("menu.language.auto"), Chosen: !known, Action: setLanguage{}}}}
	for _, l := range s.Device.Languages {
		picker = append(picker, scene.Language{Tag: l.Tag, Control: scene.Control{Label: text.Verbatim(l.Name), Chosen: l.Tag == saved, Action: setLanguage{Tag: l.Tag}}})
	}
	return picker
}
