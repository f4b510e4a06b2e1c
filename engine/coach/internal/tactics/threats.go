package tactics

import (
	"slices"

	"tictactoe/engine"
)

// Threats are the lines that a player would complete with one more mark.
type Threats struct {
	Lines [][]int // one for each of Cells
	Cells []int   // where that mark would go
}

// Threats returns the player's threats. A cell that completes several lines is
// listed once, since one mark blocks them all.
func (r *Rows) Threats(player engine.Player) Threats {
	var threats Threats
	if r.lacking[player][1] == 0 {
		return threats
	}
	for _, w := range r.windows {
		if r.lacks(w, player) != 1 {
			continue
		}
		if gap := r.gaps(w)[0]; !slices.Contains(threats.Cells, gap) {
			threats.Lines, threats.Cells = append(threats.Lines, r.line(w)), append(threats.Cells, gap)
		}
	}
	return threats
}

// ThreatsAfter returns the threats that the player would have with a mark on
// the cell, which is empty.
func (r *Rows) ThreatsAfter(player engine.Player, cell int) Threats {
	r.Set(cell, player)
	defer r.Set(cell, engine.Nobody)
	return r.Threats(player)
}

// Forks returns the cells that would give two threats to a player who has none.
func (r *Rows) Forks(player engine.Player) []int {
	var cells []int
	for cell, mark := range r.marks {
		if mark == engine.Nobody && r.forks(player, cell, anyStep) {
			cells = append(cells, cell)
		}
	}
	return cells
}

const anyStep = 0

// forks reports whether a mark on the cell would make two threats through it,
// along windows of that step.
func (r *Rows) forks(player engine.Player, cell int, step uint8) bool {
	first := -1
	for _, i := range r.through[cell] {
		w := r.windows[i]
		if r.lacks(w, player) != 2 || (step != anyStep && step != w.step) {
			continue
		}
		gaps := r.gaps(w)
		other := gaps[0] + gaps[1] - cell
		if first >= 0 && other != first {
			return true
		}
		first = other
	}
	return false
}

// Attacks returns the lines, one for each direction, that a mark on the empty
// cell would make dangerous: threats, and open lines that one more mark turns
// into two threats, as it would not have before. In five in a row those are
// fours and open threes.
func (r *Rows) Attacks(player engine.Player, cell int) [][]int {
	opens := func(gap int, step uint8) bool {
		already := r.forks(player, gap, step)
		r.Set(cell, player)
		defer r.Set(cell, engine.Nobody)
		return !already && r.forks(player, gap, step)
	}
	var lines [][]int
	var steps []uint8
	for lacks := 2; lacks <= 3; lacks++ {
		for _, i := range r.through[cell] {
			w := r.windows[i]
			if r.lacks(w, player) != lacks || slices.Contains(steps, w.step) {
				continue
			}
			if lacks == 2 || slices.ContainsFunc(r.gaps(w), func(gap int) bool { return gap != cell && opens(gap, w.step) }) {
				lines, steps = append(lines, r.line(w)), append(steps, w.step)
			}
		}
	}
	return lines
}

// IsDead reports whether the board will fill up before anyone can make a line,
// however both play.
func (r *Rows) IsDead() bool {
	empty := 0
	for _, mark := range r.marks {
		if mark == engine.Nobody {
			empty++
		}
	}
	return r.needs(r.turn) > (empty+1)/2 && r.needs(r.turn.Other()) > empty/2
}

// Fullest returns the window through the cell that is open to the player and
// has most of their marks, with how many. It is nil if none has any.
func (r *Rows) Fullest(player engine.Player, cell int) (line []int, marks int) {
	for _, i := range r.through[cell] {
		if w := r.windows[i]; r.k-r.lacks(w, player) > marks {
			line, marks = r.line(w), int(w.marks[player])
		}
	}
	return line, marks
}

func (r *Rows) line(w window) []int {
	cells := make([]int, r.k)
	for i := range cells {
		cells[i] = w.cell(i)
	}
	return cells
}

func (r *Rows) gaps(w window) []int {
	return slices.DeleteFunc(r.line(w), func(cell int) bool { return r.marks[cell] != engine.Nobody })
}
