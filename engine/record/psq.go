package record

import (
	"strconv"
	"strings"

	"tictactoe/engine"
)

// readPSQ reads "piskvorky 15x15, 11:11, 0", then a column, a row and a time for each
// move, counted from 1 at the top left. The players follow, and perhaps "1,standard".
func readPSQ(text string, rules engine.Rules) (Record, error) {
	var b board
	var moves [][2]int
	size, rest, _ := strings.Cut(strings.TrimPrefix(text, "piskvorky"), ",")
	b.width, b.height, _ = strings.Cut(strings.TrimSpace(size), "x")
	hasEnded := false
	for field := range strings.FieldsSeq(rest) {
		parts := strings.Split(field+",", ",")
		column, notColumn := strconv.Atoi(parts[0])
		row, notRow := strconv.Atoi(parts[1])
		switch {
		case notColumn == nil && notRow == nil && hasEnded:
			return Record{}, ErrUnknown // a line among the moves is damaged, or a second game follows
		case notColumn == nil && notRow == nil:
			moves = append(moves, [2]int{column - 1, row - 1})
		case notColumn == nil && parts[1] != "":
			b.ruleSet = parts[0]
		default:
			hasEnded = len(moves) > 0
		}
	}
	rules, err := b.rules(rules)
	game := engine.NewGame(rules, engine.X)
	for i := 0; i < len(moves) && err == nil; i++ {
		game, err = play(game, moves[i][0], moves[i][1])
	}
	return Record{Format: PSQ, Game: game}, err
}
