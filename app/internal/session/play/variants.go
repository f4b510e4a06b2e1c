package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// SetRules picks a variant. It begins a new game, and like New game can be undone.
type SetRules struct {
	own
	Rules engine.Rules
}

func (a SetRules) apply(s *step) {
	s.Then(activity.NoDialog)
	if s.custom = (SetCustom{}); isCustom(a.Rules) {
		s.Save.Settings.Custom = a.Rules
	}
	if a.Rules != s.Game().Rules() {
		s.restart(s.record.Players, a.Rules)
		s.Say(variant.Of(a.Rules).Name)
	}
}

// variantSheet is the variant picker.
func (t Table) variantSheet(w activity.World) scene.Sheet {
	rules := t.Game().Rules()
	choices := variant.Choices(rules, func(rules engine.Rules) scene.Action { return SetRules{Rules: rules} })
	custom := scene.Control{Label: text.M("picker.custom"), Detail: text.M("picker.custom.summary"), Chosen: isCustom(rules), Action: customDialog}
	return scene.Sheet{Title: text.M("picker.title"), Parts: []scene.Part{
		append(choices, scene.Choice{Control: custom, Picture: variant.Of(t.customRules(w)).Picture}),
		scene.Quiet{Label: text.M("picker.help", "variant", variant.Of(rules).Name), Action: activity.HelpDialog},
	}}
}
