package variant

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

var classic = Variant{
	Rules:   engine.Classic,
	Name:    text.M("classic.name"),
	Summary: text.M("classic.summary"),
	Picture: "classic:4.1.0.5.8",
	Help: scene.Figures{
		figure("classic:4.0", "classic.help.turns"),
		figure("classic:4.1.0.5.8", "classic.help.win"),
		figure("classic:0.1.2.4.3.5.7.6.8", "classic.help.tie"),
	},
	kind: inARow{},
}
