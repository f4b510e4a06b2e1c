package variant

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

var misere = Variant{
	Rules:   engine.Misere,
	Name:    text.M("misere.name"),
	Summary: text.M("misere.summary"),
	Entry:   text.M("misere.entry"),
	Picture: "misere:0.4.1.8.2",
	Help: scene.Figures{
		figure("misere:4.0.5.3", "misere.help.turns"),
		figure("misere:0.4.1.8.2", "misere.help.loss"),
		figure("misere:0.1.2.4.3.5.7.6.8", "misere.help.tie"),
	},
	kind: lineLoses{},
}

type lineLoses struct{ inARow }

func (lineLoses) won(v Variant, p engine.Position) text.Msg { return v.lineMade("misere.end.line", p) }
