package variant

import (
	"errors"
	"strconv"

	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// Situation says what a player needs to know and cannot see at a glance.
func Situation(p engine.Position) text.Msg {
	v := Of(p.Rules())
	switch result := p.Result(); {
	case result == engine.Tie && p.Plies() == engine.MaxMoves:
		return text.M("end.too-long", "n", engine.MaxMoves)
	case result == engine.Tie:
		return v.tied()
	case p.Plies() == 0, result.Winner() == p.Turn(): // whoever made the line has lost
		return v.Summary
	case p.IsOver():
		return text.Msg{}
	}
	return v.reminder(v, p)
}

// Refusal says why the engine refused a cell, and that the turn stays.
func Refusal(p engine.Position, cell int, err error) text.Msg {
	v := Of(p.Rules())
	switch {
	case errors.Is(err, engine.ErrOutOfRange):
		return text.Join(text.M("move.no-such-cell", "last", strconv.Itoa(v.Rules.Cells()-1)), goesAgain(p))
	case errors.Is(err, engine.ErrOccupied):
		return text.Join(text.M("move.taken", "cell", v.Cell(cell)), goesAgain(p))
	}
	return v.barred(v, p)
}

func goesAgain(p engine.Position) text.Msg { return text.M("move.again", "mark", toMove(p)) }

// Preview goes with a move that waits for a second touch.
func Preview(p engine.Position, cell int) text.Msg {
	v := Of(p.Rules())
	again := text.M("move.tap-again", "cell", v.Cell(cell))
	if next, err := p.Play(cell); err == nil {
		return text.Join(again, v.foresee(next))
	}
	return again
}

// Moved announces the last move of a game, and what it brought about.
func Moved(g engine.Game) text.Msg {
	return text.Join(lastMove("move.played", g), Of(g.Rules()).line(g.Position()))
}

// lastMove fills in a sentence on a game's last move, and adds what else it brought about.
func lastMove(id string, g engine.Game) text.Msg {
	v, p := Of(g.Rules()), g.Position()
	cell, ok := p.Last()
	if !ok {
		return text.M("board.empty")
	}
	return text.Join(text.M(id, "mark", lastMover(p), "cell", v.CellName(cell)), v.aftermath(v, g))
}

// line says where the winning line runs, which the board shows.
func (v Variant) line(p engine.Position) text.Msg {
	if p.Result().Winner() == engine.Nobody {
		return text.Msg{}
	}
	return v.won(v, p)
}

// Undone announces an Undo that has led to that game.
func Undone(g engine.Game) text.Msg {
	return text.Join(text.M("move.undone"), lastMove("move.before", g))
}

// ReadBoard reads the whole board. Of a large one it reads the rows that hold marks.
func ReadBoard(p engine.Position) text.Msg {
	v := Of(p.Rules())
	var rows []text.Msg
	for row := range v.Rules.Height() {
		if len(v.rowCells(p, row)) > 0 {
			rows = append(rows, ReadRow(p, row))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, text.M("board.empty"))
	}
	return text.Join(append(rows, closedBoards(p), v.line(p), Situation(p))...)
}

// ReadRow reads one row, counted from 0.
func ReadRow(p engine.Position, row int) text.Msg {
	cells := Of(p.Rules()).rowCells(p, row)
	if len(cells) == 0 {
		cells = append(cells, Content(engine.Nobody))
	}
	return text.M("board.row", "row", row+1, "cells", text.List(cells...))
}

// rowCells reads a row cell by cell, or on a large board just its marks.
func (v Variant) rowCells(p engine.Position, row int) (cells []text.Msg) {
	for column := range v.Rules.Width() {
		cell := row*v.Rules.Width() + column
		if mark := p.At(cell); !v.HasCoordinates() {
			cells = append(cells, Content(mark))
		} else if mark != engine.Nobody {
			cells = append(cells, text.M("board.mark-on", "mark", Mark(mark), "cell", v.Cell(cell)))
		}
	}
	return cells
}
