package engine

import (
	"strconv"
	"strings"
)

// maxNotation is the longest text that ParseGame looks at, in bytes. No game
// of MaxMoves moves comes near it.
const maxNotation = 10_000

// ParseGame reads a game written as RULES[-o][:CELL.CELL...], such as
// "classic:4.0.8". X starts unless "-o" is given. A cell may also be a column's
// letter and a row's number from the top, which need no dots between them:
// "15x15k5:h8i9". Letter case and surrounding spaces do not matter. It replays
// the moves, so its [InputError] names the first bad move and wraps the reason
// that [Position.Play] gave.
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
		for more := true; more; more = field != "" {
			var move string
			move, field = cutMove(field)
			cell, err := rules.parseCell(move, game.Len()+1)
			if err != nil {
				return Game{}, err
			}
			if game.position, err = game.position.Play(cell); err != nil {
				return Game{}, &InputError{Fault: IllegalMove, Move: game.Len() + 1, Cell: cell, Err: err}
			}
			game.moves = append(game.moves, cell)
		}
	}
	return game, nil
}

// cutMove takes "h8" off the front of "h8i9". Anything else is one move, or none.
func cutMove(text string) (move, rest string) {
	if startsWithLetter(text) {
		if rest = strings.TrimLeft(text[1:], "0123456789"); len(rest) < len(text)-1 && startsWithLetter(rest) {
			return text[:len(text)-len(rest)], rest
		}
	}
	return text, ""
}

func startsWithLetter(text string) bool { return text != "" && 'a' <= text[0] && text[0] <= 'z' }

// parseCell reads a cell's number or its coordinates, as that move of a game.
func (r Rules) parseCell(text string, move int) (int, error) {
	if cell, ok := parseNumber(text); ok {
		return cell, nil
	}
	fault := &InputError{Fault: NotACell, Move: move, Text: excerpt(text)}
	if !startsWithLetter(text) {
		return 0, fault
	}
	col := int(text[0] - 'a')
	row, ok := parseNumber(text[1:])
	if !ok {
		return 0, fault
	}
	if col >= r.Width() || row < 1 || row > r.Height() {
		fault.Err = ErrOutOfRange
		return 0, fault
	}
	return (row-1)*r.Width() + col, nil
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
