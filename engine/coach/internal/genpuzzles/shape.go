package main

import "tictactoe/engine"

// shape returns the same text for positions of a square board that differ only
// by turning it, flipping it or swapping the players.
func shape(game engine.Game) string {
	position, side := game.Position(), game.Rules().Width()
	cells := make([]byte, side*side)
	moves := game.Moves()
	for i, cell := range moves {
		age := len(moves) - i // odd for the opponent's marks
		if game.Rules() != engine.Vanishing {
			age %= 2
		}
		if position.At(cell) != engine.Nobody {
			cells[cell] = byte(2 + age)
		}
	}
	for _, cell := range position.Legal() {
		cells[cell] = 1
	}

	least := string(cells)
	for step := range 8 { // flipping two ways in turn passes through every symmetry
		flipped := make([]byte, len(cells))
		for cell := range cells {
			row, col := cell/side, cell%side
			if step%2 == 0 {
				flipped[col*side+row] = cells[cell]
			} else {
				flipped[row*side+side-1-col] = cells[cell]
			}
		}
		cells, least = flipped, min(least, string(flipped))
	}
	return least
}
