package variant

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// A smaller board keeps the marks large enough to see in a picture.
const (
	fiveWon  = "7x7k5:24.25.16.17.32.23.8.31.40"
	fiveTied = "5x5k5:12.6.8.16.7.17.18.5.11.13.9.2.19.14.15.3.1.21.4.24.22.20.10.0.23"
)

var fiveInARow = Variant{
	Rules:   engine.FiveInARow,
	Name:    text.M("five.name"),
	Summary: text.M("five.summary"),
	Picture: fiveWon,
	Help: scene.Figures{
		figure("7x7k5:24.25.16.17.32", "five.help.turns"),
		figure(fiveWon, "five.help.win"),
		figure(fiveTied, "five.help.tie"),
	},
	Stones: true,
	kind:   inARow{},
}

var gomoku = Variant{
	Rules:   engine.Gomoku,
	Name:    text.M("gomoku.name"),
	Summary: text.M("gomoku.summary"),
	Picture: fiveWon,
	Help:    scene.Figures{fiveInARow.Help[0], figure(fiveWon, "gomoku.help.win"), fiveInARow.Help[2]},
	Stones:  true,
	kind:    exactlyFive{},
}

type exactlyFive struct{ inARow }

// The board looks like freestyle's, so the rule stays in sight.
func (exactlyFive) reminder(v Variant, _ engine.Position) text.Msg { return v.Summary }
