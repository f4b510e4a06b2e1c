package view

import (
	"cmp"
	"fmt"

	"tictactoe/app/internal/scene"
)

// unit is the side of a cell in every drawing of a board.
const unit = 100

// A geometry turns cells into SVG path data.
type geometry struct{ scene.Drawing }

func (g geometry) viewBox() string { return fmt.Sprintf("0 0 %d %d", g.Columns*unit, g.Rows*unit) }

// cropBox is the viewBox of a picture.
func (g geometry) cropBox() string {
	if g.Crop.Side == 0 {
		return g.viewBox()
	}
	return fmt.Sprintf("%d %d %[3]d %[3]d", g.Crop.Left*unit, g.Crop.Top*unit, g.Crop.Side*unit)
}

func (g geometry) centre(cell int) (x, y int) {
	return cell%g.Columns*unit + unit/2, cell/g.Columns*unit + unit/2
}

// lattice draws the lines between cols by rows squares of that side, whose top
// left corner is at x, y. The lines stop short of the edge by inset.
func lattice(x, y, cols, rows, side, inset int) (d string) {
	for col := 1; col < cols; col++ {
		d += fmt.Sprintf("M%d %dv%d", x+col*side, y+inset, rows*side-2*inset)
	}
	for row := 1; row < rows; row++ {
		d += fmt.Sprintf("M%d %dh%d", x+inset, y+row*side, cols*side-2*inset)
	}
	return d
}

// tileShape says how far a tile of that many cells each way stands back from
// their edge, and how round its corners are.
func tileShape(side int) (inset, radius int) {
	if side == 1 {
		return 7, 12 // as the stylesheet makes a cell's
	}
	return 10, 22
}

// outline goes round a region.
func outline(r scene.Region) string {
	inset, radius := tileShape(r.Side)
	return fmt.Sprintf("M%d %dh%[3]dq%[4]d 0 %[4]d %[4]dv%[3]dq0 %[4]d -%[4]d %[4]dh-%[3]dq-%[4]d 0 -%[4]d -%[4]dv-%[3]dq0 -%[4]d %[4]d -%[4]dz",
		r.Left*unit+inset+radius, r.Top*unit+inset, r.Side*unit-2*inset-2*radius, radius)
}

// frame marks the four corners of a cell. Nothing round will do: it would pass for an O.
func (g geometry) frame(cell int) string {
	const reach, arm = 39, 17
	x, y := g.centre(cell)
	var d string
	for _, to := range [4][2]int{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		d += fmt.Sprintf("M%d %dh%dv%d", x+to[0]*(reach-arm), y+to[1]*reach, to[0]*arm, -to[1]*arm)
	}
	return d
}

// stroke runs through a line of cells, and overshoot past the centres of both ends.
func (g geometry) stroke(line []int, overshoot int) string {
	x1, y1 := g.centre(line[0])
	x2, y2 := g.centre(line[len(line)-1])
	dx, dy := overshoot*cmp.Compare(x2, x1), overshoot*cmp.Compare(y2, y1)
	return fmt.Sprintf("M%d %dL%d %d", x1-dx, y1-dy, x2+dx, y2+dy)
}

// markAt draws a mark on a cell, radius out from its centre.
func (g geometry) markAt(mark scene.Mark, cell, radius int) string {
	x, y := g.centre(cell)
	if mark == scene.O || g.Stones {
		return circle(x, y, radius)
	}
	arm := radius * 22 / 25
	return fmt.Sprintf("M%d %dl%[3]d %[3]dm0 -%[3]dl-%[3]d %[3]d", x-arm, y-arm, 2*arm)
}

func circle(x, y, radius int) string {
	return fmt.Sprintf("M%d %da%[3]d %[3]d 0 0 0 0 %[4]da%[3]d %[3]d 0 0 0 0 -%[4]d", x, y-radius, radius, 2*radius)
}

// looks returns the classes that a board shares with its picture.
func (g geometry) looks() string {
	return g.sizeClass() + when(g.Stones, " stones") + when(g.Flipped, " flipped")
}

// sizeClass says how crowded a board is, which sets the weight of its lines and labels.
func (g geometry) sizeClass() string {
	switch side := max(g.Columns, g.Rows); {
	case side <= 4:
		return "small"
	case side <= 6:
		return "medium"
	}
	return "large"
}

// shapeClass names a board that is not square, for the page to make room for it.
func (g geometry) shapeClass() string {
	switch {
	case g.Columns >= 2*g.Rows:
		return "ribbon"
	case g.Columns > g.Rows:
		return "broad"
	}
	return when(g.Rows > g.Columns, "tall")
}
