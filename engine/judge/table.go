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
	titled     bool // it has no header, and a row has been passed over in place of one
	columns    []column
	found      map[place]int // how many rows have a board there
	width      int           // the fewest fields in any row with a board, and then the header's number
	usual      int           // the greater of those two

	board   []int // the board's columns: one, three or nine
	doubt   Fault // if the board could be in others too
	answers []int // the column of the pupils' answers, or all that could be it
}

// readTable sends one entry for each row under the header.
func (r *reader) readTable() {
	t := table{delimiter: r.chooseDelimiter(), found: map[place]int{}}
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
		case filler, r.line == t.headerLine && (t.header.isKnown() || t.header.hasHeading()):
		case comment:
			r.passOver(r.line)
		case fields != nil && t.isTitle(r.line, fields, gap):
			if len(fields) > 1 {
				r.passOver(r.line)
			} else {
				r.readLine(line)
			}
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
	case t.board == nil, line == t.headerLine, line < t.headerLine && t.header.isKnown():
		return true
	case len(fields) == 1 && afterGap && (t.headerLine == 0 || line > t.lastBoard):
		return true
	case line >= cmp.Or(t.headerLine, t.firstBoard):
		return false
	case len(fields) == 1 || len(fields) < t.width:
		return true
	case t.header.hasHeading() && filled(fields) == 1: // a spreadsheet pads a title to the width of the table
		return true
	}
	// Nothing tells a row of the table's own shape from an absent pupil's, so only one is passed over.
	if t.headerLine == 0 && !t.titled && !isEmpty(fieldAt(fields, t.board[0])) {
		t.titled = true
		return true
	}
	return false
}

// readRow makes an entry of a row, by the meanings of the table's columns.
func (r *reader) readRow(t *table, fields []string) (Entry, Fault) {
	entry := Entry{Line: r.line, Answer: r.rowAnswer(t, fields)}
	before, after := t.labels(fields)
	entry.Label = joinLabel(before, after)
	var parts []string
	for _, i := range t.board {
		if i < len(fields) {
			parts = append(parts, fields[i])
		}
	}
	if last := len(parts) - 1; last >= 0 {
		parts[last] = cutComment(parts[last])
	}
	delimiter := string(t.delimiter)
	text := strings.Join(parts, delimiter)
	empty := strings.Trim(text, delimiter) == "" || len(parts) == 1 && len(text) != cells && isEmpty(text)
	named := len(before) > 0 || t.headerLine > 0 && entry.Label != entry.Answer
	switch {
	case t.doubt.Kind == 0 && r.isOutOfStep(t, fields):
		return entry, Fault{Kind: WrongWidth, Count: len(fields), Want: t.width}
	case empty && (named || len(parts) != cells): // beside a name, nine empty fields are an absent pupil
		return entry, Fault{Kind: NoBoard}
	case t.doubt.Kind != 0:
		return entry, t.doubt
	}
	var fault Fault
	entry.Board, fault = r.boardIn(parts, len(t.board))
	switch word := strings.Trim(text, " "+delimiter); {
	case fault.Kind == 0 && len(parts) == 1 && t.columns[t.board[0]].padded && len(strings.TrimSpace(text)) < cells:
		fault = Fault{Kind: UnclearSpaces, Text: text}
	case fault.Kind == UnknownMark && r.isWords(word) && len(word) > 2 && !strings.Contains(word, delimiter):
		fault = Fault{Kind: NoBoard, Text: word} // such as "absent"
	}
	return entry, fault
}

// labels returns the fields before a row's board and after it, without a row number.
func (t *table) labels(fields []string) (before, after []string) {
	if t.header.saved {
		return []string{withoutApostrophe(fieldAt(fields, len(csvColumns)-1))}, nil
	}
	for i, field := range fields {
		switch field = strings.TrimSpace(field); {
		case field == "" || slices.Contains(t.board, i):
		case i > slices.Min(t.board):
			after = append(after, field)
		case !t.isRowNumber(i) || !isNumber(field):
			before = append(before, field)
		}
	}
	return before, after
}

// fieldAt returns a field, or nothing if the row is too short to have it.
func fieldAt(fields []string, i int) string {
	if i >= len(fields) {
		return ""
	}
	return fields[i]
}

// isOutOfStep reports a row with a field too many or too few, as an unquoted
// "Clark, Amy" gives, if that may have moved its board out of the table's columns.
func (r *reader) isOutOfStep(t *table, fields []string) bool {
	start, end := slices.Min(t.board), slices.Max(t.board)+1
	extra, shift := len(fields)-t.width, len(fields)-t.usual
	if extra == 0 {
		return false
	}
	places := r.places(fields)
	readsAt := func(at int) bool { return slices.Contains(places, place{at, len(t.board)}) }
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
		answer := r.readAnswer(withoutApostrophe(fieldAt(fields, i)))
		if answers = append(answers, answer); len(t.answers) > 1 {
			headed = append(headed, excerpt(t.header.written[i])+": "+answer)
		}
	}
	if slices.ContainsFunc(answers, func(other string) bool { return parseAnswer(other) != parseAnswer(answers[0]) }) {
		return strings.Join(headed, " / ")
	}
	return cmp.Or(answers...)
}
