package tactics

import (
	"math"

	"tictactoe/engine"
	"tictactoe/engine/internal/ultimate/bitboard"
)

func rowsAppeal(position engine.Position, plies int, _ Allowance) []float64 {
	rows, mover := NewRows(position), position.Turn()
	appeal := make([]float64, len(rows.marks))
	for cell := range appeal {
		pull := rows.pull(mover, cell)
		switch {
		case plies > 1:
			appeal[cell] = math.Log(1 + pull + defenceShare*rows.pull(mover.Other(), cell))
		case position.Rules().K() > 3:
			appeal[cell] = math.Log(1 + pull)
		case isBesideLastMove(position, cell):
			appeal[cell] = 1 // with lines of three, even building them is too strong
		}
		if !isNearAction(position, cell, min(plies, 2)) {
			appeal[cell] -= outOfSight
		}
	}
	return appeal
}

// misereAppeal shuns the cells that bring the mover nearer to a line.
func misereAppeal(position engine.Position, _ int, _ Allowance) []float64 {
	rows := NewRows(position)
	appeal := make([]float64, len(rows.marks))
	for cell := range appeal {
		appeal[cell] = -math.Log(1+rows.pull(position.Turn(), cell)) / 2
	}
	return appeal
}

const (
	defenceShare = 0.7 // spoiling a line appeals a little less than making one
	outOfSight   = 100 // more than any pull or whim makes up for
)

// pull adds up the windows that a mark on the cell would bring nearer to a line.
func (r *Rows) pull(player engine.Player, cell int) float64 {
	var sum int32
	for _, i := range r.through[cell] {
		if lacks := r.lacks(r.windows[i], player); lacks != never {
			sum += weightOf(lacks)
		}
	}
	return float64(sum) / float64(weightOf(r.k))
}

func isBesideLastMove(position engine.Position, cell int) bool {
	last, ok := position.Last()
	width := position.Rules().Width()
	rows, cols := cell/width-last/width, cell%width-last%width
	return ok && rows*rows+cols*cols == 1
}

// isNearAction reports whether the cell is within reach of a mark, or of the
// middle of an empty board. A board of up to 4x4 is seen whole.
func isNearAction(position engine.Position, cell, reach int) bool {
	width, height := position.Rules().Width(), position.Rules().Height()
	if max(width, height) <= 4 {
		return true
	}
	for row := max(cell/width-reach, 0); row <= min(cell/width+reach, height-1); row++ {
		for col := max(cell%width-reach, 0); col <= min(cell%width+reach, width-1); col++ {
			if position.At(row*width+col) != engine.Nobody || (position.Plies() == 0 && row == height/2 && col == width/2) {
				return true
			}
		}
	}
	return false
}

// ultimateAppeal looks one ply deeper at a time, and keeps the last look that it finished.
func ultimateAppeal(position engine.Position, plies int, allowance Allowance) []float64 {
	const scale = 8 // makes winning a small board a clear preference
	n := newNested(position)
	var appeal []float64
	for depth := range plies {
		deeper := make([]float64, engine.Ultimate.Cells())
		for _, cell := range n.appendChoices(nil, 0, 0) {
			n.play(cell)
			deeper[cell] = -scale * n.lookAhead(depth, math.Inf(-1), math.Inf(1), &allowance)
			n.undo(cell)
		}
		if depth > 0 && allowance.Nodes < 0 {
			break
		}
		appeal = deeper
	}
	return appeal
}

// lookAhead is alpha-beta search on the balance of the two players' prospects.
func (n *nested) lookAhead(plies int, alpha, beta float64, allowance *Allowance) float64 {
	if plies == 0 || n.Over() || !allowance.spend() {
		return math.Log(n.prospects(n.turn) / n.prospects(n.turn.Other()))
	}
	var buffer [81]int
	for _, cell := range n.appendChoices(buffer[:0], 0, 0) {
		n.play(cell)
		alpha = max(alpha, -n.lookAhead(plies-1, -beta, -alpha, allowance))
		n.undo(cell)
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// prospects is a rough chance of completing each line of boards, summed.
func (n *nested) prospects(player engine.Player) float64 {
	const floor, victory = 0.05, 1000
	chanceByNeeds := [...]float64{1, 0.5, 0.33, 0.27}
	var chance [9]float64
	for board, needs := range n.lacks[player] {
		if needs != never {
			chance[board] = chanceByNeeds[needs]
		}
	}
	sum := floor
	for _, line := range bitboard.Lines {
		product := 1.0
		for ; line != 0; line = line.Rest() {
			product *= chance[line.First()]
		}
		if product == 1 {
			return victory
		}
		sum += product
	}
	return sum
}
