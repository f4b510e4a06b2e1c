package session

import (
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// pasteSheet opens a link by hand. On iOS a tapped link opens in Safari, which
// shares no storage with the app on the Home Screen.
func (s State) pasteSheet() scene.Sheet {
	return scene.Sheet{Title: text.M("paste.title"), Parts: []scene.Part{
		scene.Field{
			Label: text.M("paste.label"), MaxLength: link.MaxPasted + 1, // so that a longer one is refused, not cut
			Typed: func(typed string) scene.Action { return Paste{Text: typed} }, Submit: OpenPasted{},
		},
		s.outcome,
		scene.Buttons{{Label: text.M("paste.open"), Action: OpenPasted{}, Primary: true}},
	}}
}

// Paste is the text in the paste dialog.
type Paste struct {
	own
	Text string
}

func (a Paste) apply(s *step) { s.pasted, s.outcome = a.Text, scene.Notice{} }

// OpenPasted follows it. If it does not open, the dialog stays and says why.
type OpenPasted struct{ own }

func (OpenPasted) apply(s *step) {
	switch target, err := link.Parse(link.Pasted(s.pasted)); {
	case strings.TrimSpace(s.pasted) == "":
	case err != nil:
		s.outcome = scene.Notice{Text: link.Explain(err), Warning: true}
	case target.Page == link.Play && !target.HasGame:
		s.outcome = scene.Notice{Text: text.M("paste.no-game"), Warning: true}
	default:
		s.enter(target)
	}
}
