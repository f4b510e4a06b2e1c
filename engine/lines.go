package engine

// A direction is one step along a line, in rows and columns. Stepping by rows
// and columns, not by cell numbers, keeps lines from wrapping round the edge.
type direction struct{ rows, cols int }

var (
	across    = direction{0, 1}
	down      = direction{1, 0}
	downRight = direction{1, 1}
	downLeft  = direction{1, -1}
)

// hasLine tries every cell as the start of a line in one direction.
func (g *Grid) hasLine(player Player, d direction) bool {
	for start, mark := range g.cells[:g.rules.Cells()] {
		if mark == player && g.startsLine(player, start, d) {
			return true
		}
	}
	return false
}

// startsLine reports whether a run of the player's marks begins at start, and is
// long enough to be a line. In Gomoku it must not be any longer.
func (g *Grid) startsLine(player Player, start int, d direction) bool {
	width, length := g.rules.Width(), g.countMarks(player, start, d)
	isLine := length == g.rules.K() || length > g.rules.K() && g.rules != Gomoku
	return isLine && !g.holds(player, start/width-d.rows, start%width-d.cols)
}

// countMarks steps from start for as long as the cells hold the player's marks,
// and returns how many do.
func (g *Grid) countMarks(player Player, start int, d direction) int {
	width := g.rules.Width()
	length := 0
	for row, col := start/width, start%width; g.holds(player, row, col); row, col = row+d.rows, col+d.cols {
		length++
	}
	return length
}

// holds reports whether the cell is on the grid and has the player's mark.
func (g *Grid) holds(player Player, row, col int) bool {
	width := g.rules.Width()
	return player != Nobody && col >= 0 && col < width && g.At(row*width+col) == player
}

// Lines returns the player's lines, each as its cells from one end to the
// other. More marks side by side than a line needs make one line, if any.
func (g *Grid) Lines(player Player) [][]int {
	width := g.rules.Width()
	var lines [][]int
	for _, d := range [...]direction{across, down, downRight, downLeft} {
		for start := range g.rules.Cells() {
			if !g.startsLine(player, start, d) {
				continue
			}
			line := make([]int, g.countMarks(player, start, d))
			for i := range line {
				line[i] = start + i*(d.rows*width+d.cols)
			}
			lines = append(lines, line)
		}
	}
	return lines
}
