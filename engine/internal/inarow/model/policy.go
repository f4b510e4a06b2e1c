package model

import "tictactoe/engine/internal/inarow/board"

// A Policy guesses how good moves are, without playing them.
type Policy struct {
	patterns       [1 << 12]patternUrges
	clash          [256]int16
	last, previous [256]int16 // by the step from that move
}

// Mood says which policy suits the position, by who is closer to attacking.
func Mood(b *board.Board) int {
	mine, theirs := b.Threats[b.Turn&1], b.Threats[^b.Turn&1]
	switch {
	case theirs&board.DoubleFours != 0:
		return 0
	case theirs&board.DoubleThrees != 0:
		return 1
	case theirs&board.OpenThrees > mine&board.OpenThrees:
		return 2
	}
	return 3
}

type patternUrges struct {
	attack, defence int16
	row, column     uint8 // in clash, as the mover's pattern and as the opponent's
}

// Urge rates a move by the patterns that the mover and the opponent would make
// on its cell, and by the steps to it from the last move and the one before.
func (p *Policy) Urge(mine, theirs board.Pattern, fromLast, fromPrevious board.Cell) int {
	a, d := &p.patterns[mine&0xfff], &p.patterns[theirs&0xfff]
	return int(a.attack) + int(d.defence) + int(p.clash[a.row|d.column]) + int(p.last[fromLast]) + int(p.previous[fromPrevious])
}
