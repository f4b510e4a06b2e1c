package view

import (
	"strconv"
	"strings"

	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// A cell is everything that one cell shows and says.
type cell struct {
	Number  int
	Mark    engine.Player
	Ghost   engine.Player // a move previewed, suggested or foreseen, not made
	Note    string        // in an empty cell: its number, or what it leads to
	Name    string        // for screen readers
	Class   string
	SendsTo string // Ultimate: the board that this move would send to, or "any"
	TabStop bool
}

// is adds a state to both the looks and the name, so that none is for the eyes only.
func (c *cell) is(class, name string) {
	c.Class += " " + class
	c.Name += ", " + name
}

func describeCells(scene session.Scene, cursor int) []cell {
	position := scene.Game.Position()
	rules := position.Rules()
	cells := make([]cell, rules.Cells())
	for n := range cells {
		c := cell{Number: n, Mark: position.At(n), TabStop: n == cursor}
		c.Name = words.CellName(rules, n) + ", " + words.Content(c.Mark)
		if !words.HasCoordinates(rules) {
			c.Note = strconv.Itoa(n)
		}
		if rules == engine.Vanishing && fades(position, n) {
			c.is("fading", words.VanishesNext)
		}
		if rules == engine.Ultimate {
			describeUltimate(&c, position)
		}
		cells[n] = c
	}

	if last, ok := position.Last(); ok {
		cells[last].is("last", words.LastMove)
	}
	if rules != engine.Ultimate {
		for _, line := range position.Lines() {
			for _, n := range line {
				cells[n].is("in-line", words.InLine)
			}
		}
	}
	for _, value := range scene.Values {
		c := &cells[value.Cell]
		full, short := words.Value(value)
		if c.Note = full; words.HasCoordinates(rules) {
			c.Note = short
		}
		if !strings.Contains(full, c.Note) {
			full += ", " + c.Note // voice control goes by what is shown
		}
		c.is("valued "+value.Outcome.String(), full)
	}
	if reason := scene.Reason; reason != nil && position.At(reason.Cell) == engine.Nobody {
		c := &cells[reason.Cell]
		if c.Ghost = reason.Player; scene.Suggest {
			c.is("ghost suggested", words.Suggested)
		} else {
			c.is("ghost", words.Reply(reason.Player))
		}
	}
	if scene.Previewing {
		cells[cursor].Ghost = position.Turn()
		cells[cursor].Class += " ghost preview"
	}
	return cells
}

// describeUltimate asks the engine where the move would send the opponent.
func describeUltimate(c *cell, position engine.Position) {
	board, _ := engine.SplitCell(c.Number)
	if result := position.BoardResult(board); result != engine.Playing {
		c.is("barred", words.ClosedBoard(result))
		return
	}
	if c.Mark != engine.Nobody {
		return
	}
	next, err := position.Play(c.Number)
	if err != nil {
		c.is("barred", words.NotPlayable)
		return
	}
	if destination := words.Destination(next); destination != "" {
		c.Name, c.SendsTo = c.Name+", "+destination, "any"
		if required, ok := next.RequiredBoard(); ok {
			c.SendsTo = strconv.Itoa(required)
		}
	}
}
