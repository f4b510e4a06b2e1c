package coach

import "tictactoe/engine"

// gameCounts remembers how many games end each way from a 3x3 board's marks.
type gameCounts map[[9]engine.Player][4]int

// after counts the games that go on from a legal move, by their result. It
// counts none on a larger board, nor where marks leave the board: those have
// too many.
func (known gameCounts) after(position engine.Position, cell int) (games [4]int) {
	if rules := position.Rules(); rules.Cells() != 9 || !variantOf(rules).fills {
		return games
	}
	next := position.After(cell)
	if next.IsOver() {
		games[next.Result()] = 1
		return games
	}
	var marks [9]engine.Player
	for cell := range marks {
		marks[cell] = next.At(cell)
	}
	if games, ok := known[marks]; ok {
		return games
	}
	for _, reply := range next.Legal() {
		for result, n := range known.after(next, reply) {
			games[result] += n
		}
	}
	known[marks] = games
	return games
}
