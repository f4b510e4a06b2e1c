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
		if mark == player && g.countMarks(player, start, d) >= g.rules.K() {
			return true
		}
	}
	return false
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
// other. More marks side by side than a line needs still make one line.
func (g *Grid) Lines(player Player) [][]int {
	width := g.rules.Width()
	var lines [][]int
	for _, d := range [...]direction{across, down, downRight, downLeft} {
		for start := range g.rules.Cells() {
			length := g.countMarks(player, start, d)
			if length < g.rules.K() || g.holds(player, start/width-d.rows, start%width-d.cols) {
				continue // too short, or it starts inside a line already found
			}
			line := make([]int, length)
			for i := range line {
				line[i] = start + i*(d.rows*width+d.cols)
			}
			lines = append(lines, line)
		}
	}
	return lines
}
