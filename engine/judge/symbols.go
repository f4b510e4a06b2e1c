package judge

import (
	"strings"
	"unicode"
)

// The ways of writing a cell come down to four symbols: x, o, and these two.
const (
	dot   = '.' // a blank that can be seen
	space = ' ' // a blank, or only spacing
)

// symbolOf returns the symbol that a character stands for, or 0 if it is none.
func symbolOf(r rune) byte {
	switch r {
	case 'x', 'X':
		return 'x'
	case 'o', 'O', '0':
		return 'o'
	case '.', '_', '-', 'b', 'B':
		return dot
	case ' ', '\u00A0', '\u2007', '\u202F': // the last three are no-break spaces
		return space
	}
	return 0
}

// appendSymbols adds text's symbols to buffer. It fails if text holds anything
// else, or more than there is room for.
func appendSymbols(buffer []byte, text string) (symbols []byte, ok bool) {
	for _, r := range text {
		switch symbol := symbolOf(r); {
		case len(buffer) == cap(buffer):
			return nil, false
		case symbol != 0:
			buffer = append(buffer, symbol)
		case r == '…' && cap(buffer)-len(buffer) >= 3: // a word processor's three dots
			buffer = append(buffer, dot, dot, dot)
		case !isInvisible(r):
			return nil, false
		}
	}
	return buffer, true
}

// isInvisible reports the characters of no width that come along with a paste.
func isInvisible(r rune) bool {
	return r >= '\u200B' && r <= '\u200F' || r == '\u2060' || r == '\uFEFF'
}

// isMarkLetter leaves out 0, which is more often part of a number.
func isMarkLetter(r rune) bool { return r == 'x' || r == 'X' || r == 'o' || r == 'O' }

func hasMarkLetter(text string) bool { return strings.ContainsFunc(text, isMarkLetter) }

// looksLikeMark also reports crosses, rings and other alphabets' letters. They
// are not read as marks, but a line of them was meant as a board.
func looksLikeMark(r rune) bool {
	return isMarkLetter(r) || r > unicode.MaxASCII && strings.ContainsRune("×✕✖✗✘❌○◯〇⭕хХоОχΧοΟｘＸｏＯ", r)
}

// isDelimiter reports the characters that split a line into fields.
func isDelimiter(r rune) bool { return r == ',' || r == ';' || r == '\t' || r == '|' }

// quoteOf returns the straight form of a quotation mark, or 0 if r is none.
func quoteOf(r rune) rune {
	switch r {
	case '"', '“', '”', '„', '‟', '″', '«', '»':
		return '"'
	case '\'', '‘', '’', '‚', '‛', '′':
		return '\''
	case '`':
		return '`'
	}
	return 0
}

func isQuote(r rune) bool { return quoteOf(r) != 0 }
