// Package record reads a game as other people write it, and writes one for their
// programs. It reads strictly: text that has two readings is refused.
package record

import (
	"errors"
	"strings"

	"tictactoe/engine"
)

// MaxBytes is the length of the longest text that is read.
const MaxBytes = 100_000

// A Format is a way of writing a game.
type Format int

// The formats.
const (
	Notation    Format = iota // as [engine.ParseGame] reads it
	Link                      // to a copy of this game, perhaps within a message
	Cells                     // 4 0 8
	Coordinates               // h8 i9, or 1. h8 i9
	Gomocalc                  // a link to gomocalc.com, whose board has row 1 at the bottom
	SGF
	PSQ // Gomocup's
)

// A Record is a game that has been read.
type Record struct {
	Format     Format
	Game       engine.Game
	Variations []engine.Game // each from the first move on
}

// The reasons to refuse a text, besides an [engine.InputError] and a [TooSmall].
var (
	ErrTooLong   = errors.New("the text is longer than 100,000 bytes")
	ErrUnknown   = errors.New("the text is not one whole game in a known format")
	ErrAmbiguous = errors.New("the numbers could be cells, move numbers, or rows and columns: write the moves as coordinates such as h8, or as RULES:CELL.CELL")
	ErrOtherGame = errors.New("the record is of another game, such as Go or Renju")
	ErrSetUp     = errors.New("the record has stones that were set up, a pass, or a move out of turn")
)

// TooSmall refuses moves that lie off the board, but make a game under other rules.
type TooSmall struct{ Fits engine.Rules }

func (e TooSmall) Error() string {
	return "the moves do not fit this board, but make a game of " + e.Fits.String()
}

// Read reads one game. The rules are for a record that does not say. A [Link] is
// named as one even when it holds no game.
func Read(text string, rules engine.Rules) (Record, error) {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF"))
	lower := strings.ToLower(text)
	site, fragment, isLink := strings.Cut(strings.NewReplacer("%2f", "/", "%3a", ":").Replace(lower), "#/")
	switch {
	case len(text) > MaxBytes:
		return Record{}, ErrTooLong
	case strings.HasPrefix(text, "(") && strings.HasPrefix(strings.TrimSpace(text[1:]), ";"):
		return readSGF(text, rules)
	case strings.HasPrefix(lower, "piskvorky"):
		return readPSQ(lower, rules)
	case isLink:
		return readLink(site, fragment, rules)
	}
	if game, err := engine.ParseGame(text); err == nil {
		return Record{Game: game}, nil
	}
	if head, moves, hasRules := strings.Cut(lower, ":"); hasRules {
		return readMoves(strings.TrimSpace(head), moves)
	}
	record, err := readMoves(rules.String(), lower)
	for _, other := range [...]engine.Rules{engine.Ultimate, engine.FiveInARow} {
		if _, fault := readMoves(other.String(), lower); errors.Is(err, engine.ErrOutOfRange) && fault == nil {
			return record, TooSmall{other}
		}
	}
	return record, err
}

func readLink(site, fragment string, rules engine.Rules) (Record, error) {
	fragment, _, _ = strings.Cut(strings.Fields(fragment + " ?")[0], "?")
	format := Link
	if !strings.Contains(site, "gomocalc.com") {
		_, fragment, _ = strings.Cut(fragment, "/")
	} else if format = Gomocalc; rules == engine.Gomoku {
		fragment = "gomoku:" + fragment
	} else {
		fragment = "15x15k5:" + fragment
	}
	game, err := engine.ParseGame(strings.TrimRight(fragment, ".,!)"))
	if fragment == "" {
		err = ErrUnknown
	}
	return Record{Format: format, Game: game}, err
}

// A board is what a file of five in a row says of its own.
type board struct {
	width, height string
	ruleSet       string // by Gomocup's number or by name
}

// rules returns the board's, which are those given where it says no different.
func (b board) rules(given engine.Rules) (engine.Rules, error) {
	rules, err := engine.ParseRules(b.width + "x" + b.height + "k5")
	switch name := strings.ToLower(b.ruleSet); {
	case err != nil, name == "0", strings.HasPrefix(name, "free"):
	case name == "" || name == "gomoku":
		if rules == engine.FiveInARow && given == engine.Gomoku {
			return given, nil
		}
	case rules == engine.FiveInARow && (name == "1" || strings.HasPrefix(name, "standard")):
		return engine.Gomoku, nil
	default:
		err = ErrOtherGame
	}
	return rules, err
}

// play adds a move at a column and a row from the top, both counted from 0.
func play(game engine.Game, column, row int) (engine.Game, error) {
	rules, cell := game.Rules(), -1
	if column >= 0 && column < rules.Width() {
		cell = row*rules.Width() + column
	}
	next, err := game.Play(cell)
	if err != nil {
		return game, &engine.InputError{Fault: engine.IllegalMove, Move: game.Len() + 1, Cell: cell, Err: err}
	}
	return next, nil
}
