// Package tactics looks a few moves ahead, the way a person does: which lines
// are nearly made, which moves catch the eye, and who wins by force within a
// given number of moves.
//
// It shares only the rules with the searches that play the top level. So the
// weaker levels stay as they are when those improve, and a puzzle's answer never
// depends on the speed of the machine.
package tactics

import (
	"time"

	"tictactoe/engine"
)

// A board is a position that can be played on and taken back quickly.
type board interface {
	mover() engine.Player
	play(cell int)
	undo(cell int)
	// needs returns how many more moves the player needs to win, at the least.
	// It is 0 only once the player has won.
	needs(player engine.Player) int
	winsAtOnce() bool
	// appendChoices adds the moves that can matter when the mover has that many
	// moves left and the opponent that many, the likeliest first.
	appendChoices(cells []int, mine, theirs int) []int
}

// never is what a player needs who can no longer win.
const never = 1000

// An Allowance bounds the work of looking ahead.
type Allowance struct {
	Nodes    int
	Deadline time.Time // the zero time means none
}

// spend counts one node, and reports whether there was one to spend.
func (a *Allowance) spend() bool {
	const nodesPerClockReading = 64
	a.Nodes--
	if a.Nodes%nodesPerClockReading == 0 && !a.Deadline.IsZero() && time.Now().After(a.Deadline) {
		a.Nodes = -1
	}
	return a.Nodes >= 0
}

// A Prover finds forced wins of a given length in Ultimate and k in a row. It
// tries every move that can matter, so its "no" is as sure as its "yes" until it
// is [Prover.Exhausted]. From then on it sees only one move ahead.
type Prover struct {
	board     board
	allowance Allowance
	stack     []int // the choices of every position on the current path
}

// Exhausted reports whether the allowance ran out.
func (p *Prover) Exhausted() bool { return p.allowance.Nodes < 0 }

// Wins reports whether playing the cell wins within that many of the mover's
// moves, counting this one, whatever the opponent does.
func (p *Prover) Wins(cell, moves int) bool {
	mover := p.board.mover()
	if p.board.needs(mover) > moves {
		return false
	}
	p.board.play(cell)
	defer p.board.undo(cell)
	return p.board.needs(mover) == 0 || p.isLost(moves-1)
}

// Loses reports whether playing the cell lets the opponent force a win within
// that many of their moves.
func (p *Prover) Loses(cell, moves int) bool {
	mover := p.board.mover()
	p.board.play(cell)
	defer p.board.undo(cell)
	return p.board.needs(mover) > 0 && p.isWon(moves)
}

// isWon reports whether the mover can force a win within that many moves.
func (p *Prover) isWon(moves int) bool {
	switch {
	case p.board.needs(p.board.mover()) > moves:
		return false
	case p.board.winsAtOnce():
		return true
	case moves == 1 || !p.allowance.spend():
		return false
	}
	return p.anyChoice(moves, moves-1, func() bool { return p.isLost(moves - 1) })
}

// isLost reports whether the opponent can force a win within that many moves.
func (p *Prover) isLost(moves int) bool {
	if p.board.needs(p.board.mover().Other()) > moves || p.board.winsAtOnce() || !p.allowance.spend() {
		return false
	}
	return !p.anyChoice(moves, moves, func() bool { return !p.isWon(moves) })
}

// anyChoice reports whether some move leads to a position that passes the test.
func (p *Prover) anyChoice(mine, theirs int, test func() bool) (found bool) {
	start := len(p.stack)
	p.stack = p.board.appendChoices(p.stack, mine, theirs)
	for i := start; i < len(p.stack) && !found; i++ {
		cell := p.stack[i]
		p.board.play(cell)
		found = test()
		p.board.undo(cell)
	}
	p.stack = p.stack[:start]
	return found
}
