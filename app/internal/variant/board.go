package variant

import (
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// A Picture is a game to draw small, in the notation.
type Picture string

// Drawing draws the game's last position.
func (p Picture) Drawing() scene.Drawing {
	game, _ := engine.ParseGame(string(p)) // the notation is our own
	return Of(game.Rules()).drawing(game.Position())
}

func figure(game Picture, id string) scene.Figure {
	return scene.Figure{Picture: game, Text: text.M(id)}
}

func (v Variant) drawing(p engine.Position) scene.Drawing {
	d := scene.Drawing{Columns: v.Rules.Width(), Rows: v.Rules.Height(), Marks: make([]scene.Mark, v.Rules.Cells()), Strikes: p.Lines()}
	for cell := range d.Marks {
		d.Marks[cell] = Drawn(p.At(cell))
	}
	d.Winner, d.Stones = Drawn(p.Result().Winner()), v.Stones
	v.draw(&d, p)
	return d
}

// Board returns the playing board at a position. It is live if it takes a move.
func Board(p engine.Position, live bool) scene.Board {
	v := Of(p.Rules())
	b := scene.Board{Drawing: v.drawing(p), Turn: Drawn(p.Turn()), Live: live, Over: p.IsOver()}
	b.Name = text.M("board.name", "variant", v.Name, "n", b.Rows, "columns", b.Columns)
	b.Cells, b.Namer = make([]scene.Cell, len(b.Marks)), namer{v.Rules}
	if !v.HasCoordinates() {
		for cell := range b.Cells {
			b.Cells[cell].Note = text.Verbatim(strconv.Itoa(cell))
		}
	}
	if !v.hasPlaces() {
		for column := range b.Columns {
			b.ColumnLabels = append(b.ColumnLabels, columnLetter(column))
		}
	}
	v.describe(&b, p)
	return b
}

// LastMoves lists a game's latest.
func LastMoves(g engine.Game) (list []scene.Move) {
	const most = 8
	mover, moves := g.First(), g.Moves()
	for i, cell := range moves {
		if i/2 > (len(moves)-1-most)/2 || len(moves) <= most { // whole rounds, so that each player keeps a column
			list = append(list, scene.Move{Control: scene.Control{Label: Of(g.Rules()).Cell(cell)}, Number: i + 1, Mark: Drawn(mover)})
		}
		mover = mover.Other()
	}
	return list
}

type namer struct{ rules engine.Rules }

func (n namer) Name(cell int, holds scene.Mark) text.Msg {
	player := map[scene.Mark]engine.Player{scene.X: engine.X, scene.O: engine.O}[holds]
	return text.List(Of(n.rules).CellName(cell), Content(player))
}

func markLast(b *scene.Board, p engine.Position) {
	if cell, ok := p.Last(); ok {
		b.Cells[cell].Is("last", text.M("cell.last"))
	}
}

// A Board3x3 is nine characters of x, o and space to draw small. No game need reach it.
type Board3x3 string

// Drawing draws the marks, and every line.
func (b Board3x3) Drawing() scene.Drawing {
	grid, _ := engine.ParseGrid(string(b)) // the judge has read it
	d := scene.Drawing{Columns: 3, Rows: 3, Strikes: append(grid.Lines(engine.X), grid.Lines(engine.O)...)}
	for cell := range b {
		d.Marks = append(d.Marks, Drawn(grid.At(cell)))
	}
	return d
}

// Contents says what each cell holds.
func (b Board3x3) Contents() (cells []text.Msg) {
	grid, _ := engine.ParseGrid(string(b))
	for cell := range b {
		cells = append(cells, Content(grid.At(cell)))
	}
	return cells
}

// InWords reads the picture out, row by row.
func (b Board3x3) InWords() text.Msg {
	cells := b.Contents()
	return text.M("judge.picture", "top", text.List(cells[:3]...), "middle", text.List(cells[3:6]...), "bottom", text.List(cells[6:]...))
}

// Cropped is a Picture of just the marks of a large board, and a Margin of cells
// round them. A board that is made of smaller ones stays whole.
type Cropped struct {
	Game    string
	Margin  int
	Flipped bool
}

// Drawing draws the game's last position, and says which square of it to show.
func (c Cropped) Drawing() scene.Drawing {
	d := Picture(c.Game).Drawing()
	d.Flipped = c.Flipped
	left, top, right, bottom := d.Columns, d.Rows, -1, -1
	for cell, mark := range d.Marks {
		if column, row := cell%d.Columns, cell/d.Columns; mark != scene.NoMark {
			left, top, right, bottom = min(left, column), min(top, row), max(right, column), max(bottom, row)
		}
	}
	side := max(right-left, bottom-top, 2) + 1 + 2*c.Margin
	if right >= 0 && len(d.Regions) == 0 && side < min(d.Columns, d.Rows) {
		centred := func(first, last, length int) int { return min(max((first+last+1-side)/2, 0), length-side) }
		d.Crop = scene.Region{Left: centred(left, right, d.Columns), Top: centred(top, bottom, d.Rows), Side: side}
	}
	return d
}

// Thumbnail draws a game small.
func Thumbnail(game string) scene.Picture { return Cropped{Game: game, Margin: 1} }
