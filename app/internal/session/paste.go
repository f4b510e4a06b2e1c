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
			Typed: func(typed string) scene.Action { return paste{Text: typed} }, Submit: openPasted{},
		},
		s.outcome,
		scene.Buttons{{Label: text.M("paste.open"), Action: openPasted{}, Primary: true}},
	}}
}

// paste is the text in the paste dialog.
type paste struct {
	own
	Text string
}

func (a paste) apply(s *step) { s.pasted, s.outcome = a.Text, scene.Notice{} }

// openPasted follows it. If it does not open, the dialog stays and says why.
type openPasted struct{ own }

func (openPasted) apply(s *step) {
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
