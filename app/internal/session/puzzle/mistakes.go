package puzzle

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// Mistakes is the page of the puzzles made from the player's own mistakes.
type Mistakes struct{ progress.Checker }

// mostMended is how many solved ones the page shows.
const mostMended = 24

// Update applies an action.
func (page Mistakes) Update(a scene.Action, env *activity.Env) activity.Activity {
	page.Check(a, env)
	return page
}

// Trail leads through Learn.
func (Mistakes) Trail() []link.Link { return []link.Link{{Page: link.Learn}, {Page: link.Mistakes}} }

var ownMistakes = progress.Set{Theme: link.OwnMistakes}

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
		*tiles = append(*tiles, tile(ownMistakes, m.Puzzle(), len(*tiles)+1, m.State == progress.Mended))
	}
	var body []scene.Part
	add := func(id string, tiles scene.Tiles) {
		if len(tiles) > 0 {
			body = append(body, scene.Title(text.M(id)), tiles)
		}
	}
	add("mistakes.due", due)
	add("mistakes.later", later)
	add("mistakes.solved", solved[:min(len(solved), mostMended)])

	s := progress.PageOffLearn(text.M("mistakes.title"), engine.Classic)
	if page.Question(w).Task != "" {
		s.Detail.Text = text.M("mistakes.checking")
	} else if len(body) == 0 {
		body = append(body, scene.Paths{scene.IconReview.Path("mistakes.none", text.M("mistakes.none.how"), link.Link{}.String())})
	}
	s.Page = scene.Document{Intro: []scene.Part{scene.Muted("mistakes.intro")}, Body: body}
	return s
}
