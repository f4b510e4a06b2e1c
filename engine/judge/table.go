package judge

import (
	"cmp"
	"slices"
	"strings"
)

// readTable sends one entry for each row under the header.
func (r *reader) readTable() (end int) {
	t := table{delimiter: r.chooseDelimiter(), header: header{at: -1}, first: len(r.text)}
	_, t.end = r.peek(r.at)
	r.survey(&t)
	r.tally(&t)
	t.chooseColumns()
	if r.summary.Separator == 0 && t.board != nil {
		r.summary.Separator = rune(t.delimiter[0])
	}
	for rec := range r.rows(&t) {
		if rec.at >= t.end {
			break
		}
		switch r.at = rec.at; {
		case rec.fields == nil:
			r.send(rec.at, Entry{}, Fault{Kind: TooLong, Text: rec.line})
		case rec.at == t.header.at && t.header.known > 0 && t.board != nil:
		case t.isComment(rec) || t.isTitle(rec):
			r.passOver(rec.at)
		default:
			entry, fault := r.readRow(&t, rec.fields)
			r.send(rec.at, entry, fault)
		}
	}
	return t.end
}

// isTitle reports a line above the table's rows. One that has their shape may be an absent pupil's, and is none.
func (t *table) isTitle(rec record) bool {
	switch {
	case t.board == nil, rec.at == t.header.at:
		return true
	case t.header.names != nil:
		return rec.at < t.header.at && (t.header.known > 0 || len(rec.fields) < t.width || filled(rec.fields) == 1)
	}
	return rec.at < t.first && (len(rec.fields) < t.width || filled(rec.fields) == 1 && t.board[0] == 0)
}

// readRow makes an entry of a row, by the meanings of the table's columns.
func (r *reader) readRow(t *table, fields []string) (Entry, Fault) {
	before, after := t.labels(fields)
	entry := Entry{Label: joinLabel(before, after), Answer: r.rowAnswer(t, fields)}
	if r.isOutOfStep(t, fields) {
		return entry, Fault{Kind: WrongWidth, Count: len(fields), Want: t.width}
	}
	parts := t.parts(fields, 0)
	board, fault := r.boardIn(t, parts)
	named := len(before) > 0 || t.header.names != nil && entry.Label != entry.Answer
	switch text := strings.TrimSpace(strings.Join(parts, "")); {
	case text == "" && (fault.Kind != 0 || named && len(parts) > 1): // beside a name, empty fields are an absent pupil
		fault = Fault{Kind: NoBoard}
	case filled(parts) == 1 && (fault.Kind != 0 && r.shapeOf(text) >= aVerdict || named && len(parts) > 1 && r.shapeOf(text) == aBlank):
		fault = Fault{Kind: NoBoard, Text: text} // such as "absent", or a dash
	case fault.Kind == 0 && len(parts) == 1 && len(text) < cells && t.columns[t.board[0]].padded:
		fault = Fault{Kind: UnclearSpaces, Text: parts[0]}
	case fault.Kind == 0:
		fault = t.doubt
	}
	entry.Board = board
	return entry, fault
}

// parts returns what a row has of the board's columns, or of those so far to their right.
func (t *table) parts(fields []string, shift int) (parts []string) {
	for _, i := range t.board {
		if i += shift; i == len(fields)-1 {
			parts = append(parts, cutComment(fields[i]))
		} else if i >= 0 && i < len(fields) {
			parts = append(parts, fields[i])
		}
	}
	return parts
}

func (r *reader) boardIn(t *table, parts []string) (string, Fault) {
	text := strings.Join(parts, t.delimiter)
	switch len(t.board) {
	case 1:
		return r.board(text)
	case side:
		return r.assemble(parts, text)
	}
	symbols, fault := r.cells(parts, cells, text)
	if fault.Kind != 0 {
		return "", fault
	}
	return settle(symbols)
}

// isOutOfStep reports a row with fields too many or too few, if that may have moved its board.
func (r *reader) isOutOfStep(t *table, fields []string) bool {
	reads := func(shift int) bool {
		_, fault := r.boardIn(t, t.parts(fields, shift))
		return fault.Kind == 0
	}
	extra, next := len(fields)-t.width, slices.Max(t.board)+1
	switch {
	case extra == 0:
		return false
	case len(t.board) < cells:
		return !reads(0) && reads(extra)
	case extra > 0: // only what is no cell shows where the cells end
		return !slices.Contains([]shape{aNumber, aSlip, aVerdict, aWord}, r.shapeOf(fieldAt(fields, next)))
	}
	// With a cell left out, the last would be the mark from the next column.
	borrows := next < t.width && t.columns[next].has(aMark) > 0 && reads(0) && !isEmpty(fields[next-1]) && answerIn(fieldAt(fields, next)) == ""
	return borrows || reads(extra)
}

// labels returns the fields before a row's board and after it, without a row number.
func (t *table) labels(fields []string) (before, after []string) {
	if t.header.isSaved() {
		return []string{withoutApostrophe(fieldAt(fields, len(csvColumns)-1))}, nil
	}
	for i, field := range fields {
		switch field = strings.TrimSpace(field); {
		case field == "" || slices.Contains(t.board, i):
		case i > slices.Min(t.board):
			after = append(after, field)
		case !isNumber(field) || !t.isRowNumber(i):
			before = append(before, field)
		}
	}
	return before, after
}

// isRowNumber reports a column that only counts the rows.
func (t *table) isRowNumber(i int) bool {
	return !t.columns[i].skips && (t.header.role(i) == numbering || i == 0 && fieldAt(t.header.names, i) == "")
}

// rowAnswer returns a row's answer. Where several columns could hold it and they
// differ, it is all of them under their headings, which is no verdict.
func (r *reader) rowAnswer(t *table, fields []string) string {
	var answers []string
	for _, i := range t.answers {
		answers = append(answers, r.readAnswer(withoutApostrophe(fieldAt(fields, i))))
	}
	if len(answers) < 2 || !slices.ContainsFunc(answers, func(other string) bool { return parseAnswer(other) != parseAnswer(answers[0]) }) {
		return cmp.Or(answers...)
	}
	for n, i := range t.answers {
		answers[n] = strings.TrimPrefix(excerpt(fieldAt(t.header.written, i))+": "+answers[n], ": ")
	}
	return strings.Join(answers, rivals)
}
