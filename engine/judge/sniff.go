package judge

import (
	"slices"
	"strings"
)

// A format is a way of laying boards out.
type format uint8

const (
	asNothing format = iota // an empty line
	asComment
	asLine // a board, a mistyped one or a title
	asGrid
	asArray
	asTable
)

// readBlocks reads the whole text. Each decoder moves the cursor past its block.
func (r *reader) readBlocks() {
	if isDocument(r.text) {
		r.send(Entry{Line: 1}, Fault{Kind: NotText})
		return
	}
	for r.more(r.cursor) {
		if strings.HasPrefix(strings.TrimLeft(r.text[r.at:], " \t"), "/*") {
			r.skipComment()
			continue
		}
		if r.readPrinted() {
			continue
		}
		line, next := r.peek(r.cursor)
		switch r.sniff(line, r.cursor, next) {
		case asNothing:
			r.cursor = next
		case asComment:
			r.passOver(r.line)
			r.cursor = next
		case asLine:
			r.readLine(line)
			r.cursor = next
		case asGrid:
			r.readGrids()
		case asArray:
			r.readArray()
		case asTable:
			r.readTable()
		}
	}
}

// isDocument reports workbooks, word processors' files and pictures, whose
// insides would otherwise be reported line by line.
func isDocument(text string) bool {
	return hasPrefix(text, "PK\x03\x04", "%PDF-", `{\rtf`) || strings.Count(text[:min(len(text), longest)], "\x00") > 3
}

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// sniff chooses the format of the block that starts with a line.
func (r *reader) sniff(line string, at, next cursor) format {
	switch {
	case line == "":
		return asNothing
	case isComment(line):
		return asComment
	case isRule(line) && !r.isEmptyBoard(line, at, next), r.isIndented(line, at), r.isLabelled(at):
		return asGrid
	}
	if _, ok := r.lineBoard(line); ok {
		return asLine
	}
	if _, ok := r.gridRow(line); ok {
		return asGrid
	}
	bare := cutComment(line)
	switch {
	case isEmpty(line) && len(line) != cells-1:
		return asNothing
	case opensArray(bare) || r.listsBoards(bare):
		return asArray
	case !isQuoted(bare) && strings.ContainsAny(bare, delimiters):
		return asTable
	case line[0] == '"' && strings.Count(line, `"`) == 1: // a first field may go on over two lines
		if below, _ := r.peek(next); strings.Count(below, `"`)%2 == 1 && !r.resemblesBoard(line) {
			return asTable
		}
	}
	return asLine
}

// isComment reports a line that is all comment, in the manner of a shell, of C
// or of Weka's data files, and the line with which Excel names a separator.
func isComment(line string) bool {
	line = strings.TrimLeft(line, " \t")
	if !hasPrefix(line, "#", "%") {
		return hasPrefix(line, "//", "sep=") || strings.HasPrefix(line, "@") && hasPrefix(strings.ToLower(line[:min(len(line), 10)]), "@relation", "@attribute", "@data")
	}
	wrongBlank := len(line) == cells && strings.Trim(line, "#xoXO") == "" && strings.Trim(line, "#") != ""
	firstField := strings.IndexAny(strings.TrimLeft(line[1:], digits), delimiters) == 0 // "#,Name" or "#1,Ann"
	return !wrongBlank && !firstField
}

// skipComment moves past a /* comment */.
func (r *reader) skipComment() {
	rest := r.text[r.at:]
	end := strings.Index(rest, "*/")
	if end < 0 {
		r.send(Entry{Line: r.line}, Fault{Kind: OpenComment})
		r.at = len(r.text)
		return
	}
	for i := 0; i < end; i++ {
		if size := lineBreak(rest[i:]); size > 0 {
			r.passOver(r.line)
			r.line, i = r.line+1, i+size-1
		}
	}
	r.looked(end)
	r.at += end + len("*/")
}

// isRule reports a line such as "-------", "-+-+-" or "|:--|:--|:--|". Rows
// of three blanks, "---" and "-|-|-", are not rules.
func isRule(line string) bool {
	if strings.HasPrefix(line, "```") && strings.Count(line, "`") == 3 {
		return true // Markdown's fence round code
	}
	drawn := false // with a character that is never a blank
	for _, r := range line {
		switch {
		case strings.ContainsRune("=~*+–—", r) || r >= '─' && r <= '╿' && !strings.ContainsRune(bars, r):
			drawn = true
		case !strings.ContainsRune("-_: \t"+bars, r):
			return false
		}
	}
	line = strings.TrimSpace(line)
	return drawn || len(line) != side && (strings.Contains(line, "--") || strings.Contains(line, "__") || strings.HasPrefix(line, "- - - - "))
}

// isEmptyBoard tells whether nine dashes or underscores are the empty board, and
// not a rule in a grid or by a title.
func (r *reader) isEmptyBoard(line string, at, next cursor) bool {
	if line != "---------" && line != "_________" {
		return false
	}
	below, _ := r.peek(next)
	_, isBoard := r.lineBoard(below)
	return isBoard && strings.Contains(below, line[:1]) || !at.follows(r.lastTitle) && (isBoard || below == "" || r.resemblesBoard(below) && len(below) >= cells-1 && !strings.ContainsAny(below, bars+" "))
}

// opensArray reports a line of code. Brackets in a name or a title have a word
// inside them, or a delimiter before.
func opensArray(line string) bool {
	line = strings.TrimSpace(line)
	for i, r := range line[:min(len(line), longest)] {
		if strings.ContainsRune(delimiters+quotes, r) {
			break
		}
		if !strings.ContainsRune(openers, r) {
			continue
		}
		before, after := strings.TrimSpace(line[:i]), strings.TrimSpace(line[i+1:])
		inside := upTo(after, closers)
		opensData := after == "" || strings.IndexAny(after, quotes+openers) == 0 || hasPrefix(after, "/*")
		isList := strings.Contains(inside, ",") || inside != after && len(inside) == len(strings.TrimRight(after, ",;"))-1
		if opensData || isList && (before == "" || strings.HasSuffix(before, "=")) {
			return true
		}
	}
	return false
}

// listsBoards reports a line that starts with two boards: an array without its brackets.
func (r *reader) listsBoards(line string) bool {
	at := strings.IndexAny(line, ",;\t")
	if at < 0 {
		return false
	}
	second, _, _ := strings.Cut(line[at+1:], line[at:at+1])
	_, first := r.board(line[:at])
	_, other := r.board(second)
	return first.Kind == 0 && other.Kind == 0
}
