package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// inARow is the kind of game where any empty cell may be played, and a line wins.
type inARow struct{}

func (inARow) cellName(v Variant, cell int) text.Msg {
	place := v.Cell(cell)
	switch {
	case v.HasCoordinates():
		return place
	case v.hasPlaces():
		place = places[cell]
	}
	return text.M("cell.placed", "number", strconv.Itoa(cell), "place", place)
}

func (inARow) won(v Variant, p engine.Position) text.Msg { return v.lineMade("end.line", p) }

// lineMade fills in a sentence on who has made a line, and between which cells.
func (v Variant) lineMade(id string, p engine.Position) text.Msg {
	from, to := lineEnds(p)
	return text.M(id, "mark", lastMover(p), "from", v.Cell(from), "to", v.Cell(to))
}

func lineEnds(p engine.Position) (from, to int) {
	line := p.Lines()[0]
	return line[0], line[len(line)-1]
}

func (inARow) tied() text.Msg { return text.M("end.full") }

func (inARow) describe(b *scene.Board, p engine.Position) {
	markLast(b, p)
	for _, line := range b.Strikes {
		for _, cell := range line {
			b.Cells[cell].Is("in-line", text.M("cell.in-line"))
		}
	}
}

func (inARow) reminder(Variant, engine.Position) text.Msg { return text.Msg{} }
func (inARow) barred(Variant, engine.Position) text.Msg   { return text.Msg{} }
func (inARow) foresee(engine.Position) text.Msg           { return text.Msg{} }
func (inARow) aftermath(Variant, engine.Game) text.Msg    { return text.Msg{} }
func (inARow) draw(*scene.Drawing, engine.Position)       {}
