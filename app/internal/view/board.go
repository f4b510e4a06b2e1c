package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/browser"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

// board draws the playing board: a grid of buttons between two drawings.
func board(b scene.Board, cursor int) app.UI {
	g := geometry{b.Drawing}

	// The coach's shapes go under the marks, but over closed regions.
	under, over := g.shapeLayer(b.Shapes), g.shapeLayer(scene.Shapes{})
	if len(b.Regions) > 0 {
		under, over = over, under
	}
	isDecided := b.Winner != scene.NoMark
	isFresh := b.Fresh && (isDecided || b.Ending != "")
	return app.Div().Class("stage", when(b.Zoomable, "zoomable"), when(b.Zoomed, "zoomed")).Body(
		app.Div().Attr("translate", "no").
			Class("board", g.looks(), "cols-"+strconv.Itoa(b.Columns), "rows-"+strconv.Itoa(b.Rows)).
			Class(when(len(b.ColumnLabels) > 0, "labelled"), when(b.Numbered, "numbered"), g.shapeClass()).
			Class(when(b.Live, "live"), "turn-"+string(b.Turn), string(b.Ending), when(isFresh, "fresh")).
			Class(when(isDecided, "decided won-"+string(b.Winner)), when(g.isFatal(), "fatal")).
			Body(
				&coordinates{Columns: b.ColumnLabels, Rows: b.Rows},
				div("field-of-play",
					drawing("layer", g.viewBox(), g.gridLayer(), under),
					div("cells", rows(b, cursor)...).Role("grid").Aria("label", b.Name).OnClick(playCell).On("focusin", pointAtCell),
					drawing("layer", g.viewBox(), g.closedLayer(), over, g.destinationLayer(), g.strikeLayer(true), g.labelLayer(b.Shapes.Labels)),
				),
			),
	)
}

func playCell(ctx app.Context, e app.Event) {
	if cell, ok := browser.CellOf(e); ok {
		send(ctx, activity.Play{Cell: cell, Unsure: browser.IsUnsure(e)})
	}
}

func pointAtCell(ctx app.Context, e app.Event) {
	if cell, ok := browser.CellOf(e); ok {
		send(ctx, activity.Point{Cell: cell})
	}
}

// A row is a component so that a move renders only the rows that it changes.
type row struct {
	app.Compo
	Namer        scene.Namer
	First, Width int
	Cells        []cell // those that are not plain and empty: go-app is slow to compare more
}

// A cell is a scene.Cell in words, which are quicker to compare than messages.
type cell struct {
	Number                       int
	TabStop                      bool
	Mark, Ghost                  scene.Mark
	States, Note, Looks, SendsTo string
}

func rows(b scene.Board, cursor int) []app.UI {
	g, all := geometry{b.Drawing}, make([]app.UI, b.Rows)
	for i := range all {
		r := &row{Namer: b.Namer, First: i * b.Columns, Width: b.Columns}
		for n := r.First; n < r.First+r.Width; n++ {
			from := &b.Cells[n]
			c := cell{n, n == cursor, b.Marks[n], from.Ghost, text.List(from.States...).String(), from.Note.String(), from.Looks + g.beat(n), from.SendsTo}
			if c != (cell{Number: n}) {
				r.Cells = append(r.Cells, c)
			}
		}
		all[i] = r
	}
	return all
}

func (r *row) Render() app.UI {
	buttons, special := make([]app.UI, r.Width), r.Cells
	for i := range buttons {
		c := cell{Number: r.First + i}
		if len(special) > 0 && special[0].Number == c.Number {
			c, special = special[0], special[1:]
		}
		buttons[i] = &cellButton{Namer: r.Namer, Cell: c}
	}
	return app.Div().Role("row").Body(buttons...)
}

type cellButton struct {
	app.Compo
	Namer scene.Namer
	Cell  cell
}

func (b *cellButton) Render() app.UI {
	c, number, tabIndex := b.Cell, strconv.Itoa(b.Cell.Number), -1
	if c.TabStop {
		tabIndex = 0
	}
	// VoiceOver on iOS would read the note in place of the cell's name.
	var content app.UI = symbol("note", c.Note).Aria("hidden", true)
	if drawn := max(c.Mark, c.Ghost); drawn != scene.NoMark {
		content = mark(drawn)
	}
	name := text.List(b.Namer.Name(c.Number, c.Mark), text.Verbatim(c.States))
	return app.Button().Type("button").Role("gridcell").ID("cell-"+number).Class("cell", c.Looks).TabIndex(tabIndex).
		Aria("label", name.String()).Attr("data-cell", number).Attr("data-mark", string(c.Mark)).Attr("data-to", c.SendsTo).
		Body(content)
}

// coordinates labels the columns and rows of a board larger than 3x3.
type coordinates struct {
	app.Compo
	Columns []string
	Rows    int
}

func (c *coordinates) Render() app.UI {
	var rows []app.UI
	for row := 1; row <= c.Rows && len(c.Columns) > 0; row++ {
		rows = append(rows, symbol("", strconv.Itoa(row)))
	}
	return div("coordinates",
		div("columns", list(c.Columns, func(label string) app.UI { return symbol("", label) })),
		div("rows", rows...),
	).Aria("hidden", true)
}
