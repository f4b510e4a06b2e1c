package coach_test

// The slow, plain answers that the coach is checked against. They use nothing
// but engine.Position.

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

func abs(n int) int { return max(n, -n) }

func after(position engine.Position, cell int) engine.Position {
	next, _ := position.Play(cell)
	return next
}

func winningCells(position engine.Position) []int {
	return slices.DeleteFunc(position.Legal(), func(cell int) bool {
		return after(position, cell).Result().Winner() != position.Turn()
	})
}

// safeCells returns the moves that lose neither at once nor to the next move.
func safeCells(position engine.Position) []int {
	opponent := position.Turn().Other()
	if rules := position.Rules(); rules.Cells() > 16 && rules != engine.Ultimate {
		threats, wins := pictureOf(position).threats(opponent), winningCells(position)
		return slices.DeleteFunc(position.Legal(), func(cell int) bool {
			return !slices.Contains(wins, cell) && len(threats) > 0 && !slices.Equal(threats, []int{cell})
		})
	}
	return slices.DeleteFunc(position.Legal(), func(cell int) bool { return enginetest.Forces(after(position, cell), opponent, 1) })
}

// alwaysTies reports whether every way of playing on ends in a tie.
func alwaysTies(position engine.Position) bool {
	return position.Result().Winner() == engine.Nobody &&
		!slices.ContainsFunc(position.Legal(), func(cell int) bool { return !alwaysTies(after(position, cell)) })
}

// A win in n plies is worth perfectWin-n, a loss the negative, and a draw 0.
const perfectWin = 100

var perfectMemory = map[engine.Position]map[int]int{}

// perfectValues returns the value of each move of Classic or Misere, by cell.
func perfectValues(position engine.Position) map[int]int {
	if values, ok := perfectMemory[position]; ok {
		return values
	}
	values := map[int]int{}
	for _, cell := range position.Legal() {
		next := after(position, cell)
		value := map[engine.Player]int{position.Turn(): perfectWin, next.Turn(): -perfectWin}[next.Result().Winner()]
		if next.Result() == engine.Playing {
			value = -bestValue(perfectValues(next))
		}
		values[cell] = value - min(max(value, -1), 1)
	}
	perfectMemory[position] = values
	return values
}

func bestValue(values map[int]int) int {
	best := -perfectWin
	for _, value := range values {
		best = max(best, value)
	}
	return best
}

// A picture is just the marks, so that either player can be tried on any cell.
type picture struct {
	rules engine.Rules
	marks []engine.Player
}

func pictureOf(position engine.Position) picture {
	p := picture{rules: position.Rules()}
	for cell := range p.rules.Cells() {
		p.marks = append(p.marks, position.At(cell))
	}
	return p
}

func (p picture) with(cell int, player engine.Player) picture {
	p.marks = slices.Clone(p.marks)
	p.marks[cell] = player
	return p
}

var directions = [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// run returns the longest unbroken run that the player would have through the
// cell, in any of the directions given.
func (p picture) run(player engine.Player, cell int, directions ...[2]int) (longest int) {
	width, height := p.rules.Width(), p.rules.Height()
	for _, d := range directions {
		run := 1
		for _, sign := range []int{1, -1} {
			row, col := cell/width+sign*d[0], cell%width+sign*d[1]
			for ; col >= 0 && col < width && row >= 0 && row < height && p.marks[row*width+col] == player; run++ {
				row, col = row+sign*d[0], col+sign*d[1]
			}
		}
		longest = max(longest, run)
	}
	return longest
}

func (p picture) emptyWhere(test func(cell int) bool) (cells []int) {
	for cell, mark := range p.marks {
		if mark == engine.Nobody && test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// threats returns the cells that would complete a line for the player.
func (p picture) threats(player engine.Player) []int {
	return p.emptyWhere(func(cell int) bool { return p.run(player, cell, directions...) >= p.rules.K() })
}

// forks returns the cells that would give the player two threats.
func (p picture) forks(player engine.Player) []int {
	return p.emptyWhere(func(cell int) bool { return len(p.with(cell, player).threats(player)) > 1 })
}

// count returns how many of the cells hold the player's mark.
func (p picture) count(player engine.Player, cells []int) (n int) {
	for _, cell := range cells {
		if p.marks[cell] == player {
			n++
		}
	}
	return n
}
