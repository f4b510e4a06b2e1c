package tactics

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// Rows is a board of k in a row that keeps count of the marks in every window:
// each run of k cells in which a line could be made. A window is open to a
// player while the opponent has no mark in it, and in Gomoku the player none at its ends.
type Rows struct {
	k       int
	turn    engine.Player
	marks   []engine.Player
	windows []window
	through [][]int16 // by cell: the windows that hold it
	beside  [][]int16 // by cell, in Gomoku: the windows that end next to it
	// lacking counts each player's open windows by how many marks they lack.
	lacking [3][engine.MaxSide + 1]int
}

type window struct {
	start, step   uint8
	marks, beside [3]uint8 // by player
}

// NewRows copies the marks of a position of any variant but Ultimate.
func NewRows(position engine.Position) *Rows {
	rules := position.Rules()
	cells := rules.Cells()
	r := &Rows{k: rules.K(), turn: position.Turn(), marks: make([]engine.Player, cells), through: make([][]int16, cells), beside: make([][]int16, cells)}

	most := 4 * r.k // windows through one cell, in the four directions
	room := make([]int16, cells*most)
	for cell := range cells {
		r.through[cell] = room[cell*most:][:0]
	}
	search.EachWindow(rules, r.addWindow)
	if rules == engine.Gomoku {
		r.findEnds()
	}
	for cell := range cells {
		r.Set(cell, position.At(cell))
	}
	return r
}

func (r *Rows) addWindow(start, step int) {
	for i := range r.k {
		cell := start + i*step
		r.through[cell] = append(r.through[cell], int16(len(r.windows)))
	}
	w := window{start: uint8(start), step: uint8(step)}
	r.windows = append(r.windows, w)
	r.tally(w, 1)
}

// findEnds pairs each window with the one a step further, so that each has a cell beside the other.
func (r *Rows) findEnds() {
	for i, w := range r.windows {
		for _, j := range r.through[w.cell(1)] {
			if next := r.windows[j]; next.step == w.step && next.cell(0) == w.cell(1) {
				r.beside[w.cell(0)], r.beside[w.cell(r.k)] = append(r.beside[w.cell(0)], j), append(r.beside[w.cell(r.k)], int16(i))
			}
		}
	}
}

// Set puts the player's mark on the cell, or empties it for Nobody.
func (r *Rows) Set(cell int, player engine.Player) {
	old := r.marks[cell]
	if old == player {
		return
	}
	r.marks[cell] = player
	for _, i := range r.through[cell] {
		w := &r.windows[i]
		r.tally(*w, -1)
		w.marks[old]-- // Nobody's count means nothing
		w.marks[player]++
		r.tally(*w, 1)
	}
	for _, i := range r.beside[cell] {
		w := &r.windows[i]
		r.tally(*w, -1)
		w.beside[old]--
		w.beside[player]++
		r.tally(*w, 1)
	}
}

func (r *Rows) tally(w window, change int) {
	x, o := int(w.marks[engine.X]), int(w.marks[engine.O])
	if o == 0 && w.beside[engine.X] == 0 {
		r.lacking[engine.X][r.k-x] += change
	}
	if x == 0 && w.beside[engine.O] == 0 {
		r.lacking[engine.O][r.k-o] += change
	}
}

// lacks returns how many more marks would make the window the player's line.
func (r *Rows) lacks(w window, player engine.Player) int {
	if w.marks[engine.X+engine.O-player]+w.beside[player] != 0 {
		return never
	}
	return r.k - int(w.marks[player])
}

func (w window) cell(i int) int { return int(w.start) + i*int(w.step) }

func (r *Rows) mover() engine.Player { return r.turn }

func (r *Rows) play(cell int) {
	r.Set(cell, r.turn)
	r.turn = r.turn.Other()
}

func (r *Rows) undo(cell int) {
	r.Set(cell, engine.Nobody)
	r.turn = r.turn.Other()
}

func (r *Rows) needs(player engine.Player) int {
	for lacks, windows := range r.lacking[player][:r.k+1] {
		if windows > 0 {
			return lacks
		}
	}
	return never
}

func (r *Rows) winsAtOnce() bool { return r.lacking[r.turn][1] > 0 }

// appendChoices leaves out the cells of windows that nobody has time to fill.
// Playing one is like passing, which is no better than a mark that matters.
func (r *Rows) appendChoices(cells []int, mine, theirs int) []int {
	opponent := r.turn.Other()
	if r.lacking[opponent][1] > 0 {
		mine, theirs = 0, 1 // only a block will do
	}
	var urgency [engine.MaxSide * engine.MaxSide]int32
	start := len(cells)
	for _, w := range r.windows {
		var weight int32
		if lacks := r.lacks(w, r.turn); lacks <= mine {
			weight += weightOf(lacks)
		}
		if lacks := r.lacks(w, opponent); lacks <= theirs {
			weight += weightOf(lacks)
		}
		for i := 0; weight > 0 && i < r.k; i++ {
			if cell := w.cell(i); r.marks[cell] == engine.Nobody {
				if urgency[cell] == 0 {
					cells = append(cells, cell)
				}
				urgency[cell] += weight
			}
		}
	}
	slices.SortFunc(cells[start:], func(a, b int) int { return int(urgency[b] - urgency[a]) })
	return cells
}

// weightOf says how much an open window matters: four times as much for each
// mark that it gains near the end.
func weightOf(lacks int) int32 {
	const horizon = 6
	if lacks > horizon {
		return 1
	}
	return 1 << (2 * (horizon - lacks))
}
