package view

import (
	"slices"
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
	rows := slices.Collect(slices.Chunk(cells(b, cursor), b.Columns))
	return app.Div().Class("stage", when(b.Zoomable, "zoomable"), when(b.Zoomed, "zoomed")).Body(
		app.Div().Attr("translate", "no").
			Class("board", g.sizeClass(), "cols-"+strconv.Itoa(b.Columns), "rows-"+strconv.Itoa(b.Rows)).
			Class(when(len(b.ColumnLabels) > 0, "labelled"), when(b.Numbered, "numbered"), g.shapeClass()).
			Class(when(b.Live, "live"), "turn-"+string(b.Turn)).Class(endingLooks(b)...).
			Body(
				&coordinates{Columns: b.ColumnLabels, Rows: b.Rows},
				app.Div().Class("field-of-play").Body(
					drawing("layer", g.viewBox(), g.gridLayer(), under),
					app.Div().Class("cells").Role("grid").Aria("label", b.Name.String()).
						OnClick(playCell).On("focusin", pointAtCell).
						Body(each(rows, func(_ int, cells []cell) app.UI { return &row{Cells: cells} })),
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

// A cell is a scene.Cell in words, which are quicker to compare than messages.
type cell struct {
	Number, TabIndex           int
	Mark, Ghost                scene.Mark
	Name, Note, Looks, SendsTo string
}

func cells(b scene.Board, cursor int) []cell {
	all := make([]cell, len(b.Cells))
	for n, c := range b.Cells {
		all[n] = cell{n, -1, b.Marks[n], c.Ghost, text.List(c.Name...).String(), c.Note.String(), c.Looks + geometry{b.Drawing}.beat(n), c.SendsTo}
	}
	all[cursor].TabIndex = 0
	return all
}

// A row is a component so that a move renders only the rows that it changes.
type row struct {
	app.Compo
	Cells []cell
}

func (r *row) Render() app.UI {
	return app.Div().Role("row").Body(each(r.Cells, func(_ int, c cell) app.UI {
		// VoiceOver on iOS would read the note in place of the cell's name.
		var content app.UI = symbol("note", c.Note).Aria("hidden", true)
		if drawn := max(c.Mark, c.Ghost); drawn != scene.NoMark {
			content = mark(drawn)
		}
		number := strconv.Itoa(c.Number)
		return app.Button().Type("button").Role("gridcell").ID("cell-"+number).Class("cell", c.Looks).TabIndex(c.TabIndex).
			Aria("label", c.Name).Attr("data-cell", number).Attr("data-mark", string(c.Mark)).Attr("data-to", c.SendsTo).
			Body(content)
	}))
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
	return app.Div().Class("coordinates").Aria("hidden", true).Body(
		app.Div().Class("columns").Body(each(c.Columns, func(_ int, label string) app.UI { return symbol("", label) })),
		app.Div().Class("rows").Body(rows...),
	)
}
