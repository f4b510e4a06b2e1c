package puzzle

import (
	"slices"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/coach"
)

// List is the page that offers one set of puzzles.
type List struct {
	activity.AsksNothing
	set progress.Set
}

// Update follows a link.
func (l List) Update(a scene.Action, _ *activity.Env) activity.Activity {
	if enter, ok := a.(activity.Enter); ok {
		l.set = progress.SetOf(enter.Link.Rules, enter.Link.Name)
	}
	return l
}

// Trail leads through Learn.
func (l List) Trail() []link.Link { return []link.Link{progress.Learn(l.set.Rules), l.set.Link()} }

// Scene is the variants and themes, and a tile for each puzzle of the chosen ones.
func (l List) Scene(w activity.World) scene.Scene {
	themes := scene.Chips{Name: text.M("theme.title")}
	for _, set := range append([]progress.Set{{Rules: l.set.Rules}}, progress.Themes(l.set.Rules)...) {
		themes.Options = append(themes.Options, scene.Option(set.Name(), set == l.set, activity.Go{Link: set.Link()}))
	}
	all, list := coach.Puzzles(l.set.Rules), l.set.Puzzles()
	upNext := slices.IndexFunc(list, func(p coach.Puzzle) bool { return !w.Save.IsSolved(p.Game) })
	var tiles scene.Tiles
	for i, p := range list {
		tiles = append(tiles, tile(l.set, p, number(p, all), w.Save.IsSolved(p.Game)))
		tiles[i].Primary = i == upNext
	}
	printing := scene.Quiet(scene.Press("sheet.open", activity.Go{Link: Worksheet{set: l.set}.link()}))
	s := progress.PageOffLearn(text.M("puzzles.title"), l.set.Rules)
	s.Page = scene.Document{
		Intro: []scene.Part{progress.VariantChips(link.Puzzles, l.set.Rules), scene.Paragraph{Text: text.Join(rule(l.set.Rules), text.M("puzzles.intro")), Look: "muted"}, themes},
		Body:  []scene.Part{scene.Tally(l.set.Progress(w.Save).Text), printing, tiles},
	}
	return s
}

// tile shows a puzzle of the set under that number.
func tile(set progress.Set, p coach.Puzzle, number int, isSolved bool) scene.Choice {
	id := "puzzles.tile.win"
	switch p.WinIn {
	case 0:
		id = "puzzles.tile.defend"
	case coach.AnyWin:
		id = "puzzles.tile.any"
	}
	control := scene.Control{Label: text.M(id, "number", number, "moves", p.WinIn), Link: set.LinkTo(p), Chosen: isSolved}
	return scene.Choice{Control: control, Picture: variant.Thumbnail(p.Game)}
}

// number is a listed puzzle's place among all of its variant's, from 1, or else 0.
func number(p coach.Puzzle, all []coach.Puzzle) int { return slices.Index(all, p) + 1 }
