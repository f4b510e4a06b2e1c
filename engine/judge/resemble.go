package judge

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Nothing in this file reads a board. It only decides whether what could not be
// read is reported or passed over, and it leans to the first: a title reported
// is a nuisance, but a board passed over is a wrong answer.

// A census counts the characters of some text.
type census struct {
	length  int
	marks   int // x and o, or what looks like them
	foreign int // what is no cell
	letters int // the letters among those
	kinds   int // how many different characters there are, up to 8
}

func (m *Marks) count(text string) (c census) {
	var buffer [8]string
	seen := buffer[:0]
	for text != "" {
		symbols, size, ok := m.next(text)
		r, _ := utf8.DecodeRuneInString(text)
		switch {
		case symbols == "x" || symbols == "o" || r > unicode.MaxASCII && strings.ContainsRune("×✕✖✗✘❌○◯〇⭕хХоОχΧοΟｘＸｏＯ", r):
			c.marks++
		case !ok && unicode.IsLetter(r):
			c.letters++
			fallthrough
		case !ok:
			c.foreign++
		}
		if !isInvisible(r) {
			c.length++
			if len(seen) < len(buffer) && !slices.Contains(seen, text[:size]) {
				seen = append(seen, text[:size])
			}
		}
		text = text[size:]
	}
	c.kinds = len(seen)
	return c
}

func endsWord(r rune) bool {
	return unicode.IsSpace(r) || !unicode.IsLetter(r) && strings.ContainsRune(delimiters+quotes+openers+closers+"/:=<>", r)
}

// resemblesBoard reports whether text may be a mistyped board, or part of one.
func (m *Marks) resemblesBoard(text string) bool {
	text = text[:min(len(text), longest)]
	words := strings.FieldsFunc(text, endsWord)
	var all census
	loose, prose := 0, false // marks outside words, and whether there are any words
	for _, word := range words {
		c := m.count(word)
		nearNine := c.length >= cells-1 && c.length <= cells+1
		switch {
		case c.marks > 0 && c.length >= cells-1 && 2*c.foreign < c.length, // xzo.y.xoq
			c.marks > 0 && c.length > side+1 && c.foreign == 0, // xo..x
			nearNine && c.kinds <= side:                        // 120010002
			return true
		case c.letters > 0 && c.length > 1 || strings.HasPrefix(word, "Bo"):
			prose = true
		default:
			loose += c.marks
		}
		all.length, all.marks, all.foreign = all.length+c.length, all.marks+c.marks, all.foreign+c.foreign
	}
	width := all.length + strings.Count(text, " ")
	return loose > side || // Ann: x o x o
		loose > 0 && !prose && !namesTheGame(text) || // x ? o
		loose > 0 && strings.Contains(strings.TrimSpace(text), "  ") && (loose > 1 || m.count(words[0]).foreign == 0) || // x   o     open
		width >= cells-1 && width <= cells+1 && (all.marks > 0 && all.foreign <= 1 || all.length == 0) || // xq  x   o
		len(words) > side && m.resembleCells(words)
}

func namesTheGame(text string) bool {
	return slices.Contains([]string{"x & o", "x/o", "x or o", "x v o"}, strings.ToLower(strings.Trim(text, " =*")))
}

// isShortBoard reports a field of a few cells, mostly marks, such as "xo".
func (m *Marks) isShortBoard(text string) bool {
	c := m.count(text[:min(len(text), longest)])
	return c.marks > 1 && c.foreign == 0 && !strings.HasPrefix(text, "Bo")
}

// attemptsBoard reports whether a table's row may hold a mistyped board.
func (m *Marks) attemptsBoard(fields []string) bool {
	return slices.ContainsFunc(fields, m.isAttempt) || len(fields) > side && m.resembleCells(fields)
}

func (m *Marks) isAttempt(field string) bool {
	return len(field) > 2 && m.resemblesBoard(field) || m.isShortBoard(field)
}

// resembleCells reports whether fields may be the cells of a board or of a row,
// whatever marks they are written in.
func (m *Marks) resembleCells(fields []string) bool {
	marks, short, long := 0, 0, 0
	var kinds []string
	for _, field := range fields {
		field, _ = unquote(field)
		field = strings.TrimSpace(field)
		c := m.count(field[:min(len(field), longest)])
		switch {
		case c.length > 2:
			long++
		case c.length > 0:
			if short++; c.length == 1 {
				marks += c.marks
			}
			if len(kinds) < cells && !slices.Contains(kinds, field) {
				kinds = append(kinds, field)
			}
		}
	}
	if m.X != "" && len(kinds) == cells {
		return false // a header's 1 to 9, where some numbers are marks
	}
	return marks >= side || marks > 0 && (long == 0 || len(fields) >= cells) ||
		short >= cells-1 && len(kinds) <= side+2 || // 1,0,-1,0,1,0,0,0,1
		short == side && long == 0 && strings.Trim(strings.Join(kinds, ""), "-0123") == "" && !isCounting(strings.Join(kinds, "")) // 1,0,2
}

// isCounting reports the names of three rows or columns.
func isCounting(names string) bool {
	return slices.Contains([]string{"012", "123", "321", "abc", "ABC"}, names)
}
