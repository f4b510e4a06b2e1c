package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// board draws the playing board: a grid of buttons between two drawings.
func board(scene session.Scene, cursor int) app.UI {
	position := scene.Game.Position()
	rules := position.Rules()
	viewBox := geometry{rules}.viewBox()

	// The coach's drawing goes under the marks, but over Ultimate's closed boards.
	under, over := reasonLayer(rules, scene.Reason), reasonLayer(rules, nil)
	if rules == engine.Ultimate {
		under, over = over, under
	}
	rows := slices.Collect(slices.Chunk(describeCells(scene, cursor), rules.Width()))
	return app.Div().Class("stage").Body(
		app.Div().
			Class("board", sizeClass(rules), "cols-"+strconv.Itoa(rules.Width()), "rows-"+strconv.Itoa(rules.Height())).
			Class(when(words.HasCoordinates(rules), "labelled"), when(rules.Height() > rules.Width(), "tall")).
			Class(when(scene.TakesMoves, "live"), "turn-"+position.Turn().String()).
			Body(
				&coordinates{Rules: rules},
				app.Div().Class("field-of-play").Body(
					drawing("layer", viewBox, gridLayer(position), under),
					app.Div().Class("cells").Role("grid").Aria("label", words.BoardName(rules)).
						OnClick(playCell).On("focusin", pointAtCell).
						Body(each(rows, func(_ int, cells []cell) app.UI { return &row{Cells: cells} })),
					drawing("layer", viewBox, closedBoards(position), over, destinations(position), strikeLayer(rules, position.Lines())),
				),
			),
	)
}

func playCell(ctx app.Context, e app.Event) {
	if cell, ok := browser.CellOf(e); ok {
		send(ctx, session.Play{Cell: cell, Unsure: browser.IsUnsure(e)})
	}
}

func pointAtCell(ctx app.Context, e app.Event) {
	if cell, ok := browser.CellOf(e); ok {
		send(ctx, session.Point{Cell: cell})
	}
}

// A row is a component so that a move renders only the rows that it changes.
type row struct {
	app.Compo
	Cells []cell
}

func (r *row) Render() app.UI {
	return app.Div().Role("row").Body(each(r.Cells, func(_ int, c cell) app.UI {
		var content app.UI = span("note", c.Note)
		if drawn := max(c.Mark, c.Ghost); drawn != engine.Nobody {
			content = mark(drawn)
		}
		tabIndex := -1
		if c.TabStop {
			tabIndex = 0
		}
		number := strconv.Itoa(c.Number)
		return app.Button().Type("button").Role("gridcell").ID("cell-"+number).Class("cell", c.Class).TabIndex(tabIndex).
			Aria("label", c.Name).Attr("data-cell", number).Attr("data-mark", c.Mark.String()).Attr("data-to", c.SendsTo).
			Body(content)
	}))
}

// coordinates labels the columns and rows of a large board.
type coordinates struct {
	app.Compo
	Rules engine.Rules
}

func (c *coordinates) Render() app.UI {
	var columns, rows []app.UI
	if rules := c.Rules; words.HasCoordinates(rules) {
		for col := range rules.Width() {
			columns = append(columns, span("", words.Column(col)))
		}
		for row := range rules.Height() {
			rows = append(rows, span("", strconv.Itoa(row+1)))
		}
	}
	return app.Div().Class("coordinates").Aria("hidden", true).Body(
		app.Div().Class("columns").Body(columns...),
		app.Div().Class("rows").Body(rows...),
	)
}
