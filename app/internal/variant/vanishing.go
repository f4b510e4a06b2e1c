package variant

import (
	"strconv"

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
		figure("vanishing:0.4.5.2.7", "vanishing.help.three"),
		figure("vanishing:0.4.5.2.7.3.6", "vanishing.help.fourth"),
		figure("vanishing:0.4.5.2.7.6", "vanishing.help.win"),
		figure("vanishing:0.1.2.4.3.5.7.6.0.1.2.4.3.5.7.6.0.1.2.4.3.5", "vanishing.help.tie"),
	},
	kind: marksVanish{},
}

type marksVanish struct{ inARow }

func (marksVanish) reminder(v Variant, p engine.Position) text.Msg {
	if cell, ok := p.Fading(p.Turn()); ok {
		return text.M("vanishing.next", "mark", toMove(p), "cell", v.Cell(cell))
	}
	return text.Msg{}
}

func (marksVanish) tied() text.Msg { return text.M("vanishing.end.repeated") }

func (marksVanish) aftermath(v Variant, g engine.Game) text.Msg {
	before := g.Undo().Position()
	if cell, ok := before.Fading(before.Turn()); ok {
		return text.M("vanishing.gone", "mark", toMove(before), "cell", v.Cell(cell))
	}
	return text.Msg{}
}

func (marksVanish) draw(d *scene.Drawing, p engine.Position) {
	for _, player := range Players {
		if cell, ok := p.Fading(player); ok && !p.IsOver() {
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

// Ages numbers each player's marks by cell, from 1 for the oldest, in a variant
// where marks leave the board. Someone who has not seen the moves needs that.
func Ages(g engine.Game) map[int]int {
	if _, leave := Of(g.Rules()).kind.(marksVanish); !leave {
		return nil
	}
	ages, moves := map[int]int{}, g.Moves()
	for i, cell := range moves[max(len(moves)-2*g.Rules().K(), 0):] {
		ages[cell] = i/2 + 1
	}
	return ages
}

// ShowAges writes the Ages of a game's marks on its board.
func ShowAges(b *scene.Board, g engine.Game) {
	ages := Ages(g)
	for cell := range b.Cells {
		if age := ages[cell]; age > 0 && !b.Over {
			b.Cells[cell].Is("age-"+strconv.Itoa(age), text.M("puzzle.age", "n", age))
			b.Shapes.Labels = append(b.Shapes.Labels, scene.Numbered(cell, age))
		}
	}
}
