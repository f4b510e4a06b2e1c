package session

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
)

// A Language is one that the site has a catalogue for, under its own name.
type Language struct{ Tag, Name string }

func (s State) languagePicker() scene.Languages {
	var picker scene.Languages // with none chosen, the browser shows the first
	offer := func(label text.Msg, tag string) {
		picker = append(picker, scene.Language{Tag: tag, Control: s.Option(label, func(to *store.Settings) { to.Language = tag })})
	}
	offer(text.M("menu.language.auto"), "")
	for _, l := range s.Device.Languages {
		offer(text.Verbatim(l.Name), l.Tag)
	}
	return picker
}
