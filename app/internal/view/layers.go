package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// A board is drawn in layers: the grid, then the marks, then what goes over
// them. The playing board and the small pictures share the first and the last.

// gridLayer draws thin lines between the cells and thick ones between any regions,
// and lights up the regions open to play.
func (g geometry) gridLayer() app.UI {
	var open, class, thin, thick string
	for _, r := range g.Regions {
		open += when(r.Open, outline(r))
		class += when(r.Required, "required")
		thin += lattice(r.Left*unit, r.Top*unit, r.Side, r.Side, unit, 24)
	}
	switch {
	case g.Stones:
		thin = lattice(-unit/2, -unit/2, g.Columns+1, g.Rows+1, unit, unit)
		for _, star := range [...]int{48, 56, 112, 168, 176} { // D4, L4, H8, D12 and L12
			x, y := g.centre(star)
			thick += circle(x, y, 5)
		}
	case len(g.Regions) == 0:
		thin = lattice(0, 0, g.Columns, g.Rows, unit, 10)
	default:
		side := g.Regions[0].Side
		thick = lattice(0, 0, g.Columns/side, g.Rows/side, side*unit, 14)
	}
	return layer("", path("open", open).Class(class), path("thin", thin), path("thick", thick))
}

// closedLayer covers each closed region with its result.
func (g geometry) closedLayer() app.UI {
	var veil string
	marks := map[scene.Mark]string{}
	for _, r := range g.Regions {
		if !r.Closed {
			continue
		}
		veil += outline(r)
		if centre := (r.Top+r.Side/2)*g.Columns + r.Left + r.Side/2; r.Winner == scene.NoMark {
			marks[r.Winner] += g.stroke([]int{centre - 1, centre + 1}, -20)
		} else {
			marks[r.Winner] += g.markAt(r.Winner, centre, 92)
		}
	}
	return layer("closed", path("veil", veil), path("drawn", marks[scene.NoMark]), path("x", marks[scene.X]), path("o", marks[scene.O]))
}

// destinationLayer outlines every region that is not closed, invisibly. The stylesheet
// shows the one that the cell under the pointer or the focus would send to.
func (g geometry) destinationLayer() app.UI {
	return layer("destinations", each(g.Regions, func(i int, region scene.Region) app.UI {
		return path("to-"+strconv.Itoa(i), when(!region.Closed, outline(region)))
	}))
}

// markLayer draws every mark at once, for a picture.
func (g geometry) markLayer() app.UI {
	strokes := map[string]string{} // by class
	for cell, m := range g.Marks {
		if m != scene.NoMark {
			strokes[string(m)+when(slices.Contains(g.Fading, cell), " fading")] += g.markAt(m, cell, 25)
		}
	}
	draw := func(class string) app.UI { return path(class, strokes[class]) }
	return layer("marks", draw("x"), draw("o"), draw("x fading"), draw("o fading"))
}

type picture struct {
	app.Compo
	Of scene.Picture
}

func (p *picture) Render() app.UI {
	g := geometry{p.Of.Drawing()}
	return drawing("picture "+g.looks(), g.cropBox(), g.gridLayer(), g.markLayer(), g.closedLayer(), g.strikeLayer(false))
}

// shapeLayer draws what the coach is talking about.
func (g geometry) shapeLayer(shapes scene.Shapes) app.UI {
	reason := func(class string, lines [][]int, cells []int) app.UI {
		var strokes, frames string
		for _, line := range lines {
			strokes += g.stroke(line, 20)
		}
		for _, cell := range cells {
			frames += g.frame(cell)
		}
		return layer(class, path("lines", strokes), path("dashes", strokes), path("frames", frames))
	}
	return layer("", reason("reason danger", shapes.Dangers, shapes.Traps), reason("reason", shapes.Lines, shapes.Frames))
}

// labelLayer writes over the cells. The stylesheet moves each label to its corner.
func (g geometry) labelLayer(labels []scene.Label) app.UI {
	return layer("labels", list(labels, func(label scene.Label) app.UI {
		x, y := g.centre(label.Cell)
		return layer(label.Look,
			path("", circle(x, y, 1)),
			shape("text", "").Attr("x", x).Attr("y", y).Text(label.Text),
		)
	}))
}
