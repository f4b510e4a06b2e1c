package session

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// Start resumes the saved game and follows the address that opened the page.
type Start struct {
	own
	Fragment   string
	EarlyCells []int // tapped while the wasm was loading
}

func (a Start) apply(s *step) {
	s.Flipped = s.Kept(flipKey) == "true"
	s.handle(activity.Resume{})
	if a.Fragment != "" {
		Navigate{Fragment: a.Fragment}.apply(s)
	}

	// The taps were meant for the board in the HTML: an empty classic game.
	isEmptyClassic := s.home().Record().Whole().String() == engine.Game{}.String()
	if s.address() == "" && isEmptyClassic {
		for _, cell := range a.EarlyCells {
			s.play(activity.Play{Cell: cell})
		}
	}
}

// Navigate follows a fragment: from a link, the address bar, or the browser's Back.
type Navigate struct {
	own
	Fragment string
}

func (a Navigate) apply(s *step) {
	target, err := link.Parse(a.Fragment)
	if target.String() == cmp.Or(s.address(), link.Link{}.String()) {
		s.open(activity.NoDialog) // it is showing already, perhaps behind a dialog
	} else {
		s.enter(target)
		s.openedBy = a.Fragment
	}
	if err != nil {
		s.notice = scene.Notice{Text: link.Explain(err), Warning: true}
	}
}

func (s *step) enter(target link.Link) {
	s.dialog = activity.NoDialog
	s.behind = nil
	if opensGame := target.Page == link.Play && target.HasGame; opensGame && s.showing().Scene(s.World).StaysBehind {
		s.behind = append(s.showing().Trail(), link.Link{})
	}
	s.change(func(env *activity.Env) {
		s.page = target.Page
		s.activities[s.page] = s.showing().Update(activity.Enter{Link: target}, env)
	})
}

// Trail returns the fragments that the browser's history should hold: the game's,
// each page's on the way to this one, and this one's again for an open dialog.
// So Back undoes one of those steps before it ever leaves the app. The game has
// no fragment, since a reload should resume it and not replay a link.
func (s State) Trail() []string {
	if s.Device.Embedded {
		return []string{s.openedBy}
	}
	trail := []string{""}
	for _, page := range slices.Concat(s.behind, s.showing().Trail()) {
		trail = append(trail, strings.TrimSuffix(page.String(), link.Link{}.String()))
	}
	if s.dialog != activity.NoDialog {
		trail = append(trail, trail[len(trail)-1])
	}
	return trail
}

// address returns the fragment of the page that is showing.
func (s State) address() string {
	trail := s.Trail()
	return trail[len(trail)-1]
}

// Shared reports that a link has gone to the system's share sheet, to the clipboard or nowhere.
type Shared struct {
	own
	Link            activity.ShareLink
	URL             string
	OnSheet, Copied bool
}

func (a Shared) apply(s *step) {
	if a.Link.Done != nil {
		s.handle(a.Link.Done)
	}
	switch {
	case a.OnSheet:
	case !a.Copied:
		s.toCopy = scene.NewSheet("control.share", scene.Field{Label: text.M("share.copy"), Value: a.URL})
		s.open(shareDialog)
	case a.Link.Copied.IsZero():
		s.notice = scene.Notice{Text: text.M("share.copied.plain"), Offer: s.notice.Offer}
	default:
		s.notice = scene.Notice{Text: a.Link.Copied}
	}
}

func (s *step) showEmbedding(fragment string) {
	address := strings.ReplaceAll(s.Device.Address+fragment, "&", "&amp;") // the browser has encoded any quote
	frame := `<iframe src="` + address + `" title="` + text.M("title.app").String() + `" width="360" height="480" style="border:0;max-width:100%"></iframe>`
	s.toCopy = scene.NewSheet("share.embed",
		scene.Field{Label: text.M("share.embed.copy"), Value: frame}, scene.Primary("review.copy.do", activity.Do{Effect: activity.Copy{Text: frame}}))
	s.open(shareDialog)
}
