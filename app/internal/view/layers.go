package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A board is drawn in layers: the grid, then the marks, then what goes over
// them. The playing board and the small pictures share the first and the last.

// gridLayer draws the lines, and in Ultimate lights up the boards open to play.
func gridLayer(p engine.Position) app.UI {
	g := geometry{p.Rules()}
	required, isRequired := p.RequiredBoard()
	var open string
	if p.Rules() == engine.Ultimate && p.Result() == engine.Playing {
		for board := range 9 {
			if p.BoardResult(board) == engine.Playing && (!isRequired || board == required) {
				open += g.smallBoard(board)
			}
		}
	}
	thin, thick := g.gridLines()
	return shape("g", "").Body(path("open", open).Class(when(isRequired, "required")), path("thin", thin), path("thick", thick))
}

// closedBoards covers each of Ultimate's finished boards with its result.
func closedBoards(p engine.Position) app.UI {
	g := geometry{p.Rules()}
	var veil string
	var marks [3]string // by winner
	for board := range 9 {
		result := p.BoardResult(board)
		if result == engine.Playing {
			continue
		}
		veil += g.smallBoard(board)
		if centre := engine.JoinCell(board, 4); result == engine.Tie {
			marks[engine.Nobody] += g.stroke([]int{centre - 1, centre + 1}, -20)
		} else {
			marks[result.Winner()] += g.markAt(result.Winner(), centre, 92)
		}
	}
	return shape("g", "closed").Body(path("veil", veil), path("drawn", marks[engine.Nobody]), path("x", marks[engine.X]), path("o", marks[engine.O]))
}

// destinations outlines every open board of Ultimate, invisibly. The stylesheet
// shows the one that the cell under the pointer or the focus would send to.
func destinations(p engine.Position) app.UI {
	var outlines []app.UI
	if p.Rules() == engine.Ultimate {
		for board := range 9 {
			isOpen := p.BoardResult(board) == engine.Playing
			outlines = append(outlines, path("to-"+strconv.Itoa(board), when(isOpen, geometry{p.Rules()}.smallBoard(board))))
		}
	}
	return shape("g", "destinations").Body(outlines...)
}

// strikeLayer strikes the winning lines through.
func strikeLayer(rules engine.Rules, lines [][]int) app.UI {
	overshoot := 36
	if rules == engine.Ultimate {
		overshoot += unit // the lines run through whole small boards
	}
	return shape("g", "strike").Body(each(lines, func(_ int, line []int) app.UI {
		return path("", geometry{rules}.stroke(line, overshoot)).Attr("pathLength", 1)
	}))
}

// reasonLayer draws what the coach is talking about.
func reasonLayer(rules engine.Rules, reason *coach.Reason) app.UI {
	if reason == nil {
		reason = &coach.Reason{}
	}
	g := geometry{rules}
	var lines, frames string
	for _, line := range reason.Lines {
		lines += g.stroke(line, 20)
	}
	for _, cell := range reason.Cells {
		frames += g.frame(cell)
	}
	return shape("g", "reason").Body(path("lines", lines), path("frames", frames))
}

// markLayer draws every mark at once, for a picture.
func markLayer(rules engine.Rules, at func(cell int) engine.Player, fades func(cell int) bool) app.UI {
	var solid, fading [3]string // by player
	for cell := range rules.Cells() {
		if player := at(cell); player != engine.Nobody && fades(cell) {
			fading[player] += geometry{rules}.markAt(player, cell, 25)
		} else if player != engine.Nobody {
			solid[player] += geometry{rules}.markAt(player, cell, 25)
		}
	}
	return shape("g", "marks").Body(
		path("x", solid[engine.X]), path("o", solid[engine.O]),
		path("x fading", fading[engine.X]), path("o fading", fading[engine.O]),
	)
}

// fades reports whether the cell's mark is the next of its player's to vanish.
func fades(p engine.Position, cell int) bool {
	fading, ok := p.Fading(p.At(cell))
	return ok && fading == cell && p.Result() == engine.Playing
}

// sizeClass says how crowded a board is, which sets the weight of its lines and labels.
func sizeClass(rules engine.Rules) string {
	switch side := max(rules.Width(), rules.Height()); {
	case side <= 4:
		return "small"
	case side <= 6:
		return "medium"
	}
	return "large"
}

// A picture is a small drawing of a game.
type picture struct {
	app.Compo
	Game string
}

func (p *picture) Render() app.UI {
	game, _ := engine.ParseGame(p.Game) // the notation is our own
	position, rules := game.Position(), game.Rules()
	return drawing("picture "+sizeClass(rules), geometry{rules}.viewBox(),
		gridLayer(position),
		markLayer(rules, position.At, func(cell int) bool { return fades(position, cell) }),
		closedBoards(position),
		strikeLayer(rules, position.Lines()),
	)
}
