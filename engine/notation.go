package engine

import (
	"strconv"
	"strings"
)

// maxNotation is the longest text that ParseGame looks at, in bytes. No game
// of MaxMoves moves comes near it.
const maxNotation = 10_000

// ParseGame reads a game written as RULES[-o][:CELL.CELL...], such as
// "classic:4.0.8". X starts unless "-o" is given. Letter case and surrounding
// spaces do not matter. It replays the moves, so its [InputError] names the
// first bad move and wraps the reason that [Position.Play] gave.
func ParseGame(text string) (Game, error) {
	text = strings.TrimSpace(text)
	if len(text) > maxNotation {
		return Game{}, &InputError{Fault: TooLong, Limit: maxNotation}
	}
	head, moves, _ := strings.Cut(strings.ToLower(text), ":")
	name, oStarts := strings.CutSuffix(head, "-o")
	rules, err := ParseRules(name)
	if err != nil {
		return Game{}, err
	}
	game := NewGame(rules, X)
	if oStarts {
		game = NewGame(rules, O)
	}
	if moves == "" {
		return game, nil
	}
	for field := range strings.SplitSeq(moves, ".") {
		cell, ok := parseNumber(field)
		if !ok {
			return Game{}, &InputError{Fault: NotACell, Move: game.Len() + 1, Text: excerpt(field)}
		}
		if game.position, err = game.position.Play(cell); err != nil {
			return Game{}, &InputError{Fault: IllegalMove, Move: game.Len() + 1, Cell: cell, Err: err}
		}
		game.moves = append(game.moves, cell)
	}
	return game, nil
}

// String writes the moves played in the notation that [ParseGame] reads.
func (g Game) String() string {
	text := []byte(g.Rules().String())
	if g.First() == O {
		text = append(text, "-o"...)
	}
	separator := byte(':')
	for _, cell := range g.moves[:g.position.plies] {
		text = strconv.AppendInt(append(text, separator), int64(cell), 10)
		separator = '.'
	}
	return string(text)
}

// parseNumber reads plain digits: no sign, no spaces.
func parseNumber(text string) (int, bool) {
	n, err := strconv.ParseUint(text, 10, 31)
	return int(n), err == nil
}

// excerpt returns as much of someone's text as an error shows.
func excerpt(text string) string {
	const most = 24
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
