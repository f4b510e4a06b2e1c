package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tictactoe/engine"
)

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`.,;)"`, r) }

// readMoves reads a list of moves in lower case, for a game that starts as head says.
func readMoves(head, text string) (Record, error) {
	start, err := engine.ParseGame(head)
	fields := strings.FieldsFunc(text, isSeparator)
	format := Coordinates
	switch {
	case err != nil:
	case len(fields) == 0:
		err = ErrUnknown
	case strings.ContainsFunc(text, unicode.IsLetter):
		fields, err = withoutNumbers(fields)
	default:
		format, err = Cells, checkCells(text, fields, start.Rules())
	}
	if err != nil {
		return Record{}, err
	}
	game, err := engine.ParseGame(head + ":" + strings.Join(fields, "."))
	return Record{Format: format, Game: game}, err
}

// withoutNumbers leaves the coordinates. A number must count the move or the
// round that follows it, so one that is a cell is not passed over.
func withoutNumbers(fields []string) (moves []string, err error) {
	if slices.Contains([]string{"1-0", "0-1", "1/2-1/2", "*"}, fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	for i, field := range fields {
		number, notNumber := strconv.Atoi(field)
		counts := number == len(moves)+1 || 2*number == len(moves)+2
		if notNumber != nil {
			moves = append(moves, strings.TrimRight(field, "#+!?"))
		} else if !counts || i == len(fields)-1 || !strings.ContainsFunc(fields[i+1], unicode.IsLetter) {
			return nil, ErrAmbiguous
		}
	}
	return moves, nil
}

// checkCells refuses numbers that may be something else than a cell each. With
// only dots between them they are as in the notation.
func checkCells(text string, fields []string, rules engine.Rules) error {
	gaps := slices.Compact(strings.FieldsFunc(strings.TrimFunc(text, isSeparator), unicode.IsDigit))
	inPairs := len(fields)%2 == 0 && !slices.Equal(gaps, []string{"."})
	mayBeNumbered, mayBePlaces := inPairs, inPairs
	for i, field := range fields {
		number, _ := strconv.Atoi(field)
		mayBeNumbered = mayBeNumbered && (i%2 == 1 || number == i/2+1)
		mayBePlaces = mayBePlaces && number <= max(rules.Width(), rules.Height())
	}
	if len(gaps) > 1 || mayBeNumbered || mayBePlaces {
		return ErrAmbiguous
	}
	return nil
}

// Moves writes a game's moves as coordinates. On 15x15 they are bare, as programs
// for five in a row take them, where whoever starts is Black. Other games need their rules in front.
func Moves(game engine.Game) string {
	text, width := "", game.Rules().Width()
	if rules := game.Rules(); rules != engine.FiveInARow && rules != engine.Gomoku {
		text = game.Seek(0).String() + ":"
	}
	for _, cell := range game.Moves() {
		text += string(rune('a'+cell%width)) + strconv.Itoa(cell/width+1)
	}
	return text
}
