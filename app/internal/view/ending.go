package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// A finished line is a row of tiles, linked across the gaps between them, so
// nothing is drawn through a mark. The stylesheet makes a playing cell a tile,
// and animates the ending.

// maker returns the mark of the player who made the line.
func (g geometry) maker() scene.Mark {
	if len(g.Strikes) == 0 {
		return scene.NoMark
	}
	cell := g.Strikes[0][0]
	if r, ok := g.regionOf(cell); ok {
		return r.Winner
	}
	return g.Marks[cell]
}

// isFatal reports whether the line lost the game.
func (g geometry) isFatal() bool { return g.Winner != scene.NoMark && g.Winner != g.maker() }

func (g geometry) regionOf(cell int) (scene.Region, bool) {
	x, y := cell%g.Columns, cell/g.Columns
	for _, r := range g.Regions {
		if x >= r.Left && x < r.Left+r.Side && y >= r.Top && y < r.Top+r.Side {
			return r, true
		}
	}
	return scene.Region{}, false
}

// beat returns the class that times a cell's tile: the further along its line, the later.
func (g geometry) beat(cell int) string {
	for _, line := range g.Strikes {
		if i := slices.Index(line, cell); i > 0 {
			return " beat-" + strconv.Itoa(i*4/max(len(line)-1, 4))
		}
	}
	return ""
}

// strikeLayer links the tiles of the finished lines. It draws the tiles too if
// they are whole regions, or if there are no cells to do so.
func (g geometry) strikeLayer(hasCells bool) app.UI {
	var links, tiles string
	var inlays []app.UI
	for _, line := range g.Strikes {
		for i, cell := range line {
			region, whole := g.regionOf(cell)
			radius := 92
			if !whole {
				region, radius = scene.Region{Left: cell % g.Columns, Top: cell / g.Columns, Side: 1}, 25
			}
			if i > 0 {
				links += g.link(line[i-1], cell)
			}
			if whole || !hasCells {
				tiles += outline(region)
				inlays = append(inlays, path("inlay"+g.beat(cell), g.markAt(g.maker(), cell, radius)))
			}
		}
	}
	return layer("strike", path("links", links), path("tiles", tiles), layer("", inlays...)).
		Class(string(g.maker()), when(len(g.Regions) > 0, "whole"), when(g.isFatal(), "fatal"))
}

// link bridges the gap between two neighbouring tiles, given their middle cells.
func (g geometry) link(from, to int) string {
	x1, y1 := g.centre(from)
	x2, y2 := g.centre(to)
	dx, dy := cmp.Compare(x2, x1), cmp.Compare(y2, y1)
	reach, _ := tileShape(max(dx*(x2-x1), dy*(y2-y1)) / unit)
	if dx != 0 && dy != 0 {
		reach = reach * 8 / 5 // a rounded corner is further off than a side
	}
	x, y := (x1+x2)/2-dx*reach, (y1+y2)/2-dy*reach
	return fmt.Sprintf("M%d %dl%d %d", x, y, 2*dx*reach, 2*dy*reach)
}

// confetti celebrates a person's win with marks, and a solved puzzle with stars.
func confetti(b scene.Board) app.UI {
	var pieces []app.UI
	for i := 0; b.Fresh && b.Ending == scene.Won && i < 36; i++ {
		pieces = append(pieces, app.I().Body(mark([...]scene.Mark{scene.X, scene.O}[i%2])))
	}
	for i := 0; b.Fresh && b.Ending == scene.Solved && i < 14; i++ {
		pieces = append(pieces, app.I().Body(icon(scene.IconStar)))
	}
	return div("confetti", pieces...)
}
