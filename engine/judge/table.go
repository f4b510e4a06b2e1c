package judge

import (
	"slices"
	"strings"
)

// A table is a block of rows with one delimiter and one meaning for each column.
// It is surveyed from top to bottom before any of its rows is read.
type table struct {
	delimiter byte
	end       cursor

	header     header
	headerLine int
	firstBoard int // the line of the first row that holds a board or an attempt at one
	columns    []column
	width      int // the fewest fields in any row with a board

	board  []int // the board's columns: one, three or nine
	doubt  Fault // if the board could be in others too
	answer int   // the column of the pupils' answers, or -1
}

// readTable sends one entry for each row under the header.
func (r *reader) readTable() {
	t := table{delimiter: r.chooseDelimiter()}
	r.survey(&t)
	t.chooseColumns()
	if r.summary.Separator == 0 && t.board != nil {
		r.summary.Separator = rune(t.delimiter)
	}
	for gap := false; r.at < t.end.at && !r.stopped; {
		line, next := r.peek(r.cursor)
		var fields []string
		filler, comment := isFiller(line, t.delimiter), t.isComment(line, r.line)
		if !filler && !comment {
			fields, next = r.record(line, next, t.delimiter)
		}
		switch {
		case filler:
		case r.line == t.headerLine && t.header.known > 0:
		case comment, len(fields) > 1 && t.isTitle(r.line, fields, gap):
			r.passOver(r.line)
		case t.isTitle(r.line, fields, gap):
			r.readLine(line)
		case fields == nil:
			r.send(Entry{Line: r.line}, Fault{Kind: TooLong, Text: line})
		default:
			r.send(r.readRow(&t, fields))
		}
		gap, r.cursor = isEmpty(line), next
	}
}

// isFiller reports an empty row or a rule.
func isFiller(line string, delimiter byte) bool {
	return strings.Trim(line, " \t"+string(delimiter)) == "" || isRule(line) ||
		line[0] == '"' && strings.Trim(strings.ReplaceAll(line, `""`, ""), string(delimiter)) == ""
}

// isComment reports a comment. Among the rows, one that is as wide as they are is a row.
func (t *table) isComment(line string, number int) bool {
	amongRows := t.headerLine > 0 && number > t.headerLine || t.firstBoard > 0 && number > t.firstBoard
	return isComment(line) && (!amongRows || 2*strings.Count(line, string(t.delimiter)) < max(1, t.width, len(t.header.names)))
}

// isTitle reports a line that is above the table's rows, or set apart from them.
func (t *table) isTitle(line int, fields []string, afterGap bool) bool {
	switch {
	case fields == nil:
		return false
	case t.board == nil || line <= t.headerLine || len(fields) == 1 && afterGap:
		return true
	case t.headerLine > 0 || line >= t.firstBoard:
		return false
	}
	// Without a header, a first row with only a name is a pupil who gave no board.
	return len(fields) < t.width || len(fields) == 1 || !isEmpty(fields[min(t.board[0], len(fields)-1)])
}

// leavesTable reports whether a line starts another block. Inside a table only
// an empty line, or a line without the delimiter, is reason to ask.
func (r *reader) leavesTable(line string, at, next cursor) bool {
	if strings.HasPrefix(strings.TrimLeft(line, " \t"), "/*") {
		return true
	}
	switch r.sniff(line, at, next) {
	case asArray:
		return true
	case asGrid:
		g, _ := r.gridRow(line)
		return isGood(g) && g.symbols != "" && !g.soft || !strings.ContainsAny(line, delimiters) && r.resemblesBoard(line) || r.labelledRows(at) != nil
	case asLine:
		_, ok := r.lineBoard(line)
		_, quoted := unquote(cutComma(line))
		return (ok || r.resemblesBoard(line)) && (quoted || !strings.ContainsAny(line, delimiters))
	}
	return false
}

// chooseDelimiter returns the delimiter under which the table's header and first
// boards read best. Between equals, it is the one that most lines have.
func (r *reader) chooseDelimiter() byte {
	const enough = 3
	var scores [len(delimiters)]int
	for c, found := r.cursor, 0; r.more(c) && found < enough; {
		line, next := r.peek(c)
		if c != r.cursor && (found > 0 && isEmpty(line) || r.leavesTable(line, c, next)) {
			break
		}
		best := noBoard
		for i := range len(delimiters) {
			if strings.IndexByte(line, delimiters[i]) >= 0 && !isComment(line) && !isRule(line) {
				fields, _ := r.record(line, next, delimiters[i])
				holds := r.tally(new(table), fields)
				if best = max(best, holds); holds == noBoard && found == 0 && readHeader(fields).known > 1 {
					holds = aBoard
				}
				scores[i] += [...]int{1, 1 << 10, 1 << 20}[holds] + min(len(fields), cells)/cells
			}
		}
		if c = next; best != noBoard {
			found++
		}
	}
	return delimiters[slices.Index(scores[:], slices.Max(scores[:]))]
}

// survey finds the table's header and its end, and counts what each column holds.
func (r *reader) survey(t *table) {
	lastWidth, gap := 0, false
	for t.end = r.cursor; r.more(t.end); {
		r.surveyed = t.end.at
		line, next := r.peek(t.end)
		if isFiller(line, t.delimiter) || t.isComment(line, t.end.line) {
			gap, t.end = gap || isEmpty(line), next
			continue
		}
		started, delimited := t.firstBoard > 0 || t.header.namesBoard() || t.header.known > 1, strings.IndexByte(line, t.delimiter) >= 0
		if t.end != r.cursor && (gap || !started || !delimited && t.header.known == 0) && r.leavesTable(line, t.end, next) ||
			started && gap && !delimited && strings.ContainsAny(line, delimiters) && r.resemblesBoard(line) {
			return
		}
		fields, next := r.record(line, next, t.delimiter)
		if gap && t.firstBoard > 0 && t.headerLine == 0 && delimited && len(fields) != lastWidth && r.tally(new(table), fields) == aBoard {
			return // a table of another shape
		}
		if holds := r.tally(t, fields); holds != noBoard {
			if lastWidth = len(fields); t.firstBoard == 0 {
				t.firstBoard = t.end.line
			}
		} else if h := readHeader(fields); t.firstBoard > 0 && h.namesBoard() && h.filled > 1 {
			return // the next table's header
		} else if t.firstBoard == 0 && h.isBetter(t.header) {
			t.header, t.headerLine = h, t.end.line
		}
		gap, t.end = gap && !delimited, next
	}
}

// readRow makes an entry of a row, by the meanings of the table's columns.
func (r *reader) readRow(t *table, fields []string) (Entry, Fault) {
	entry := Entry{Line: r.line}
	var parts, before, after []string
	for _, i := range t.board {
		if i < len(fields) {
			parts = append(parts, fields[i])
		}
	}
	for i, field := range fields {
		if t.header.saved && !t.header.is(i, "label") || slices.Contains(t.board, i) || isEmpty(field) {
			continue
		}
		if field = strings.TrimSpace(field); t.header.saved {
			field = withoutApostrophe(fields[i])
		}
		if i > slices.Min(t.board) {
			after = append(after, field)
		} else if !t.isRowNumber(i) || !isNumber(field) {
			before = append(before, field)
		}
	}
	entry.Label = joinLabel(before, after)
	if t.answer >= 0 && t.answer < len(fields) {
		entry.Answer = r.readAnswer(withoutApostrophe(fields[t.answer]))
	}
	if last := len(parts) - 1; last >= 0 {
		parts[last] = cutComment(parts[last])
	}
	text, end := strings.Join(parts, string(t.delimiter)), slices.Max(t.board)+1
	var fault Fault
	switch empty := strings.Trim(text, string(t.delimiter)) == ""; {
	case empty && (len(parts) != cells || len(before) > 0 || t.headerLine > 0 && entry.Label != entry.Answer):
		// Beside a name, nine empty fields are an absent pupil rather than an empty board.
		return entry, Fault{Kind: NoBoard}
	case t.doubt.Kind != 0:
		return entry, t.doubt
	case len(t.board) == 1:
		entry.Board, fault = r.board(text)
	case len(t.board) == side && len(parts) == side:
		entry.Board, fault = r.three(parts)
	case len(t.board) == side:
		fault = Fault{Kind: WrongHeight, Count: len(parts), Text: text}
	default:
		entry.Board, fault = r.nine(parts)
		// A cell too many or too few moves all that follow into other columns.
		extra := len(fields) > max(t.width, end) && r.cell(fields[end]) != 0 && !isEmpty(strings.Join(fields[max(t.width, end):], ""))
		short := len(fields) == end && len(t.header.names) > end && t.columns[end].marks > 0 && !isEmpty(fields[end-1])
		if fault.Kind == 0 && (extra || short) {
			fault = Fault{Kind: WrongWidth, Count: len(fields), Want: t.width}
		}
	}
	if word := strings.Trim(text, " "+string(t.delimiter)); fault.Kind == UnknownMark && r.isWords(word) && len(word) > 2 && !strings.Contains(word, string(t.delimiter)) {
		fault = Fault{Kind: NoBoard, Text: word} // such as "absent"
	}
	return entry, fault
}
