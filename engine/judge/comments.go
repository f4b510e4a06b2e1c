package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isComment reports a line that is all comment, in the manner of a shell, of C
// or of Weka's data files. "#xo#x###o" is rather a board with the wrong blank.
func isComment(line string) bool {
	if len(line) == cells && strings.Trim(line, "#xoXO") == "" && hasMarkLetter(line) {
		return false
	}
	return startsWithAny(line, "#%@") || strings.HasPrefix(line, "//")
}

// startsComment reports whether a comment starts at line[i] and fills the line.
func startsComment(line string, i int) bool {
	if line[i] != '#' && line[i] != '/' || i == 0 {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(line[:i])
	after, _ := utf8.DecodeRuneInString(line[i+1:])
	if line[i] == '#' { // but "x, #, o" has a wrong cell, and "Game #1" a number
		return unicode.IsSpace(before) && (unicode.IsSpace(after) || unicode.IsLetter(after))
	}
	return after == '/' && (unicode.IsSpace(before) || isQuote(before) || strings.ContainsRune(",;[]{})", before))
}

// cutComment removes a comment and all the spaces before it. Whether any of
// those were blanks cannot be told, so a board that needs them comes up short.
func cutComment(line string) string {
	for i := range len(line) {
		if startsComment(line, i) {
			return strings.TrimRightFunc(line[:i], unicode.IsSpace)
		}
	}
	return line
}

// afterComment returns what is left of a line that starts inside a /* comment */.
func (r *reader) afterComment(line string) string {
	_, after, closed := strings.Cut(line, "*/")
	if closed {
		r.openComment = 0
	}
	return after
}
