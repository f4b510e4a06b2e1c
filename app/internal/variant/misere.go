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
		figure("misere:4.0.5.3", text.M("misere.help.turns")),
		figure("misere:0.4.1.8.2", text.M("misere.help.loss")),
		figure("misere:0.1.2.4.3.5.7.6.8", text.M("misere.help.tie")),
	},
	kind: lineLoses{},
}

type lineLoses struct{ inARow }

func (lineLoses) won(v Variant, p engine.Position) text.Msg {
	from, to := lineEnds(p)
	return text.M("misere.end.line", "mark", Mark(p.Turn().Other()), "from", v.Cell(from), "to", v.Cell(to))
}
