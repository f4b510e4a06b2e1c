package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// shapeLayer draws what the coach is talking about.
func (g geometry) shapeLayer(shapes scene.Shapes) app.UI {
	group := func(class string, lines [][]int, cells []int) app.UI {
		var strokes, frames string
		for _, line := range lines {
			strokes += g.stroke(line, 20)
		}
		for _, cell := range cells {
			frames += g.frame(cell)
		}
		return shape("g", class).Body(path("lines", strokes), path("dashes", strokes), path("frames", frames))
	}
	return shape("g", "").Body(group("reason danger", shapes.Dangers, shapes.Traps), group("reason", shapes.Lines, shapes.Frames))
}

// labelLayer writes over the cells. The stylesheet moves each label to its corner.
func (g geometry) labelLayer(labels []scene.Label) app.UI {
	return shape("g", "labels").Body(each(labels, func(_ int, label scene.Label) app.UI {
		x, y := g.centre(label.Cell)
		return shape("g", label.Look).Body(
			path("", circle(x, y, 1)),
			shape("text", "").Attr("x", x).Attr("y", y).Text(label.Text),
		)
	}))
}
