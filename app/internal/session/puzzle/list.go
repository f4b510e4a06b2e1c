package puzzle

import (
	"slices"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// List is the page of every puzzle of one variant.
type List struct{ rules engine.Rules }

// ListVariant chooses the variant whose puzzles are listed.
type ListVariant struct{ Rules engine.Rules }

// Update applies an action.
func (l List) Update(a scene.Action, _ *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		if a.Link.HasGame && len(coach.Puzzles(a.Link.Game.Rules())) > 0 {
			l.rules = a.Link.Game.Rules()
		}
	case ListVariant:
		l.rules = a.Rules
	}
	return l
}

// Question asks nothing.
func (List) Question(activity.World) worker.Question { return worker.Question{} }

// Trail is the list's own link.
func (l List) Trail() []link.Link { return []link.Link{listLink(l.rules)} }

// listLink names the variant, unless it is the first: a fresh List has that one.
func listLink(rules engine.Rules) link.Link {
	return link.Link{Page: link.Puzzles, HasGame: rules != List{}.rules, Game: engine.NewGame(rules, engine.X)}
}

// Scene is the variants, and a tile for each puzzle of the chosen one.
func (l List) Scene(w activity.World) scene.Scene {
	chips := scene.Chips{Name: text.M("picker.title")}
	for _, v := range variant.Named {
		chips.Options = append(chips.Options, scene.Control{Label: v.Name, Chosen: v.Rules == l.rules, Action: ListVariant{v.Rules}})
	}
	list := coach.Puzzles(l.rules)
	upNext := slices.IndexFunc(list, func(p coach.Puzzle) bool { return !isSolved(w, p) })
	var tiles scene.Tiles
	for i, p := range list {
		label := text.M("puzzles.tile.win", "number", i+1, "moves", p.WinIn)
		if p.WinIn == 0 {
			label = text.M("puzzles.tile.safe", "number", i+1)
		}
		control := scene.Control{Label: label, Link: link.ToPuzzle(p), Chosen: isSolved(w, p), Primary: i == upNext}
		tiles = append(tiles, scene.Choice{Control: control, Picture: variant.Picture(p.Game)})
	}
	s := activity.Page(text.M("puzzles.title"), text.M("control.back-to-game"), link.Link{})
	s.Page = scene.Document{
		Intro: []scene.Part{scene.Paragraph{Text: text.M("puzzles.intro"), Look: "muted"}, chips},
		Body:  []scene.Part{scene.Tally(progress(w, list).Text), tiles},
	}
	return s
}

func isSolved(w activity.World, p coach.Puzzle) bool { return w.Save.IsSolved(p.Game) }

func progress(w activity.World, list []coach.Puzzle) scene.Banner {
	banner := scene.Banner{Total: len(list)}
	for _, p := range list {
		if isSolved(w, p) {
			banner.Done++
		}
	}
	banner.Text = text.M("puzzles.progress", "solved", banner.Done, "total", banner.Total)
	return banner
}
