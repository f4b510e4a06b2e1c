package advice

import (
	"math"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Suggest draws a move that the coach advises, with its reason.
func Suggest(b *scene.Board, reason coach.Reason) {
	draw(b, reason, "ghost suggested", text.M("cell.suggested"))
}

// Draw draws the reason for a move that was made, or for a reply to fear. There may be none.
func Draw(b *scene.Board, reason *coach.Reason) {
	if reason != nil {
		draw(b, *reason, "ghost", text.M("cell.reply", "mark", variant.Mark(reason.Player)))
	}
}

func draw(b *scene.Board, reason coach.Reason, look string, name text.Msg) {
	b.Shapes = scene.Shapes{Lines: reason.Lines, Frames: reason.Cells}
	if b.Marks[reason.Cell] == scene.NoMark {
		b.Cells[reason.Cell].Ghost = variant.Drawn(reason.Player)
		b.Cells[reason.Cell].Is(look, name)
	}
}

// DrawValues writes in each cell what its move leads to, and returns the key to those labels.
func DrawValues(b *scene.Board, rules engine.Rules, values []coach.Value) text.Msg {
	small := variant.Of(rules).HasCoordinates()
	for _, value := range values {
		cell := &b.Cells[value.Cell]
		full, short := label(value)
		if cell.Note = full; small {
			cell.Note = short
			if value.Outcome != coach.Unknown && value.Outcome != coach.Draw {
				full = text.List(full, short) // voice control goes by what is shown
			}
		}
		cell.Is("valued "+value.Outcome.String(), full)
	}
	switch {
	case coach.IsExact(rules):
		return text.M("values.key.exact")
	case small:
		return text.M("values.key.short")
	}
	return text.M("values.key.guessed")
}

// label says what a move leads to: in full, and as short as a small cell needs.
// It counts the mover's own moves, this one included.
func label(v coach.Value) (full, short text.Msg) {
	moves := (v.Plies + 1) / 2
	switch v.Outcome {
	case coach.Win:
		return text.M("values.win", "moves", moves), text.M("values.win.short", "moves", moves)
	case coach.Loss:
		return text.M("values.loss", "moves", moves), text.M("values.loss.short", "moves", moves)
	case coach.Draw:
		return text.M("values.draw"), text.M("values.draw.short")
	}
	chance := min(max(int(math.Round(50+50*v.Estimate)), 1), 99)
	return text.M("values.chance", "percent", chance), text.M("values.chance.short", "percent", chance)
}
