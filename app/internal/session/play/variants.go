package play

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// SetRules picks a variant. It begins a new game, and like New game can be undone.
type SetRules struct{ Rules engine.Rules }

func (a SetRules) apply(s *step) {
	s.Then(activity.NoDialog)
	if a.Rules != s.Game().Rules() {
		s.restart(s.record.Players, a.Rules)
		s.Say(variant.Of(a.Rules).Name)
	}
}

// SetCustom changes the size offered in the variant picker.
type SetCustom struct{ Width, Height, K int }

func (a SetCustom) apply(s *step) {
	if rules, err := engine.InARow(a.Width, a.Height, min(a.K, max(a.Width, a.Height))); err == nil {
		s.custom = rules
	}
}

// VariantSheet is the variant picker.
func (t Table) VariantSheet(activity.World) scene.Sheet {
	rules, isCustom := t.Game().Rules(), true
	var choices scene.Choices
	for _, v := range variant.Named {
		control := scene.Control{Label: v.Name, Detail: v.Summary, Chosen: v.Rules == rules, Action: SetRules{v.Rules}}
		choices = append(choices, scene.Choice{Control: control, Picture: v.Picture})
		isCustom = isCustom && !control.Chosen
	}
	custom := scene.Control{Label: text.M("picker.custom"), Detail: text.M("picker.custom.summary"), Chosen: isCustom, Action: activity.CustomDialog}
	return scene.Sheet{Title: text.M("picker.title"), Parts: []scene.Part{
		append(choices, scene.Choice{Control: custom, Picture: variant.Of(t.custom).Picture}),
		scene.Quiet{Label: text.M("picker.help", "variant", variant.Of(rules).Name), Action: activity.HelpDialog},
	}}
}

// CustomSheet chooses a board of any size.
func (t Table) CustomSheet(activity.World) scene.Sheet {
	w, h, k := t.custom.Width(), t.custom.Height(), t.custom.K()
	number := func(label text.Msg, value, most int, choose func(int) scene.Action) scene.Number {
		return scene.Number{Label: label, Value: value, Least: engine.MinSide, Most: most, Choose: choose}
	}
	return scene.Sheet{Title: text.M("picker.custom"), Parts: []scene.Part{
		scene.Preview{Picture: variant.Of(t.custom).Picture},
		scene.Numbers{
			number(text.M("picker.columns"), w, engine.MaxSide, func(n int) scene.Action { return SetCustom{n, h, k} }),
			number(text.M("picker.rows"), h, engine.MaxSide, func(n int) scene.Action { return SetCustom{w, n, k} }),
			number(text.M("picker.in-a-row"), k, max(w, h), func(n int) scene.Action { return SetCustom{w, h, n} }),
		},
		scene.Button{Label: text.M("picker.play"), Action: SetRules{t.custom}, Primary: true},
	}}
}
