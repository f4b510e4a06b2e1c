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
func (t Table) customRules(w activity.World) engine.Rules {
	if rules := t.Game().Rules(); isCustom(rules) {
		return rules
	}
	return w.Save.Settings.Custom
}

// customSheet chooses a board of any size.
func (t Table) customSheet(world activity.World) scene.Sheet {
	size := t.custom
	if size == (SetCustom{}) {
		rules := t.customRules(world)
		size = SetCustom{Width: rules.Width(), Height: rules.Height(), K: rules.K()}
	}
	w, h, k := size.Width, size.Height, size.K
	rules, fits := size.rules()
	picture, says := variant.Of(rules).Picture, scene.Notice{Text: variant.LinesThatFit(rules)}
	play := scene.Button{Label: text.M("picker.play"), Action: SetRules{Rules: rules}, Primary: true}
	if !fits {
		picture, says = variant.Picture(rules.String()), scene.Notice{Text: text.M("picker.no-room", "k", k, "columns", w, "rows", h), Warning: true}
		play.Off, play.Action = true, activity.Say{Text: says.Text}
	}
	number := func(label text.Msg, value, most int, choose func(int) scene.Action) scene.Select {
		s := scene.Select{Label: label}
		for n := engine.MinSide; n <= most; n++ {
			s.Options = append(s.Options, scene.Control{Label: text.Verbatim(strconv.Itoa(n)), Chosen: n == value, Action: choose(n)})
		}
		return s
	}
	boards := scene.Chips{Name: text.M("picker.title")}
	for _, board := range worthPlaying {
		rules, _ := board.rules()
		boards.Options = append(boards.Options, scene.Control{Label: variant.Of(rules).Name, Chosen: board == size, Action: board})
	}
	return scene.Sheet{Title: text.M("picker.custom"), Parts: []scene.Part{
		boards, scene.Preview{Picture: picture},
		scene.Selects{
			number(text.M("picker.columns"), w, engine.MaxSide, func(n int) scene.Action { return SetCustom{Width: n, Height: h, K: k} }),
			number(text.M("picker.rows"), h, engine.MaxSide, func(n int) scene.Action { return SetCustom{Width: w, Height: n, K: k} }),
			number(text.M("picker.in-a-row"), k, max(w, h, k), func(n int) scene.Action { return SetCustom{Width: w, Height: h, K: n} }),
		},
		says, play,
	}}
}
