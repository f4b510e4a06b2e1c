package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

func variantPicker(s session.State) []app.UI {
	choice := func(v words.Variant, current bool, action session.Action) app.UI {
		return button("choice", action).Aria("current", when(current, "true")).Body(
			&picture{Game: v.Picture},
			app.Span().Body(span("label", v.Name), span("muted", v.Summary)),
		)
	}
	rules, isCustom := s.Table.Game.Rules(), true
	var choices []app.UI
	for _, v := range words.Variants() {
		choices = append(choices, choice(v, v.Rules == rules, session.SetRules{Rules: v.Rules}))
		isCustom = isCustom && v.Rules != rules
	}
	custom := words.Describe(s.Custom)
	custom.Name, custom.Summary = words.Custom, words.CustomSummary
	return []app.UI{
		app.Div().Class("rows").Body(append(choices, choice(custom, isCustom, session.Open{Dialog: session.CustomDialog}))...),
		button("quiet", session.Open{Dialog: session.HelpDialog}).Text(words.HowToPlayThis(rules)),
	}
}

func customSize(rules engine.Rules) []app.UI {
	w, h, k := rules.Width(), rules.Height(), rules.K()
	return []app.UI{
		app.Div().Class("preview").Body(&picture{Game: words.Describe(rules).Picture}),
		app.Div().Class("fields").Body(
			numberSelect(words.Columns, w, engine.MinSide, engine.MaxSide, func(n int) session.Action { return session.SetCustom{Width: n, Height: h, K: k} }),
			numberSelect(words.Rows, h, engine.MinSide, engine.MaxSide, func(n int) session.Action { return session.SetCustom{Width: w, Height: n, K: k} }),
			numberSelect(words.InARow, k, engine.MinSide, max(w, h), func(n int) session.Action { return session.SetCustom{Width: w, Height: h, K: n} }),
		),
		button("button primary", session.SetRules{Rules: rules}).Text(words.Play),
	}
}

// help is "How to play": the variant's lessons, then the keys.
func help(rules engine.Rules) []app.UI {
	variant := words.Describe(rules)
	return []app.UI{
		app.H3().Text(variant.Name),
		app.Ol().Class("lessons").Body(each(variant.Lessons, func(_ int, lesson words.Lesson) app.UI {
			return app.Li().Body(&picture{Game: lesson.Game}, span("", lesson.Text))
		})),
		app.H3().Text(words.KeysTitle),
		app.Dl().Class("keys").Body(each(words.Keys(rules), func(_ int, key [2]string) app.UI {
			return app.Div().Body(app.Dt().Text(key[0]), app.Dd().Text(key[1]))
		})),
	}
}
