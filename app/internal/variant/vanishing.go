package variant

import (
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

var vanishing = Variant{
	Rules:   engine.Vanishing,
	Name:    text.M("vanishing.name"),
	Summary: text.M("vanishing.summary"),
	Picture: "vanishing:0.4.5.2.7",
	Help: scene.Figures{
		figure("vanishing:0.4.5.2.7", text.M("vanishing.help.three")),
		figure("vanishing:0.4.5.2.7.3.6", text.M("vanishing.help.fourth")),
		figure("vanishing:0.4.5.2.7.6", text.M("vanishing.help.win")),
		figure("vanishing:0.1.2.4.3.5.7.6.0.1.2.4.3.5.7.6.0.1.2.4.3.5", text.M("vanishing.help.tie")),
	},
	kind: marksVanish{},
}

type marksVanish struct{ inARow }

func (marksVanish) reminder(v Variant, p engine.Position) text.Msg {
	if cell, ok := p.Fading(p.Turn()); ok {
		return text.M("vanishing.next", "mark", Mark(p.Turn()), "cell", v.Cell(cell))
	}
	return text.Msg{}
}

func (marksVanish) tied() text.Msg { return text.M("vanishing.end.repeated") }

func (marksVanish) aftermath(v Variant, g engine.Game) text.Msg {
	before := g.Undo().Position()
	if cell, ok := before.Fading(before.Turn()); ok {
		return text.M("vanishing.gone", "mark", Mark(before.Turn()), "cell", v.Cell(cell))
	}
	return text.Msg{}
}

func (marksVanish) draw(d *scene.Drawing, p engine.Position) {
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		if cell, ok := p.Fading(player); ok && p.Result() == engine.Playing {
			d.Fading = append(d.Fading, cell)
		}
	}
}

func (k marksVanish) describe(b *scene.Board, p engine.Position) {
	for _, cell := range b.Fading {
		b.Cells[cell].Is("fading", text.M("vanishing.cell.next"))
	}
	k.inARow.describe(b, p)
}
