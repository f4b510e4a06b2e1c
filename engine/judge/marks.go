package judge

import (
	"errors"
	"strings"
	"unicode/utf8"
)

// Marks says how an input writes its cells, such as 1, -1 and 0. Letter case
// does not matter. The usual marks still read, unless one of them is given
// another meaning here, except that 0 no longer stands for o. The zero value
// states nothing.
type Marks struct{ X, O, Blank string }

// ErrBadMarks is the error for [Marks] that cannot tell cells apart.
var ErrBadMarks = errors.New("give three different marks of up to 16 characters, for X, O and a blank, such as 1,-1,0 or X,O,E")

// ParseMarks reads X,O,BLANK. The blank may be empty.
func ParseMarks(text string) (Marks, error) {
	parts := strings.Split(text, ",")
	if len(parts) != 3 || isEmpty(parts[0]) {
		return Marks{}, ErrBadMarks
	}
	return Marks{parts[0], parts[1], parts[2]}.tidy()
}

// tidy drops what cannot be seen from around each mark, and checks them.
func (m Marks) tidy() (Marks, error) {
	if m == (Marks{}) {
		return m, nil
	}
	for _, mark := range [...]*string{&m.X, &m.O, &m.Blank} {
		*mark = strings.TrimFunc(strings.TrimSpace(*mark), isInvisible)
		if utf8.RuneCountInString(*mark) > 16 {
			return Marks{}, ErrBadMarks
		}
	}
	if m.X == "" || m.O == "" || strings.EqualFold(m.X, m.O) || strings.EqualFold(m.X, m.Blank) || strings.EqualFold(m.O, m.Blank) {
		return Marks{}, ErrBadMarks
	}
	return m, nil
}

// Every way of writing a cell comes down to a symbol: x, o, 0, a space, which may
// also be spacing, or this for a blank that can be seen.
const dot = "."

// next returns the symbols for the start of text, and its length in bytes.
func (m *Marks) next(text string) (symbols string, size int, ok bool) {
	if m.X != "" {
		for i, mark := range [...]string{m.X, m.O, m.Blank} {
			if len(mark) > size && len(mark) <= len(text) && strings.EqualFold(text[:len(mark)], mark) {
				symbols, size = "xo."[i:i+1], len(mark)
			}
		}
		if size > 0 && isNumber(strings.TrimPrefix(m.Blank, "-")) && isFraction(text[size:]) { // 1.0 and 1. are 1
			size = len(text) - len(strings.TrimPrefix(text[size+1:], "0"))
		}
		if size > 0 {
			return symbols, size, true
		}
	}
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case 'x', 'X':
		return "x", size, true
	case 'o', 'O':
		return "o", size, true
	case '0':
		return "0", size, m.X == ""
	case '.', '_', '-', 'b', 'B':
		return dot, size, true
	case '…': // a word processor's three dots
		return "...", size, true
	case ' ', '\u00A0', '\u2007', '\u202F': // the last three are no-break spaces
		return " ", size, true
	}
	return "", size, isInvisible(r)
}

// isFraction reports the end of a whole number that is written as a float.
func isFraction(text string) bool {
	rest, ok := strings.CutPrefix(text, ".")
	rest = strings.TrimPrefix(rest, "0")
	return ok && (rest == "" || strings.ContainsAny(rest[:1], " \n"+delimiters+closers))
}

// symbols returns the symbols of text, or the first character that is none.
func (m *Marks) symbols(text string) (symbols, stray string) {
	found := make([]byte, 0, 32)
	for text != "" {
		next, size, ok := m.next(text)
		if !ok {
			return "", text[:size]
		}
		found, text = append(found, next...), text[size:]
	}
	return string(found), ""
}

// isInvisible reports the characters of no width that come along with a paste or an emoji.
func isInvisible(r rune) bool {
	return r >= '\u200B' && r <= '\u200F' || r == '\u2060' || r == '\uFE0E' || r == '\uFE0F'
}
