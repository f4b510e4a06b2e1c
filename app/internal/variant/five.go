package variant

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// A smaller board keeps the marks large enough to see in a picture.
const fiveWon = "7x7k5:24.25.16.17.32.23.8.31.40"

var fiveInARow = Variant{
	Rules:   engine.FiveInARow,
	Name:    text.M("five.name"),
	Summary: text.M("five.summary"),
	Picture: fiveWon,
	Help: scene.Figures{
		figure("7x7k5:24.25.16.17.32", text.M("five.help.turns")),
		figure(fiveWon, text.M("five.help.win")),
	},
	kind: inARow{},
}
