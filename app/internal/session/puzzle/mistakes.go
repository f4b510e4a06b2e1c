package puzzle

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/coach"
)

// Mistakes is the page of the puzzles made from the player's own mistakes.
type Mistakes struct{ progress.Checker }

// mostMended is how many solved ones the page shows.
const mostMended = 24

var mistakesLink = link.Link{Page: link.Mistakes}

// Update applies an action.
func (page Mistakes) Update(a scene.Action, env *activity.Env) activity.Activity {
	page.Check(a, env)
	return page
}

// Trail leads through Learn.
func (Mistakes) Trail() []link.Link { return []link.Link{{Page: link.Learn}, mistakesLink} }

func linkToMistake(p coach.Puzzle) string { return progress.Set{Theme: link.OwnMistakes}.LinkTo(p) }

// Scene sorts the puzzles into those for now, those for another day, and those solved.
func (page Mistakes) Scene(w activity.World) scene.Scene {
	var due, later, solved scene.Tiles
	for m := range progress.Mistakes(w.Save, progress.Untried, progress.Missed, progress.Mended) {
		tiles := &later
		if m.IsDue(w.Now) {
			tiles = &due
		} else if m.State == progress.Mended {
			tiles = &solved
		}
		control := scene.Control{Label: tileLabel(m.Puzzle(), len(*tiles)+1), Link: linkToMistake(m.Puzzle()), Chosen: m.State == progress.Mended}
		*tiles = append(*tiles, scene.Choice{Control: control, Picture: variant.Thumbnail(m.Puzzle().Game)})
	}
	var body []scene.Part
	add := func(title text.Msg, tiles scene.Tiles) {
		if len(tiles) > 0 {
			body = append(body, scene.Title(title), tiles)
		}
	}
	add(text.M("mistakes.due"), due)
	add(text.M("mistakes.later"), later)
	add(text.M("mistakes.solved"), solved[:min(len(solved), mostMended)])

	s := activity.Page(text.M("mistakes.title"), text.M("learn.back"), link.Link{Page: link.Learn})
	if page.Question(w).Task != "" {
		s.Detail.Text = text.M("mistakes.checking")
	} else if len(body) == 0 {
		body = append(body, scene.Paths{{Control: scene.Control{Icon: scene.IconReview, Label: text.M("mistakes.none"), Detail: text.M("mistakes.none.how"), Link: link.Link{}.String()}}})
	}
	s.Page = scene.Document{Intro: []scene.Part{scene.Paragraph{Text: text.M("mistakes.intro"), Look: "muted"}}, Body: body}
	return s
}
