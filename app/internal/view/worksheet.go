package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// worksheet is two sheets of paper: the exercises, then their answers.
func worksheet(w scene.Worksheet) app.UI {
	paper := func(title, about text.Msg, draw func(scene.Exercise) app.UI) app.UI {
		return region("paper", heading(title), paragraph("", about), app.Ol().Body(list(w.Exercises, draw)))
	}
	return div("worksheet",
		paper(w.Title, w.Rule, func(e scene.Exercise) app.UI { return item(exercise(e, nil), say(e.Task)) }),
		paper(w.AnswersTitle, w.Title, func(e scene.Exercise) app.UI { return item(exercise(e, e.Answers), say(e.Answer)) }),
	)
}

// exercise draws the position, with a framed mark on each of the answers.
func exercise(e scene.Exercise, answers []int) app.UI {
	g := geometry{e.Picture.Drawing()}
	var marks string
	for _, cell := range answers {
		marks += g.frame(cell) + g.markAt(e.Mark, cell, 18)
	}
	layers := []app.UI{g.gridLayer(), g.markLayer(), g.closedLayer(), path("answer", marks)}
	for cell := range g.Marks {
		if x, y := g.centre(cell); e.Ages[cell] > 0 {
			layers = append(layers, shape("text", "").Attr("x", x+31).Attr("y", y+44).Text(strconv.Itoa(e.Ages[cell])))
		}
	}
	return drawing("picture "+g.sizeClass(), g.cropBox(), layers...)
}
