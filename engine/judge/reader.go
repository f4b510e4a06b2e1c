package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A reader is one walk through an input.
type reader struct {
	lines
	column  int // how far a long line has been read
	yield   func(Entry, float64) bool
	stopped bool // the caller wants no more

	inComment bool   // between /* and */
	record    record // fields that are waiting for the end of their line or list
	table     table  // what earlier records showed about the columns
	run       run    // rows that are waiting for the end of their grids
	saved     byte   // the delimiter of the file that WriteCSV writes, once its header is seen
	lastEntry int    // the line of the last entry
}

func (r *reader) readAll() {
	for !r.stopped && r.next() {
		r.column = 0
		switch {
		case r.inComment:
			r.readLine(r.current)
		case r.readJudged():
		case r.current == "" && r.previous == "": // one empty line has done all that they do
		case r.readSaved():
		default:
			r.readLine(r.current)
		}
	}
	r.endRecord()
	r.endRun()
}

// send hands an entry to the caller.
func (r *reader) send(entry Entry) {
	r.lastEntry = entry.Line
	done := float64(min(r.start+r.column, len(r.text))) / float64(len(r.text))
	r.stopped = r.stopped || !r.yield(entry, done)
}

// sendError sends a fault, after any grids that came before it.
func (r *reader) sendError(line int, err error) {
	r.endRun()
	r.send(Entry{Line: line, Err: err})
}

// take deals with a piece that stands alone.
func (r *reader) take(p piece) {
	switch p.kind {
	case oneCell:
		if p.kind = prose; hasMarkLetter(p.text) {
			p.kind = badRow
		}
		r.take(p)
	case oneRow, badRow:
		r.addRow(p)
	case oneBoard:
		r.endRun()
		r.send(Entry{Line: p.line, Board: string(p.cells[:]), Label: p.label})
	case badBoard:
		r.endRun()
		r.send(Entry{Line: p.line, Label: p.label, Err: textFault{p.text}})
	default:
		r.endRun()
	}
}

// readLine passes a line to whatever reads its sort.
func (r *reader) readLine(line string) {
	if r.inComment {
		_, after, closed := strings.Cut(line, "*/")
		if r.inComment = !closed; !closed || strings.TrimSpace(after) == "" {
			return
		}
		line = after
	}
	line = withoutDecoration(line)
	trimmed := strings.TrimSpace(line)
	if r.record.list && (trimmed == "" || isComment(trimmed)) {
		return // a list goes on after these
	}

	layout := layoutOf(line)
	if layout.code || r.record.list && continuesList(trimmed) {
		r.scanCode(line)
		return
	}
	r.endRecord()
	r.record.list = false
	switch {
	case isComment(trimmed):
		r.endRun()
	case isRule(trimmed) && !r.isEmptyBoard(line):
		r.addRule()
	case layout.delimiter == 0 && !layout.quoted:
		r.readBare(cutComment(line))
	default:
		if whole := (piece{text: line, line: r.number}); layout.slashed && whole.readParts() {
			r.take(whole) // x,o,x/o,x,o/x,o,x
		} else {
			r.scanFields(line, layout.delimiter)
		}
	}
}

// readBare reads a line that has no quotes and no fields.
func (r *reader) readBare(line string) {
	p := classify(line)
	if p.kind == badBoard || p.kind == prose {
		if trimmed := strings.TrimSpace(line); trimmed == "" {
			p.kind = nothing
		} else if loose := classifyLoosely(line); loose.kind == oneBoard {
			p = loose
		} else {
			p = findBoard(p)
		}
	}
	p.line = r.number
	p.soft = p.kind == oneRow && p.isBlank() && !strings.ContainsAny(line, ".bB…")
	r.take(p)
}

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

// isRule reports a line such as "-------", "-+-+-" or "|:--|:--|:--|". Rows
// of three blanks, "---" and "-|-|-", are left for rows.go to decide.
func isRule(line string) bool {
	if line == "" || strings.TrimLeft(line, "-_=~*+|: –—") != "" {
		return false
	}
	long := len(line) != side && (strings.Contains(line, "--") || strings.Contains(line, "__"))
	return long || strings.ContainsAny(line, "=~+–—")
}

// isEmptyBoard tells whether nine dashes or underscores are the empty board, and
// not a rule in a grid or by a title.
func (r *reader) isEmptyBoard(line string) bool {
	if classify(line).kind != oneBoard || r.run.hasRows() {
		return false
	}
	above, below := classify(r.previous), classify(r.ahead[0])
	switch {
	case below.kind == oneBoard && strings.Contains(below.text, line[:1]):
		return true // the next board writes its blanks the same way
	case below.isRow() || strings.Contains(below.text, "|"):
		return false
	case below.kind == prose && r.ahead[1] == line:
		return false
	}
	return above.kind != prose || r.lastEntry == r.number-1 || isComment(above.text)
}
