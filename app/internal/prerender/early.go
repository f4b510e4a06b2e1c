package prerender

import (
	"bytes"
	"fmt"
	"regexp"

	"tictactoe/engine"
)

// examples holds a game for each status line that classic can show.
var examples = [][]int{{}, {0}, {0, 3, 1, 4, 2}, {0, 3, 1, 4, 8, 5}, {0, 1, 2, 4, 3, 5, 7, 6, 8}}

const cells = 9

// early returns a template with all that web/static/boot/early.js needs to draw
// a game of classic without knowing its rules: each status line, each cell with
// each mark, and a table of which status goes with which board.
func early() string {
	var parts string
	statusOf := map[string]byte{}
	for i, moves := range examples {
		position := play(moves)
		statusOf[stageOf(position)] = '0' + byte(i)
		parts += fmt.Sprintf(`<div data-turn="%s">%s</div>`, turnOf(position), element(screen(moves...), "p", `role="status"`))
	}
	for cell := range cells {
		// A further move keeps the cell from being the last one played.
		next, other := (cell+1)%cells, (cell+2)%cells
		for _, moves := range [][]int{{cell, next}, {next, cell, other}} {
			parts += element(screen(moves...), "button", fmt.Sprintf(`data-cell="%d"`, cell))
		}
	}
	return fmt.Sprintf(`<template id="early" data-statuses="%s">%s</template>`, statuses(statusOf), parts)
}

// stageOf names what decides the status line.
func stageOf(p engine.Position) string { return p.Result().String() + turnOf(p) }

// turnOf is empty once the game is over.
func turnOf(p engine.Position) string {
	if p.IsOver() {
		return ""
	}
	return p.Turn().String()
}

// statuses has a character for each board, at the board's number in base 3:
// cell 0 is the lowest digit, X is 1 and O is 2. No game reaches a "-".
func statuses(statusOf map[string]byte) []byte {
	weights := []int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}
	table := bytes.Repeat([]byte("-"), 3*weights[cells-1])
	var visit func(p engine.Position, number int)
	visit = func(p engine.Position, number int) {
		if table[number] != '-' {
			return
		}
		table[number] = statusOf[stageOf(p)]
		for _, cell := range p.Legal() {
			visit(p.After(cell), number+int(p.Turn())*weights[cell])
		}
	}
	visit(play(nil), 0)
	return table
}

func play(moves []int) engine.Position {
	var game engine.Game
	for _, cell := range moves {
		game, _ = game.Play(cell) // The examples are legal.
	}
	return game.Position()
}

// element returns the first element with that tag and attribute.
func element(html, tag, attribute string) string {
	return regexp.MustCompile(`<` + tag + ` [^>]*` + attribute + `.*?</` + tag + `>`).FindString(html)
}
