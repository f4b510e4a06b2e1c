package judge

import (
	"cmp"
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
	lastBoard  int
	columns    []column
	width      int // the fewest fields in any row with a board, and then the header's number
	usual      int // the greater of those two

	board   []int // the board's columns: one, three or nine
	doubt   Fault // if the board could be in others too
	answers []int // the column of the pupils' answers, or all that could be it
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
	case t.board == nil || line <= t.headerLine:
		return true
	case len(fields) == 1 && afterGap:
		return t.headerLine == 0 || line > t.lastBoard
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
			if lastWidth, t.lastBoard = len(fields), t.end.line; t.firstBoard == 0 {
				t.firstBoard = t.end.line
			}
		} else if h := readHeader(fields); t.firstBoard > 0 && h.namesBoard() && h.filled > 1 && (h.known > 2 || t.headerLine == 0 || slices.Equal(h.names, t.header.names) || gap) {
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
	entry.Answer = r.rowAnswer(t, fields)
	if last := len(parts) - 1; last >= 0 {
		parts[last] = cutComment(parts[last])
	}
	text := strings.Join(parts, string(t.delimiter))
	var fault Fault
	switch empty := strings.Trim(text, string(t.delimiter)) == "" || len(parts) == 1 && len(text) != cells && isEmpty(text); {
	case t.doubt.Kind == 0 && r.isOutOfStep(t, fields):
		return entry, Fault{Kind: WrongWidth, Count: len(fields), Want: t.width}
	case empty && (len(parts) != cells || len(before) > 0 || t.headerLine > 0 && entry.Label != entry.Answer):
		// Beside a name, nine empty fields are an absent pupil rather than an empty board.
		return entry, Fault{Kind: NoBoard}
	case t.doubt.Kind != 0:
		return entry, t.doubt
	case len(t.board) == 1:
		entry.Board, fault = r.board(text)
		if fault.Kind == 0 && t.columns[t.board[0]].padded && len(strings.TrimSpace(text)) < cells {
			fault = Fault{Kind: UnclearSpaces, Text: text}
		}
	case len(t.board) == side && len(parts) == side:
		entry.Board, fault = r.three(parts)
	case len(t.board) == side:
		fault = Fault{Kind: WrongHeight, Count: len(parts), Text: text}
	default:
		entry.Board, fault = r.nine(parts)
	}
	if word := strings.Trim(text, " "+string(t.delimiter)); fault.Kind == UnknownMark && r.isWords(word) && len(word) > 2 && !strings.Contains(word, string(t.delimiter)) {
		fault = Fault{Kind: NoBoard, Text: word} // such as "absent"
	}
	return entry, fault
}

// isOutOfStep reports a row with a field too many or too few, as an unquoted
// "Clark, Amy" gives, if that may have moved its board out of the table's columns.
func (r *reader) isOutOfStep(t *table, fields []string) bool {
	start, end := slices.Min(t.board), slices.Max(t.board)+1
	extra, shift := len(fields)-t.width, len(fields)-t.usual
	if extra == 0 {
		return false
	}
	var alone table
	r.tally(&alone, fields)
	readsAt := func(at int) bool {
		return at >= 0 && at < len(fields) && alone.columns[at].starts[slices.Index(spans[:], len(t.board))] > 0
	}
	switch {
	case start > 0 && (shift > 0 || !readsAt(start)) && readsAt(start+shift):
		return true
	case len(t.board) != cells || !readsAt(start):
		return false
	case extra > 0:
		return len(fields) > end && r.cell(fields[end]) != 0 && !isEmpty(strings.Join(fields[max(t.width, end):], ""))
	}
	// With a cell left out, the last one would be the mark from the next column.
	return len(t.header.names) > end && t.columns[end].marks > 0 && !isEmpty(fields[end-1]) && (len(fields) == end || parseAnswer(fields[end]) == 0)
}

// rowAnswer returns a row's answer. Where several columns could hold it and they
// differ, it is all of them under their headings, which is no verdict.
func (r *reader) rowAnswer(t *table, fields []string) string {
	var answers, headed []string
	for _, i := range t.answers {
		answer := ""
		if i < len(fields) {
			answer = r.readAnswer(withoutApostrophe(fields[i]))
		}
		if answers = append(answers, answer); len(t.answers) > 1 {
			headed = append(headed, excerpt(t.header.written[i])+": "+answer)
		}
	}
	if slices.ContainsFunc(answers, func(other string) bool { return parseAnswer(other) != parseAnswer(answers[0]) }) {
		return strings.Join(headed, " / ")
	}
	return cmp.Or(answers...)
}
