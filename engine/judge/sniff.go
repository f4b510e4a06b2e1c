package judge

import "strings"

// A format is a way of laying boards out.
type format uint8

const (
	asGap format = iota
	asComment
	asText // a title, or a mistyped board
	asLine
	asPrinted
	asGrid
	asIndented
	asArray
	asTable
)

// readBlocks reads the whole text. Each decoder returns the end of its block.
func (r *reader) readBlocks() {
	// The insides of a workbook or a picture would be reported line by line.
	if hasPrefix(r.text, "PK\x03\x04", "%PDF-", `{\rtf`) || strings.Count(start(r.text), "\x00") > 3 {
		r.send(0, Entry{}, Fault{Kind: NotText})
		return
	}
	for r.more(r.at) {
		_, next := r.peek(r.at)
		switch r.sniff(r.at) {
		case asGap:
		case asComment:
			r.passOver(r.at)
		case asText, asLine:
			next = r.readLines()
		case asPrinted:
			var entry Entry
			entry, next = r.printed(r.at)
			r.send(r.at, entry, Fault{})
		case asGrid:
			next = r.readGrids()
		case asIndented:
			next = r.readIndented()
		case asArray:
			next = r.readArray()
		case asTable:
			next = r.readTable()
		}
		r.at = next
	}
}

// sniff chooses the format of the block that starts at a place.
func (r *reader) sniff(at int) format {
	if entry, _ := r.printed(at); entry.Board != "" {
		return asPrinted
	}
	line, next := r.peek(at)
	below, _ := r.peek(next)
	bare := cutComment(line)
	switch {
	case line == "":
		return asGap
	case strings.HasPrefix(strings.TrimSpace(line), "/*"):
		return asArray
	case isComment(line) && !r.isStatedRow(line):
		return asComment
	case isRule(line) && !r.isEmptyBoard(line, below, at):
		return asGrid
	case r.isIndented(at):
		return asIndented
	case r.lineEntry(bare).Board != "":
		return asLine
	case r.gridLine(line).kind != 0:
		return asGrid
	case isEmpty(line) && len(line) != cells-1, isDelimited(line) && isFiller(line, delimiters):
		return asGap
	case r.opensArray(bare), r.listsBoards(bare) && (r.listsBoards(below) || !isDelimited(cutComma(below))):
		return asArray
	case isDelimited(bare), line[0] == '"' && strings.Count(line, `"`) == 1: // a field may go on over several lines
		return asTable
	}
	return asText
}

// isDelimited reports a line of several fields. Tabs at its ends are a margin, unless they make nine.
func isDelimited(line string) bool {
	_, quoted := unquote(line)
	return !quoted && (strings.ContainsAny(strings.TrimSpace(line), delimiters) || strings.Count(line, "\t") >= cells-1)
}

// isComment reports a line that is all comment, in the manner of a shell, of C
// or of Weka's data files, and the line with which Excel names a separator.
func isComment(line string) bool {
	switch line = strings.TrimLeft(line, " \t"); {
	case strings.HasPrefix(line, "@"):
		return hasPrefix(strings.ToLower(start(line)), "@relation", "@attribute", "@data")
	case strings.HasPrefix(line, "#"): // unless it is a board's blank, a number or a heading
		return line == "#" || (strings.HasPrefix(line, "##") || isRemark(line)) && (len(line) != cells || strings.Trim(line, "#xoXO") != "" || strings.Trim(line, "#") == "")
	}
	return hasPrefix(line, "//", "%", "sep=")
}

// isRule reports a line such as "-------", "-+-+-" or "|:--|:--|:--|". Rows
// of three blanks, "---" and "-|-|-", are not rules.
func isRule(line string) bool {
	if strings.HasPrefix(line, "```") && strings.Count(line, "`") == 3 {
		return true // Markdown's fence round code
	}
	drawn := false // with a character that is never a blank
	for _, c := range line {
		switch {
		case strings.ContainsRune("=~*+–—", c) || c >= '─' && c <= '╿' && !strings.ContainsRune(bars, c):
			drawn = true
		case !strings.ContainsRune("-_: \t"+bars, c):
			return false
		}
	}
	line = strings.TrimSpace(line)
	return drawn || len(line) != side && (strings.Contains(line, "--") || strings.Contains(line, "__") || strings.HasPrefix(line, "- - - - "))
}

// isEmptyBoard tells whether nine dashes or underscores are the empty board, and
// not a rule in a grid or by a title.
func (r *reader) isEmptyBoard(line, below string, at int) bool {
	if line != "---------" && line != "_________" {
		return false
	}
	inList := r.lineEntry(below).Board != "" || r.resembles(below) && r.gridLine(below).kind == 0
	return inList && strings.Contains(below, line[:1]) || (inList || below == "") && !r.follows(at, r.lastTitle)
}

// opensArray reports a line of code. Brackets in a name or a title have a word
// inside them, or a delimiter before.
func (r *reader) opensArray(line string) bool {
	line = strings.TrimSpace(line)
	for i, c := range start(line) {
		if strings.ContainsRune(delimiters, c) || isQuote(c) {
			break
		}
		if !isGroup(line[i:]) {
			continue
		}
		before, after := strings.TrimSpace(line[:i]), strings.TrimSpace(line[i+1:])
		end := strings.IndexAny(after, closers)
		isList := end < 0 && strings.Contains(after, ",") || end >= 0 && strings.Trim(after[end+1:], ",;") == ""
		isCall := c == '(' && strings.ContainsAny(after, `"'`) && strings.HasSuffix(cutComma(line), ")") && !r.resembles(before) &&
			i+r.term(start(line[i:])) == len(cutComma(line))
		if isCall || after == "" || isWrapped(after) || isRemark(after) || isList && (before == "" || strings.HasSuffix(before, "=")) {
			return true
		}
	}
	return false
}

// listsBoards reports a line that starts with two boards: an array without its brackets.
func (r *reader) listsBoards(line string) bool {
	at := strings.IndexAny(start(line), ",;\t")
	if at < 0 || !r.isBoard(line[:at]) {
		return false
	}
	second, _, _ := strings.Cut(line[at+1:], line[at:at+1])
	return r.isBoard(second)
}
