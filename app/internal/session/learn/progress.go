package learn

import (
	"slices"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Progress is the page of how far the player has come in one variant.
type Progress struct{ Home }

// Update applies an action.
func (p Progress) Update(a scene.Action, env *activity.Env) activity.Activity {
	return Progress{p.Home.Update(a, env).(Home)}
}

// Trail leads through Learn.
func (p Progress) Trail() []link.Link {
	return append(p.Home.Trail(), link.Link{Page: link.Progress, Rules: p.rules})
}

// Scene is the next thing to do, the chart, and the counts.
func (p Progress) Scene(w activity.World) scene.Scene {
	rules := p.rules
	games := gamesAgainstComputer(w.Save, rules)
	points, lessons := progress.Held(games), lessonPaths(w.Save, rules)
	var themes scene.Paths
	for _, set := range progress.Themes(rules) {
		themes = append(themes, themePath(w.Save, set))
	}
	lessonsDone := len(slices.DeleteFunc(slices.Clone(lessons), unfinished))
	solved := progress.Set{Rules: rules}.Progress(w.Save)
	level, beaten := held(points), progress.Beaten(games)
	nearest, good, needed := progress.Nearest(games, level)
	next, levels := nextThing(w, rules, max(level, beaten), nearest, lessons, themes), chart(points)
	if nearest > 0 {
		if level == 0 {
			levels.Summary = text.Msg{}
		}
		levels.Summary = text.Join(levels.Summary, text.M("progress.nearest", "level", levelName(nearest), "good", good), text.M("progress.needed", "n", needed))
	}
	next.Primary, next.Total = true, 0

	s := progress.PageOffLearn(text.M("progress.title"), rules)
	s.Page = scene.Document{
		Intro: []scene.Part{progress.VariantChips(link.Progress, rules)},
		Body: []scene.Part{
			scene.Title(text.M("progress.next")), scene.Paths{next},
			levels,
			scene.Facts{
				{Name: text.M("progress.beaten"), Meaning: levelName(beaten)},
				{Name: text.M("progress.lessons"), Meaning: text.M("progress.count", "done", lessonsDone, "total", len(lessons))},
				{Name: text.M("progress.puzzles"), Meaning: text.M("progress.count", "done", solved.Done, "total", solved.Total)},
			},
			scene.Title(text.M("progress.themes")), themes,
		},
	}
	return s
}

func gamesAgainstComputer(save store.Save, rules engine.Rules) (games []progress.Game) {
	for _, r := range save.Results(rules) {
		if r.ShowsStrength() {
			games = append(games, progress.Game{Level: r.Level.Number(), Won: r.Winner == r.Computer.Other(), Lost: r.Winner == r.Computer, Time: r.Time})
		}
	}
	return games
}

func unfinished(p scene.Path) bool { return !p.Chosen }

func levelName(level int) text.Msg {
	if level == 0 {
		return text.M("progress.none-yet")
	}
	return text.M("progress.level", "name", describe.Robot(coach.Level(level)), "level", level)
}

func held(points []progress.Point) int {
	if len(points) == 0 {
		return 0
	}
	return points[len(points)-1].Level
}

func chart(points []progress.Point) scene.Chart {
	const mostPoints, mostChanges = 60, 20
	c := scene.Chart{Name: text.M("progress.chart"), Top: coach.Best.Number(), Summary: text.M("progress.empty", "n", progress.Evidence)}
	if !slices.ContainsFunc(points, func(p progress.Point) bool { return p.Level > 0 }) {
		return c
	}
	if level := held(points); level > 0 {
		c.Summary = text.M("progress.holds", "level", levelName(level))
	}
	date := func(p progress.Point) text.Msg { return text.M("progress.date", "date", text.Date(p.Time)) }
	c.From, c.To, c.InWords = date(points[0]), date(points[len(points)-1]), text.M("progress.in-words")
	shown := min(len(points), mostPoints) // at least the Evidence for a level
	for i := range shown {
		c.Levels = append(c.Levels, points[i*(len(points)-1)/(shown-1)].Level)
	}
	for i := len(points) - 1; i > 0 && len(c.Changes) < mostChanges; i-- {
		if points[i].Level != points[i-1].Level {
			c.Changes = append(c.Changes, scene.Term{Name: levelName(points[i].Level), Meaning: date(points[i])})
		}
	}
	return c
}

// nextThing is the one thing most worth doing for someone who has held or beaten a level,
// and is on the way to the nearest. That is a mistake that is due, then a lesson for anyone who
// is not up to Hard, then more games against the nearest, then a theme not yet tried, then the
// next level up, and at the top whatever puzzles are left.
func nextThing(w activity.World, rules engine.Rules, reached, nearest int, lessons, themes scene.Paths) scene.Path {
	levels := coach.Levels(rules)
	above := slices.IndexFunc(levels, func(l coach.Level) bool { return l.Number() > reached })
	untried := slices.IndexFunc(themes, func(p scene.Path) bool { return p.Done == 0 })
	theme := func(i int) scene.Path {
		path := themes[i]
		path.Icon, path.Label = scene.IconPuzzle, text.M("progress.next.theme", "theme", path.Label)
		return path
	}
	isOfVariant := func(p coach.Puzzle) bool { return p.Start().Rules() == rules }

	switch lesson, left := slices.IndexFunc(lessons, unfinished), slices.IndexFunc(themes, unfinished); {
	case slices.ContainsFunc(progress.Due(w), isOfVariant):
		return mistakesPath(w)
	case lesson >= 0 && max(reached, nearest) < coach.Hard.Number():
		path := lessons[lesson]
		path.Label = text.M("lesson.link", "lesson", path.Label)
		return path
	case nearest > 0:
		levels, above = []coach.Level{coach.Level(nearest)}, 0
	case untried >= 0 && reached > 0:
		return theme(untried)
	case above < 0 && left >= 0:
		return theme(left)
	case above < 0:
		above = len(levels) - 1
	}
	game := link.Link{HasGame: true, Game: engine.NewGame(rules, engine.X), Computer: engine.O, Level: levels[above]}
	return scene.Path{Control: scene.Control{Icon: scene.IconPlayers, Label: text.M("progress.next.play", "level", levelName(levels[above].Number())), Link: game.String()}}
}
