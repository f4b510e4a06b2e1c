package engine

import (
	"fmt"
	"strings"
)

// The limits on a board's width and height.
const (
	MinSide = 3
	MaxSide = 15
)

// MaxMoves is the length of the longest game. Its last move ends it as a tie.
const MaxMoves = 2000

// Rules name a variant and its board. They can be compared with ==, and the
// zero value is [Classic].
type Rules struct {
	variant          variant
	width, height, k uint8 // zero stands for 3
}

type variant uint8

const (
	classic variant = iota
	misere
	vanishing
	ultimate
	gomoku
	inARow // stays last, as it has no name
)

// The named variants. [InARow] makes the others.
var (
	// Classic is three in a row on 3x3.
	Classic = Rules{variant: classic}
	// Misere is Classic in which whoever completes a line loses.
	Misere = Rules{variant: misere}
	// Vanishing is Classic in which a player's fourth mark removes their
	// oldest. The third time that a position stands is a tie.
	Vanishing = Rules{variant: vanishing}
	// Ultimate is nine small boards, three of which in a line win. The square
	// played names the board on which the opponent must answer.
	Ultimate = Rules{variant: ultimate, width: 9, height: 9}
	// Gomoku is five in a row on 15x15, in which six or more are no line.
	Gomoku = Rules{variant: gomoku, width: 15, height: 15, k: 5}
	// FiveInARow is freestyle gomoku: 15x15k5.
	FiveInARow = Rules{variant: inARow, width: 15, height: 15, k: 5}
)

// named lists the variants that the notation calls by a name, not by a size.
var named = [...]struct {
	name  string
	rules Rules
}{
	classic:   {"classic", Classic},
	misere:    {"misere", Misere},
	vanishing: {"vanishing", Vanishing},
	ultimate:  {"ultimate", Ultimate},
	gomoku:    {"gomoku", Gomoku},
}

// Variants returns the rules that have a name, [Classic] first.
func Variants() []Rules {
	var all []Rules
	for _, v := range named {
		all = append(all, v.rules)
	}
	return all
}

// InARow returns the rules for k or more in a row on a board of that size.
func InARow(width, height, k int) (Rules, error) {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return Rules{}, &InputError{Fault: BadSize, Width: width, Height: height, K: k}
	}
	if k < MinSide || k > max(width, height) {
		return Rules{}, &InputError{Fault: BadK, Width: width, Height: height, K: k}
	}
	return Rules{variant: inARow, width: uint8(width), height: uint8(height), k: uint8(k)}, nil
}

// ParseRules reads a variant's name, such as "misere" or "4x4k4". Letter case
// and surrounding spaces do not matter.
func ParseRules(name string) (Rules, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	for _, v := range named {
		if name == v.name {
			return v.rules, nil
		}
	}
	w, rest, _ := strings.Cut(name, "x")
	h, k, _ := strings.Cut(rest, "k")
	width, okWidth := parseNumber(w)
	height, okHeight := parseNumber(h)
	length, okLength := parseNumber(k)
	if !okWidth || !okHeight || !okLength {
		return Rules{}, &InputError{Fault: UnknownRules, Text: excerpt(name)}
	}
	return InARow(width, height, length)
}

// String returns the name that [ParseRules] reads.
func (r Rules) String() string {
	if r.variant == inARow {
		return fmt.Sprintf("%dx%dk%d", r.width, r.height, r.k)
	}
	return named[r.variant].name
}

// Width returns the number of columns.
func (r Rules) Width() int { return max(int(r.width), MinSide) }

// Height returns the number of rows.
func (r Rules) Height() int { return max(int(r.height), MinSide) }

// K returns how many marks in a row make a line.
func (r Rules) K() int { return max(int(r.k), MinSide) }

// Cells returns the number of cells.
func (r Rules) Cells() int { return r.Width() * r.Height() }
