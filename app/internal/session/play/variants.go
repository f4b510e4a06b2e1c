package play

import (
	"slices"
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// SetCustom sets the three numbers of the custom board. Each is kept as chosen,
// even while the line is too long for the board.
type SetCustom struct {
	own
	Width, Height, K int
}

func (a SetCustom) apply(s *step) {
	if _, err := engine.InARow(a.Width, a.Height, engine.MinSide); err != nil {
		return
	}
	s.custom = a
	if rules, fits := a.rules(); fits {
		s.Save.Settings.Custom = rules
	}
}

// rules returns the board, with the shortest line if the one chosen does not fit.
func (a SetCustom) rules() (rules engine.Rules, fits bool) {
	rules, err := engine.InARow(a.Width, a.Height, a.K)
	if err != nil {
		rules, _ = engine.InARow(a.Width, a.Height, engine.MinSide)
	}
	return rules, err == nil
}

// worthPlaying are boards with room enough for games to be won.
var worthPlaying = [...]SetCustom{{Width: 4, Height: 3, K: 3}, {Width: 6, Height: 5, K: 4}, {Width: 6, Height: 6, K: 4}, {Width: 11, Height: 11, K: 5}}

func isCustom(rules engine.Rules) bool {
	return !slices.ContainsFunc(variant.Named, func(v variant.Variant) bool { return v.Rules == rules })
}

// customRules returns the custom board in play, or else the one chosen last.
func (t shown) customRules() engine.Rules {
	if rules := t.rules(); isCustom(rules) {
		return rules
	}
	return t.Save.Settings.Custom
}

// customSheet chooses a board of any size.
func (t shown) customSheet() scene.Sheet {
	size := t.custom
	if size == (SetCustom{}) {
		rules := t.customRules()
		size = SetCustom{Width: rules.Width(), Height: rules.Height(), K: rules.K()}
	}
	w, h, k := size.Width, size.Height, size.K
	rules, fits := size.rules()
	picture, says := variant.Of(rules).Picture, scene.Notice{Text: variant.LinesThatFit(rules)}
	play := scene.Primary("picker.play", SetRules{Rules: rules})
	if !fits {
		picture, says = variant.Picture(rules.String()), scene.Warning("picker.no-room", "k", k, "columns", w, "rows", h)
		play.Off, play.Action = true, activity.Say{Text: says.Text}
	}
	number := func(id string, value, most int, choose func(int) scene.Action) scene.Select {
		s := scene.Select{Label: text.M(id)}
		for n := engine.MinSide; n <= most; n++ {
			s.Options = append(s.Options, scene.Option(text.Verbatim(strconv.Itoa(n)), n == value, choose(n)))
		}
		return s
	}
	boards := scene.Chips{Name: text.M("picker.title")}
	for _, board := range worthPlaying {
		rules, _ := board.rules()
		boards.Options = append(boards.Options, scene.Option(variant.Of(rules).Name, board == size, board))
	}
	return scene.NewSheet("picker.custom",
		boards, scene.Preview{Picture: picture},
		scene.Selects{
			number("picker.columns", w, engine.MaxSide, func(n int) scene.Action { return SetCustom{Width: n, Height: h, K: k} }),
			number("picker.rows", h, engine.MaxSide, func(n int) scene.Action { return SetCustom{Width: w, Height: n, K: k} }),
			number("picker.in-a-row", k, max(w, h, k), func(n int) scene.Action { return SetCustom{Width: w, Height: h, K: n} }),
		},
		says, play,
	)
}

// SetRules picks a variant. It begins a new game, and like New game can be undone.
type SetRules struct {
	own
	Rules engine.Rules
}

func (a SetRules) apply(s *step) {
	s.Then(activity.NoDialog)
	s.custom = SetCustom{}
	if isCustom(a.Rules) {
		s.Save.Settings.Custom = a.Rules
	}
	if a.Rules != s.rules() {
		s.restart(s.record.Players, a.Rules)
		s.Say(variant.Of(a.Rules).Name)
	}
}

// variantSheet is the variant picker.
func (t shown) variantSheet() scene.Sheet {
	rules := t.rules()
	parts := variant.Picker(rules, func(rules engine.Rules) scene.Action { return SetRules{Rules: rules} })
	custom := scene.Control{Label: text.M("picker.custom"), Detail: text.M("picker.custom.summary"), Chosen: isCustom(rules), Action: customDialog}
	return scene.NewSheet("picker.title", append(parts,
		scene.Choices{{Control: custom, Picture: variant.Of(t.customRules()).Picture}},
		scene.Quiet{Label: text.M("picker.help", "variant", variant.Of(rules).Name), Action: activity.HelpDialog},
	)...)
}
