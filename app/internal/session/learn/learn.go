// Package learn holds two pages: Learn, which leads to the lessons and puzzles,
// and the player's progress.
package learn

import (
	"slices"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// Home is the Learn page.
type Home struct {
	progress.Checker
	rules engine.Rules
}

// Update applies an action.
func (h Home) Update(a scene.Action, env *activity.Env) activity.Activity {
	if enter, ok := a.(activity.Enter); ok {
		h.rules = progress.Taught(enter.Link.Rules)
	}
	h.Check(a, env)
	return h
}

// Trail is the page's own link.
func (h Home) Trail() []link.Link { return []link.Link{progress.Learn(h.rules)} }

// Scene is one variant's lessons, and the ways to practise.
func (h Home) Scene(w activity.World) scene.Scene {
	today := link.Link{Page: link.Puzzle, Name: link.Today, Rules: h.rules, HasRules: true}
	daily := progress.Daily(today, w.Now)
	puzzles := themePath(w.Save, progress.Set{Rules: h.rules})
	puzzles.Label, puzzles.Icon = text.M("puzzles.title"), scene.IconPuzzle
	practice := scene.Paths{
		{Picture: variant.Thumbnail(daily.Game), Control: scene.Control{
			Label: text.M("puzzle.today"), Detail: variant.Of(daily.Start().Rules()).Name, Chosen: w.Save.IsSolved(daily.Game),
			Link: today.String(),
		}},
		puzzles,
		mistakesPath(w),
		scene.IconChart.Path("progress.title", text.M("progress.about"), link.Link{Page: link.Progress, Rules: h.rules}.String()),
	}
	if puzzles.Total == 0 {
		practice = slices.Delete(practice, 1, 2)
	}
	s := activity.PageOffGame(text.M("learn.title"))
	s.Page = scene.Document{
		Intro: []scene.Part{progress.VariantChips(link.Learn, h.rules)},
		Body:  []scene.Part{scene.Title(text.M("learn.lessons")), lessonPaths(w.Save, h.rules), scene.Title(text.M("learn.practise")), practice},
	}
	return s
}

// lessonPaths leads to each lesson. The first that is not finished is Primary.
func lessonPaths(save store.Save, rules engine.Rules) (paths scene.Paths) {
	earlierDone := true
	for _, l := range course.Of(rules) {
		path := scene.Path{Control: scene.Control{Label: l.Title(), Link: l.Link().String()}, Picture: variant.Thumbnail(l.Steps[0].Game), Total: len(l.Steps)}
		for _, done := range progress.StepsDone(save, l) {
			if done {
				path.Done++
			}
		}
		path.Chosen = path.Done == path.Total
		path.Primary, earlierDone = earlierDone && !path.Chosen, earlierDone && path.Chosen
		id := "learn.steps"
		if path.Done > 0 {
			id = "learn.steps-done"
		} else if path.Primary {
			id = "learn.start"
		}
		path.Detail = text.M(id, "done", path.Done, "n", path.Total)
		paths = append(paths, path)
	}
	return paths
}

func themePath(save store.Save, set progress.Set) scene.Path {
	solved := set.Progress(save)
	control := scene.Control{Label: set.Name(), Detail: solved.Text, Link: set.Link().String(), Chosen: solved.Done == solved.Total}
	return scene.Path{Control: control, Done: solved.Done, Total: solved.Total}
}

func mistakesPath(w activity.World) scene.Path {
	detail := text.M("mistakes.about")
	if due := len(progress.Due(w)); due > 0 {
		detail = text.M("mistakes.count", "n", due)
	}
	return scene.IconReview.Path("mistakes.title", detail, link.Link{Page: link.Mistakes}.String())
}
