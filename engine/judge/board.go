package judge

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"
)

// board reads nine cells, or three rows of three with slashes between them.
// It returns them as x, o and space.
func (m *Marks) board(text string, padded bool) (string, Fault) {
	if strings.TrimSpace(text) == "" && utf8.RuneCountInString(text) != cells {
		return "", Fault{Kind: NoBoard}
	}
	want := cells
	if rows := strings.Count(text, "/") + 1; rows == side {
		want = side
	} else if rows > 1 {
		return "", Fault{Kind: WrongHeight, Count: rows}
	}

	symbols := make([]byte, 0, 2*cells)
	for len(symbols) < cells {
		var part string
		var fault Fault
		part, text, _ = strings.Cut(text, "/")
		if strings.Contains(part, ",") {
			symbols, fault = m.appendListed(symbols, part, want)
		} else {
			symbols, fault = m.appendRun(symbols, part, want, padded)
		}
		if fault.Kind != 0 {
			fault.Want = want
			return "", fault
		}
	}
	return settle(symbols)
}

// appendListed reads cells with commas between them, where an empty one is a blank.
func (m *Marks) appendListed(symbols []byte, list string, want int) ([]byte, Fault) {
	if count := strings.Count(list, ",") + 1; count != want {
		return nil, Fault{Kind: WrongCount, Count: count}
	}
	for range want {
		var field string
		field, list, _ = strings.Cut(list, ",")
		symbol := m.cell(field)
		if symbol == unknown {
			return nil, Fault{Kind: UnknownMark, Found: bare(field)}
		}
		symbols = append(symbols, symbol)
	}
	return symbols, Fault{}
}

// appendRun reads cells that follow each other. A space is a blank only where
// no blank is written another way, and at either end only unless the run is padded.
func (m *Marks) appendRun(symbols []byte, text string, want int, padded bool) ([]byte, Fault) {
	run, unspaced := make([]byte, 0, 2*cells), make([]byte, 0, cells)
	for text = strings.ReplaceAll(text, "…", "..."); text != ""; { // a word processor joins three dots
		symbol, size := m.next(text)
		if symbol == unknown {
			return nil, Fault{Kind: UnknownMark, Found: text[:size]}
		}
		if symbol != invisible {
			run = append(run, symbol)
		}
		if symbol != invisible && symbol != ' ' {
			unspaced = append(unspaced, symbol)
		}
		text = text[size:]
	}
	inner := bytes.Trim(run, " ")
	hasDots := slices.Contains(inner, dot)

	switch {
	case len(inner) == want && (!hasDots || len(unspaced) == want):
		run = inner
	case len(inner) == 2*want-1 && len(bytes.Fields(inner)) == want: // one space after each cell
		run = unspaced
	case len(unspaced) == want:
		return nil, Fault{Kind: UnclearSpaces}
	case hasDots:
		run = unspaced
	case padded:
		run = inner
	}
	if len(run) != want {
		return nil, Fault{Kind: WrongCount, Count: len(run)}
	}
	return append(symbols, run...), Fault{}
}

// settle makes a board of nine symbols. A zero stands for o, unless it may be the blank.
func settle(symbols []byte) (string, Fault) {
	const mostMarks = 5
	zeros := bytes.Count(symbols, []byte("0"))
	if zeros > mostMarks || zeros > 0 && slices.Contains(symbols, 'o') {
		return "", Fault{Kind: UnclearZero}
	}
	for i, symbol := range symbols {
		switch symbol {
		case '0':
			symbols[i] = 'o'
		case dot:
			symbols[i] = ' '
		}
	}
	return string(symbols), Fault{}
}

const quotes = "\"'`“”„‘’"

// unquote returns what is between a pair of quotes, if the text is nothing else.
func unquote(text string) (inside string, isQuoted bool) {
	trimmed := strings.TrimSpace(text)
	first, start := utf8.DecodeRuneInString(trimmed)
	last, end := utf8.DecodeLastRuneInString(trimmed[start:])
	if !strings.ContainsRune(quotes, first) || !strings.ContainsRune(quotes, last) {
		return text, false
	}
	return trimmed[start : len(trimmed)-end], true
}
