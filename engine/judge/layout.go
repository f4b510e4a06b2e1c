package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// delimiters split a line into fields. The first wins a tie.
const delimiters = ",\t;|"

// A layout is what the start of a line shows about the whole of it.
type layout struct {
	code      bool // it has brackets that hold lists
	quoted    bool // it has quotes, or a /* comment */, so it needs scanning
	slashed   bool
	delimiter rune // the commonest, or 0
}

// layoutOf counts what lies outside double quotes. A bracket means code unless
// it comes after a delimiter, as it would in a label.
func layoutOf(line string) layout {
	var l layout
	var counts [len(delimiters)]int
	body := strings.TrimLeftFunc(line, unicode.IsSpace)
	inQuotes, inFirstField := false, true
scan:
	for i, r := range body[:min(len(body), sample)] {
		switch {
		case symbolOf(r) != 0:
		case isQuote(r):
			l.quoted = true
			if quoteOf(r) == '"' {
				inQuotes = !inQuotes && opensString(body[:i])
			}
		case inQuotes:
		case isDelimiter(r):
			counts[strings.IndexRune(delimiters, r)]++
			inFirstField = false
		case startsComment(body, i):
			break scan
		case r == '/':
			l.slashed, l.quoted = true, l.quoted || strings.HasPrefix(body[i:], "/*")
		case inFirstField && opensList(body[i:]) && !isComment(body):
			return layout{code: true}
		}
	}
	most := 0
	for i, n := range counts {
		if n > most {
			most, l.delimiter = n, rune(delimiters[i])
		}
	}
	if most == 0 && strings.HasPrefix(line, "\t") {
		l.delimiter = '\t'
	}
	return l
}

// opensList reports a bracket at the start of text. Titles have round ones too,
// so those count only before a string, a list or "x,".
func opensList(text string) bool {
	if rest, round := strings.CutPrefix(text, "("); round {
		return startsItem(rest) || len(rest) > 1 && symbolOf(rune(rest[0])) != 0 && rest[1] == ','
	}
	return startsWithAny(text, "[{")
}

// startsItem reports whether text starts with a string or a list.
func startsItem(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isQuote(first) || first == '(' || first == '[' || first == '{'
}

// continuesList reports whether a line can be the next of an open list.
func continuesList(line string) bool {
	word, _, _ := strings.Cut(line[:min(len(line), sample)], ",")
	body := strings.Trim(line, ",; ")
	if startsItem(body) || isNull(word) || strings.HasPrefix(line, "/*") {
		return true
	}
	return startsWithAny(body, "]})") || startsWithAny(body[max(len(body)-1, 0):], "]})")
}

func startsWithAny(text, characters string) bool {
	return text != "" && strings.IndexByte(characters, text[0]) >= 0
}

func isNull(word string) bool {
	return word == "null" || word == "None" || word == "nil" || word == "NULL" || word == "nullptr"
}
