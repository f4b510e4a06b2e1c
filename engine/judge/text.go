package judge

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// decode turns UTF-8, Windows-1252, or UTF-16 with its byte-order mark into text.
func (r *reader) decode(data []byte) {
	notUTF8 := runes.Predicate(func(r rune) bool { return r == utf8.RuneError })
	decoder := utf.BOMOverride(runes.If(notUTF8, charmap.Windows1252.NewDecoder(), nil))
	decoded := transform.NewReader(bytes.NewReader(data), decoder)
	var text strings.Builder
	text.Grow(len(data))
	buffer := make([]byte, min(len(data)+1, 4<<10))
	for size := 1; size > 0 && !r.stopped; r.looked(size) {
		size, _ = io.ReadFull(decoded, buffer) // these decoders refuse nothing
		if text.Len()+size > text.Cap() {
			text.Grow(len(data)) // room for three bytes to each, in one step: wasm never gives memory back
		}
		text.Write(buffer[:size])
	}
	r.text = text.String()
}

// A cursor is a place in the text.
type cursor struct{ at, line int }

// follows reports whether c is on the line after another, if there is one.
func (c cursor) follows(line int) bool { return line > 0 && line == c.line-1 }

// more reports whether there is anything to read at c.
func (r *reader) more(c cursor) bool { return c.at < len(r.text) && !r.stopped }

// peek returns the line at c and the start of the next. Past the end, lines are empty.
func (r *reader) peek(c cursor) (line string, next cursor) {
	rest, end := r.text[c.at:], 0
	for end < len(rest) && rest[end] != '\n' && rest[end] != '\r' {
		end++
	}
	next = cursor{c.at + end + lineBreak(rest[end:]), c.line + 1}
	r.looked(next.at - c.at)
	// Joined files have a byte-order mark on any line, and DOS ends a file with Ctrl-Z.
	return withoutColours(strings.TrimSuffix(strings.TrimPrefix(rest[:end], "\uFEFF"), "\x1a")), next
}

// lineBreak returns the length of the line break that starts text. A Windows
// text that was converted twice has CR CR LF.
func lineBreak(text string) int {
	for _, end := range [...]string{"\n", "\r\n", "\r\r\n", "\r"} {
		if strings.HasPrefix(text, end) {
			return len(end)
		}
	}
	return 0
}

// longest is the most bytes that a board may be spread over, with its caption.
const longest = 512

// withoutColours removes a terminal's colour codes.
func withoutColours(line string) string {
	for len(line) <= longest {
		before, code, found := strings.Cut(line, "\x1b[")
		after, isColour := strings.CutPrefix(strings.TrimLeft(code, digits+";"), "m")
		if !found || !isColour {
			break
		}
		line = before + after
	}
	return line
}

// cutComment removes a comment and the spaces before it. Whether those were
// blanks cannot be told, so a board that needs them comes up short.
func cutComment(line string) string {
	for i := 1; i < len(line)-1; i++ {
		if line[i] != '#' && line[i] != '/' {
			continue
		}
		before, after := rune(line[i-1]), rune(line[i+1])
		// "x, #, o" has a wrong cell, "Game #1" a number and "xo.//..o" a lost row.
		if line[i] == '#' && unicode.IsSpace(before) && (after == ' ' || unicode.IsLetter(after)) ||
			line[i] == '/' && (after == '/' || after == '*' && strings.HasSuffix(line, "*/")) && strings.ContainsRune(" \t\"',;]})", before) {
			return strings.TrimRight(line[:i], " \t")
		}
	}
	return line
}

const (
	digits     = "0123456789"
	delimiters = "\t;|," // the likeliest to be meant comes first
	quotes     = "\"'`“”„‟″«»‘’‚‛′"
	openers    = "[{("
	closers    = "]})"
)

func isNumber(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

func isEmpty(text string) bool { return strings.TrimSpace(text) == "" }

// upTo returns text as far as the first of some characters, or all of it.
func upTo(text, stops string) string {
	if at := strings.IndexAny(text, stops); at >= 0 {
		return text[:at]
	}
	return text
}

// unquote returns what stands between quotation marks, if text is only that.
func unquote(text string) (inner string, ok bool) {
	trimmed := strings.TrimSpace(text)
	if len(trimmed) < 2 || trimmed[0] > '\'' && trimmed[0] != '`' && trimmed[0] < utf8.RuneSelf {
		return text, false // the quick answer for most text
	}
	first, start := utf8.DecodeRuneInString(trimmed)
	last, end := utf8.DecodeLastRuneInString(trimmed[start:])
	if end == 0 || !strings.ContainsRune(quotes, first) || !strings.ContainsRune(quotes, last) {
		return text, false
	}
	if inner = trimmed[start : len(trimmed)-end]; strings.ContainsRune(inner, first) {
		return text, false
	}
	return inner, true
}

// isQuoted reports one string, with or without the comma of a list.
func isQuoted(text string) bool {
	_, ok := unquote(cutComma(text))
	return ok
}

// cutComma removes the comma or semicolon after an item of a list.
func cutComma(text string) string {
	trimmed := strings.TrimRight(text, " \t")
	if strings.HasSuffix(trimmed, ",") || strings.HasSuffix(trimmed, ";") {
		return trimmed[:len(trimmed)-1]
	}
	return text
}
