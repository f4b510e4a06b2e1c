package progress

import (
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// played is the kind of note that says a variant has been played. Its key is the rules.
const played store.Kind = "played"

// Entry is the one link from a game to Learn. Until the variant has been played
// or its first lesson begun, it offers that lesson.
func Entry(save store.Save, rules engine.Rules) scene.Control {
	entry := scene.Control{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: link.Link{Page: link.Learn, Rules: Taught(rules)}.String()}
	if isNew(save, rules) {
		entry.Detail = text.M("learn.offer", "variant", variant.Of(rules).Name)
	}
	return entry
}

func isNew(save store.Save, rules engine.Rules) bool {
	_, hasPlayed := save.Note(played, rules.String())
	lessons := course.Of(rules)
	return !hasPlayed && len(lessons) > 0 && !StepsDone(save, lessons[0])[0]
}

// Played withdraws the offer of a variant's first lesson.
func Played(save store.Save, rules engine.Rules, now int64) store.Save {
	if !isNew(save, rules) {
		return save
	}
	return save.Keep(played, rules.String(), "", now)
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
			chips.Options = append(chips.Options, scene.Control{Label: v.Name, Chosen: v.Rules == chosen, Action: to})
		}
	}
	return chips
}
