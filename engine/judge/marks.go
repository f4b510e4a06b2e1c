package judge

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// Marks says how an input writes its cells, such as 1, -1 and 0. Letter case
// does not matter. The usual marks still read, unless one of them is given
// another meaning here, except that 0 no longer stands for o. The zero value
// states nothing.
type Marks struct{ X, O, Blank string }

// ErrBadMarks is the error for [Marks] that cannot tell cells apart.
var ErrBadMarks = errors.New("give three different marks of up to 16 characters and without a slash, for X, O and a blank, such as 1,-1,0 or X,O,E")

// ParseMarks reads X,O,BLANK. The blank may be empty.
func ParseMarks(text string) (Marks, error) {
	marks := strings.Split(text, ",")
	for i, mark := range marks {
		marks[i] = strings.TrimFunc(strings.TrimSpace(mark), isInvisible)
		isTaken := slices.ContainsFunc(marks[:i], func(earlier string) bool { return strings.EqualFold(earlier, marks[i]) })
		isMissing := marks[i] == "" && i < 2
		if isTaken || isMissing || utf8.RuneCountInString(marks[i]) > 16 || strings.Contains(mark, "/") {
			return Marks{}, ErrBadMarks
		}
	}
	if len(marks) != 3 {
		return Marks{}, ErrBadMarks
	}
	return Marks{marks[0], marks[1], marks[2]}, nil
}

// Every way of writing a cell comes down to a symbol: x, o, 0, a space, which may
// also be spacing, or one of these.
const (
	dot       = '.' // a blank that can be seen
	invisible = '~' // no cell, but harmless
	unknown   = '?'
)

// next returns the symbol that the text starts with, and its length in bytes.
func (m *Marks) next(text string) (symbol byte, size int) {
	if m.X != "" {
		for i, mark := range [...]string{m.X, m.O, m.Blank} {
			if len(mark) > size && len(mark) <= len(text) && strings.EqualFold(text[:len(mark)], mark) {
				symbol, size = "xo."[i], len(mark)
			}
		}
		if size > 0 {
			return symbol, size
		}
	}
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case 'x', 'X':
		return 'x', size
	case 'o', 'O':
		return 'o', size
	case '.', '_', '-', 'b', 'B':
		return dot, size
	case ' ', '\u00A0':
		return ' ', size
	}
	if r == '0' && m.X == "" {
		return '0', size
	}
	if isInvisible(r) {
		return invisible, size
	}
	return unknown, size
}

// bare returns a field without what stands round a cell in a list.
func bare(field string) string {
	if len(field) <= 1 {
		return field
	}
	return strings.TrimFunc(strings.Trim(field, " \t\u00A0[](){}"+quotes), isInvisible)
}

// cell returns the symbol of a field that holds one cell.
func (m *Marks) cell(field string) byte {
	field = bare(field)
	if field == "" || field == "null" || field == "None" {
		return ' '
	}
	if symbol, size := m.next(field); size == len(field) {
		return symbol
	}
	return unknown
}

// isInvisible reports the characters of no width that come along with a paste or an emoji.
func isInvisible(r rune) bool {
	return r >= '\u200B' && r <= '\u200F' || r == '\u2060' || r == '\uFE0E' || r == '\uFE0F'
}
