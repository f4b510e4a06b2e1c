package variant

import (
	"tictactoe/app/internal/scene"
)

// Cropped is a Picture of just the marks of a large board, and a Margin of cells
// round them. A board that is made of smaller ones stays whole.
type Cropped struct {
	Game   string
	Margin int
}

// Drawing draws the game's last position, and says which square of it to show.
func (c Cropped) Drawing() scene.Drawing {
	d := Picture(c.Game).Drawing()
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
