package progress

import (
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Learn leads to the page that lists a variant's lessons.
func Learn(rules engine.Rules) link.Link { return link.Link{Page: link.Learn, Rules: rules} }

// PageOffLearn starts the Scene of a page whose arrow leads back there.
func PageOffLearn(title text.Msg, rules engine.Rules) scene.Scene {
	return activity.Page(title, text.M("learn.back"), Learn(rules))
}

// Taught returns the rules, or Classic in place of a board that has no lessons.
func Taught(rules engine.Rules) engine.Rules {
	if len(course.Of(rules)) == 0 {
		return engine.Rules{}
	}
	return rules
}

// VariantChips choose which variant a page is about, of those that it has something for.
func VariantChips(page link.Page, chosen engine.Rules) scene.Chips {
	chips := scene.Chips{Name: text.M("picker.title")}
	for _, v := range variant.Named {
		hasSome := len(course.Of(v.Rules)) > 0
		if page == link.Puzzles {
			hasSome = len(coach.Puzzles(v.Rules)) > 0
		}
		if hasSome {
			to := activity.Go{Link: link.Link{Page: page, Rules: v.Rules}}
			chips.Options = append(chips.Options, scene.Option(v.Name, v.Rules == chosen, to))
		}
	}
	return chips
}
