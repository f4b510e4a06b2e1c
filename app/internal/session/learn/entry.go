package learn

import (
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/lesson"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// played is the kind of note that says a variant has been played. Its key is the rules.
const played store.Kind = "played"

// Entry is the one link from a game to Learn. Until the variant has been played
// or its first lesson begun, it offers that lesson.
func Entry(save store.Save, rules engine.Rules) scene.Control {
	entry := scene.Control{Icon: scene.IconLearn, Label: text.M("learn.title"), Link: link.Link{Page: link.Learn, Rules: taught(rules)}.String()}
	if isNew(save, rules) {
		entry.Detail = text.M("learn.offer", "variant", variant.Of(rules).Name)
	}
	return entry
}

func isNew(save store.Save, rules engine.Rules) bool {
	_, hasPlayed := save.Note(played, rules.String())
	lessons := course.Of(rules)
	return !hasPlayed && len(lessons) > 0 && !lesson.StepsDone(save, lessons[0])[0]
}

// Played withdraws the offer of a variant's first lesson.
func Played(env *activity.Env, rules engine.Rules) {
	if isNew(env.Save, rules) {
		env.Store(env.Save.Keep(store.Note{Kind: played, Key: rules.String(), Time: env.Now}))
	}
}
