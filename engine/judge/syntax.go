package judge

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// C, JSON and Python write strings, brackets and comments much alike, so one
// scanner serves for all three.

// token returns the length of the first comment, string, word or sign in text.
func token(text string) int {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case isSign(first) || first == ' ':
		return size
	case strings.HasPrefix(text, "/*"):
		_, rest, _ := strings.Cut(text[2:], "*/")
		return len(text) - len(rest)
	case isRemark(text):
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	}
	quoted, escaped := isQuote(first), false
	for i, c := range text[size:] {
		switch i += size; {
		case c == '\n', !quoted && (isSign(c) || isQuote(c) || c == ' ' && isRemark(text[i+1:])):
			return i
		case quoted && !escaped && (c == first || isQuote(c) && min(c, first) >= utf8.RuneSelf):
			return i + utf8.RuneLen(c)
		}
		escaped = !escaped && c == '\\'
	}
	return len(text)
}

func isSign(c rune) bool {
	switch c {
	case '\n', '\t', ',', ';', ':', '=', '[', ']', '{', '}', '(', ')':
		return true
	}
	return false
}

func isQuote(c rune) bool {
	return c == '"' || c == '\'' || c == '`' || c >= utf8.RuneSelf && strings.ContainsRune(quotes, c)
}

func isGroup(text string) bool {
	return text != "" && (text[0] == '[' || text[0] == '{' || text[0] == '(')
}
func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

// isRemark reports the start of a comment. "x, #, o" has a wrong cell, and "Game #1" a number.
func isRemark(text string) bool {
	return len(text) > 1 && (text[0] == '/' && (text[1] == '/' || text[1] == '*') ||
		text[0] == '#' && !strings.ContainsAny(text[1:2], "#\n"+digits+delimiters+closers))
}

// cutComment removes a comment from the end of a line, with the spaces before it.
// Whether those were blanks cannot be told, so a board that needs them comes up short.
func cutComment(line string) string {
	for i := 1; i < len(line); i++ {
		if (line[i] == '#' || line[i] == '/') && isRemark(line[i:]) && (line[i+1] != '*' || strings.HasSuffix(line, "*/")) &&
			strings.IndexByte(" \t\"',;"+closers, line[i-1]) >= 0 {
			return strings.TrimRight(line[:i], " \t")
		}
	}
	return line
}

// term returns the length of the first token in text, or of all that its first bracket encloses.
func (r *reader) term(text string) (size int) {
	for depth := 0; size < len(text) && (size == 0 || depth > 0) && !r.stopped; {
		if isGroup(text[size:]) {
			depth++
		} else if isCloser(text[size]) {
			depth--
		}
		length := token(text[size:])
		r.looked(length)
		size += length
	}
	return size
}

// An item is a value in a list, as it is written, or the = or ; of a statement.
type item struct {
	key, text string
	at, depth int // its place, and how many brackets are round it
}

func (it item) isStatement() bool { return it.text == "=" || it.text == ";" }
func (it item) isNull() bool      { return it.text == "null" || it.text == "None" }

// items yields what stands between the commas of a list. Strings and brackets need no comma between them.
func (r *reader) items(list item) iter.Seq[item] {
	return func(yield func(item) bool) {
		it, text := item{depth: list.depth}, list.text
		var size int
		for i := 0; i < len(text) && !r.stopped; i += size {
			size = r.term(text[i:])
			switch term := strings.TrimSpace(text[i : i+size]); {
			case term == "" || isRemark(text[i:]) || isCloser(term[0]):
			case term == ":":
				it.key, it.text = it.text, ""
			case term == "[]" && i+size < len(text) && (text[i+size] == '[' || unicode.IsLetter(rune(text[i+size]))):
				// It starts a type in Go.
			case !isSign(rune(term[0])) && !isWrapped(term) && isWrapped(text[i+size:]):
				// It names a function, a variable or a kind of string.
			default:
				if it.text == "" {
					it.at = list.at + i
				}
				if it.text != "" || term == "," {
					if !yield(it) {
						return
					}
					it = item{at: list.at + i, depth: list.depth}
				}
				it.text = strings.TrimPrefix(term, ",")
			}
		}
		if it.text != "" {
			yield(it)
		}
	}
}

// isWrapped reports text that starts with a bracket or a quotation mark.
func isWrapped(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isGroup(text) || isQuote(first)
}

// unquote returns the string that is all of text, but for spaces and a list's comma.
func unquote(text string) (inner string, ok bool) {
	trimmed := strings.TrimSpace(cutComma(text))
	first, from := utf8.DecodeRuneInString(trimmed)
	if !isQuote(first) {
		return text, false
	}
	last, size := utf8.DecodeLastRuneInString(trimmed[from:])
	if !isQuote(last) || token(trimmed) < len(trimmed) {
		return text, false
	}
	inner = trimmed[from : len(trimmed)-size]
	if strings.Contains(inner, `\`) && len(inner) <= longest {
		if plain, err := strconv.Unquote(`"` + strings.ReplaceAll(strings.ReplaceAll(inner, `\/`, "/"), `\'`, "'") + `"`); err == nil {
			inner = strings.ToValidUTF8(plain, "\uFFFD")
		}
	}
	return inner, true
}

// unwrap removes the quotation marks and the brackets that are round all of text.
func (r *reader) unwrap(text string) (inner string, ok bool) {
	text, ok = unquote(text)
	if group := strings.TrimSpace(cutComma(text)); isGroup(group) && isCloser(group[len(group)-1]) && r.term(group) == len(group) {
		return group[1 : len(group)-1], true
	}
	return text, ok
}

// cutComma removes the comma or semicolon after an item of a list.
func cutComma(text string) string {
	if trimmed := strings.TrimRight(text, " \t"); strings.HasSuffix(trimmed, ",") || strings.HasSuffix(trimmed, ";") {
		return trimmed[:len(trimmed)-1]
	}
	return text
}
