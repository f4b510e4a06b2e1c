package variant

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// custom is K in a row on a board of any size.
func custom(rules engine.Rules) Variant {
	k := rules.K()
	won := firstRowGame(rules, 2*k-1)
	return Variant{
		Rules:   rules,
		Name:    text.M("custom.name", "k", k, "columns", rules.Width(), "rows", rules.Height()),
		Summary: text.M("custom.summary", "k", k),
		Picture: won,
		Help: scene.Figures{
			figure(firstRowGame(rules, 3), "custom.help.turns"),
			{Picture: won, Text: text.Join(LinesThatFit(rules), text.M("custom.help.tie"))},
		},
		kind: inARow{},
	}
}

// LinesThatFit says which ways a line can run on a board of any size. A slanting
// line needs room both across and down.
func LinesThatFit(rules engine.Rules) text.Msg {
	switch k := rules.K(); {
	case k > rules.Height():
		return text.M("custom.help.across", "k", k)
	case k > rules.Width():
		return text.M("custom.help.down", "k", k)
	default:
		return text.M("custom.help.win", "k", k)
	}
}

// firstRowGame has X fill the first row, or column if rows are too short, while
// O follows in the second.
func firstRowGame(rules engine.Rules, moves int) Picture {
	along, beside := 1, rules.Width()
	if rules.Width() < rules.K() {
		along, beside = beside, along
	}
	cells := make([]string, moves)
	for i := range cells {
		cells[i] = strconv.Itoa(i/2*along + i%2*beside)
	}
	return Picture(rules.String() + ":" + strings.Join(cells, "."))
}
