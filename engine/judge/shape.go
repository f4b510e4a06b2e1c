package judge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A shape is what a field of a table, or an item of an array, is on its own.
type shape uint8

const (
	nothing shape = iota
	aMark         // x or o
	aBlank        // one that can be seen
	aZero
	aNumber
	aScrap // one character, which may be another mark
	aRow   // or what resembles one
	aBoard
	aSlip // what resembles a board, and is none
	aVerdict
	aWord
	aList // brackets with boards in them
	shapes
)

// hasBoard reports a board, a slip, or a list with either in it.
func (s shape) hasBoard() bool { return s == aBoard || s == aSlip || s == aList }

func (r *reader) shapeOf(field string) shape {
	if len(field) >= cells && r.isBoard(field) {
		return aBoard
	}
	switch symbol, written := r.cell(field); {
	case symbol == "x" || symbol == "o":
		return aMark
	case symbol == "0", symbol == "" && written == "0.0":
		return aZero
	case symbol == dot && written != "":
		return aBlank
	case written == "":
		return nothing
	case r.isRow(field):
		return aRow
	case r.resembles(field):
		return aSlip
	case parseAnswer(written) != 0:
		return aVerdict
	case isWhole(written):
		return aNumber
	case r.census(start(written)).length == 1:
		return aScrap
	}
	return aWord
}

func (r *reader) isBoard(text string) bool {
	_, fault := r.board(text)
	return fault.Kind == 0
}

// isRow reports a row, or one with a cell too many or too few.
func (r *reader) isRow(text string) bool {
	g := r.row(text)
	return g.fault.Kind == 0 || g.fault.Kind == WrongCount && (g.fault.Count <= side+1 || g.width > 0 && g.width < cells-2) && r.resembles(text)
}

// resembles reports whether text may be a mistyped board, or part of one. It
// gives no verdict: it only decides whether what cannot be read is reported or
// passed over, and leans to the first, since a lost board is worse than a nuisance.
func (r *reader) resembles(text string) bool {
	text, _ = unquote(start(text))
	marks, words := 0, 0
	var short []string
	for _, token := range tokens(text) {
		if isWhole(token) {
			token = strings.TrimSuffix(token, ".0")
		}
		c := r.census(token)
		switch {
		case c.isNearNine() && c.kinds <= side, c.marks > 0 && c.length >= cells-1 && 2*c.foreign < c.length:
			return true // 120010002, xzo.y.xoq
		case c.length > 1 && c.letters > 0 || isWord(token):
			words++
			continue
		case c.marks > 0 && c.foreign == 0:
			marks += c.length
		default:
			marks += c.marks
		}
		if c.length <= 2 {
			short = append(short, token)
		}
	}
	slices.Sort(short)
	all := r.census(strings.ReplaceAll(text, "/", ""))
	return marks >= side || // Ann: x o x
		marks > 0 && (words == 0 && !namesTheGame(text) || strings.Contains(strings.TrimSpace(text), "  ")) || // x ? o, or x   o     open
		all.isNearNine() && all.foreign <= 1 && (all.marks > 0 || words == 0) || // xq  x   o
		len(short) >= cells-1 && len(slices.Compact(short)) <= side+2 // 1,0,-1,0,1,0,0,0,1
}

// resemblesGrid reports whether three rows may be a board, in whatever marks.
func (r *reader) resemblesGrid(rows ...string) bool {
	return r.resembles(strings.Join(rows, "")) || r.resembles(strings.Join(rows, " "))
}

// isRowSized reports three characters, or three places that hold no word.
func (r *reader) isRowSized(text string) bool {
	text, _ = r.unwrap(start(text))
	parts := r.split(text, side)
	if parts == nil {
		if strings.ContainsAny(text, openers+closers+`"`) {
			return false
		}
		if parts = strings.Fields(text); len(parts) < side {
			return !isWord(strings.TrimSpace(text)) && len(parts) > 0 && (r.census(text).length == side || r.census(strings.TrimSpace(text)).length == side)
		}
	}
	return len(parts) == side && !slices.ContainsFunc(parts, func(part string) bool {
		_, written := r.cell(part)
		c := r.census(written)
		return c.length > 2 || c.length == 2 && c.letters > 0 || written == "="
	})
}

// isWord reports text with the case of a name, such as Rob or Bob, unless it starts as a mark does.
func isWord(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second) && first != 'X' && first != 'O'
}

// isWhole reports a whole number, such as 2, -1 or 1.0.
func isWhole(text string) bool {
	return isNumber(strings.TrimSuffix(strings.TrimPrefix(text, "-"), ".0"))
}

func namesTheGame(text string) bool {
	return slices.Contains([]string{"x & o", "x/o", "x v o"}, strings.ToLower(strings.Trim(text, " \t=*")))
}

func tokens(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool {
		return unicode.IsSpace(c) || !unicode.IsLetter(c) && strings.ContainsRune(delimiters+quotes+openers+closers+"/:=<>", c)
	})
}

// A census counts the characters of some text.
type census struct {
	length  int
	marks   int // x and o, or what looks like them
	foreign int // what is no cell
	letters int // the letters among those
	kinds   int // how many different characters there are, up to 4
}

func (c census) isNearNine() bool { return c.length >= cells-1 && c.length <= cells+1 }

func (m *Marks) census(text string) (c census) {
	seen := make([]string, 0, side+1)
	for text != "" {
		symbols, size, ok := m.next(text)
		written := text[:size]
		text = text[size:]
		switch first, _ := utf8.DecodeRuneInString(written); {
		case isInvisible(first):
			continue
		case symbols == "x" || symbols == "o" || first > unicode.MaxASCII && strings.ContainsRune("×✕✖✗✘❌○◯〇⭕хХоОχΧοΟｘＸｏＯ", first):
			c.marks++
		case !ok && unicode.IsLetter(first):
			c.letters++
			fallthrough
		case !ok:
			c.foreign++
		}
		if c.length++; len(seen) < cap(seen) && !slices.Contains(seen, written) {
			seen = append(seen, written)
		}
	}
	c.kinds = len(seen)
	return c
}
