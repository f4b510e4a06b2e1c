package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// A board is drawn in layers: the grid, then the marks, then what goes over
// them. The playing board and the small pictures share the first and the last.

// gridLayer draws the lines, and lights up the regions open to play.
func (g geometry) gridLayer() app.UI {
	var open, class string
	for _, region := range g.Regions {
		open += when(region.Open, outline(region))
		class += when(region.Required, "required")
	}
	thin, thick := g.gridLines()
	return shape("g", "").Body(path("open", open).Class(class), path("thin", thin), path("thick", thick))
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
	return shape("g", "closed").Body(path("veil", veil), path("drawn", marks[scene.NoMark]), path("x", marks[scene.X]), path("o", marks[scene.O]))
}

// destinationLayer outlines every region that is not closed, invisibly. The stylesheet
// shows the one that the cell under the pointer or the focus would send to.
func (g geometry) destinationLayer() app.UI {
	return shape("g", "destinations").Body(each(g.Regions, func(i int, region scene.Region) app.UI {
		return path("to-"+strconv.Itoa(i), when(!region.Closed, outline(region)))
	}))
}

// markLayer draws every mark at once, for a picture.
func (g geometry) markLayer() app.UI {
	solid, fading := map[scene.Mark]string{}, map[scene.Mark]string{}
	for cell, m := range g.Marks {
		if slices.Contains(g.Fading, cell) {
			fading[m] += g.markAt(m, cell, 25)
		} else if m != scene.NoMark {
			solid[m] += g.markAt(m, cell, 25)
		}
	}
	return shape("g", "marks").Body(
		path("x", solid[scene.X]), path("o", solid[scene.O]),
		path("x fading", fading[scene.X]), path("o fading", fading[scene.O]),
	)
}

type picture struct {
	app.Compo
	Of scene.Picture
}

func (p *picture) Render() app.UI {
	g := geometry{p.Of.Drawing()}
	return drawing("picture "+g.sizeClass(), g.cropBox(), g.gridLayer(), g.markLayer(), g.closedLayer(), g.strikeLayer(false))
}
