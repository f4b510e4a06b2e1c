package judge

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDepth is how many brackets may be open. Each level is scanned anew, so this keeps time linear.
const maxDepth = 10

// readArray reads code, to the end of the line on which its brackets close. The
// lines of a JSON Lines file are one block.
func (r *reader) readArray() (end int) {
	from, before, last := r.at, r.lastEntry, ""
	for end = from; r.more(end); end += len(last) {
		if last == "\n" {
			if line, _ := r.peek(end); !r.opensArray(line) {
				break
			}
		}
		last = r.text[end : end+r.term(r.text[end:])]
	}
	r.readList(item{at: from, text: r.text[from:end]}, "", false)
	for at := from; end == len(r.text) && r.more(at); {
		size := token(r.text[at:])
		if r.looked(size); strings.HasPrefix(r.text[at:], "/*") && !strings.HasSuffix(r.text[at+2:at+size], "*/") {
			r.send(at, Entry{}, Fault{Kind: OpenComment})
		}
		at += size
	}
	for at := from; r.lastEntry == before && at < end && !r.stopped; _, at = r.peek(at) {
		r.passOver(at)
	}
	return end
}

// inside returns the list that a pair of brackets holds.
func inside(group item) item {
	return item{at: group.at + 1, text: group.text[1:], depth: group.depth + 1}
}

// values yields the items of a list with their shapes.
func (r *reader) values(list item) iter.Seq2[item, shape] {
	return func(yield func(item, shape) bool) {
		for it := range r.items(list) {
			if len(it.key) >= cells && !isGroup(it.text) && r.isBoard(it.key) && !r.isBoard(it.text) {
				it.key, it.text = it.text, it.key // {"xo..x...o": "tie"}
			}
			if it.key, _ = unquote(it.key); !yield(it, r.itemShape(it)) {
				return
			}
		}
	}
}

// itemShape is the shape of an item, as far as its key allows.
func (r *reader) itemShape(it item) shape {
	s := r.shapeOf(it.text)
	if isGroup(it.text) && s != aBoard {
		s = r.groupShape(it, s)
	}
	switch role := headings[plain(it.key)]; {
	case role == boarding && !s.hasBoard() && s != aNumber && s != aZero && !it.isStatement():
		return aSlip
	case role == labelling && s == aBoard, role != unknown && role != boarding && s == aSlip:
		return aWord
	}
	return s
}

// groupShape looks inside brackets that seem from outside to have some shape.
func (r *reader) groupShape(group item, seems shape) shape {
	if group.depth >= maxDepth {
		return aSlip
	}
	count, rows, long := 0, 0, len(group.text) > longest
	if long { // its start is enough, up to the end of an item
		group.text = group.text[:1+max(0, strings.LastIndexByte(group.text[:longest], ','))]
	}
	for it, s := range r.values(inside(group)) {
		if count++; s.hasBoard() {
			return aList
		} else if isWrapped(it.text) && (r.isRow(it.text) || s == aRow && r.resembles(it.text)) {
			rows++
		} else if it.isStatement() {
			seems = aWord
		}
	}
	switch {
	case count > 1 && (seems == aRow || r.isRowSized(group.text)):
		return aRow
	case count > 1 && seems == aSlip, 2*rows > count && group.text[0] != '(':
		return aSlip
	case long:
		return aList
	}
	return aWord
}

// isName reports a key that is a person's name rather than a heading.
func isName(key string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	return key != "" && !unicode.IsLower(first) && roleOf(plain(key)) == unknown
}

// readList reads a list, which is of one of three sorts. With one board it is a
// record, and the rest is the label. With more, each item is a board or should
// be. In code, only the boards matter.
func (r *reader) readList(list item, label string, amongRecords bool) {
	boards, lists, code, byName := 0, 0, false, false
	for it, s := range r.values(list) {
		if s == aList {
			lists++
		} else if r.isAttempt(it, s) {
			boards, byName = boards+1, byName || isName(it.key) && !amongRecords
		}
		if code = it.isStatement(); code || boards > 1 || lists > 1 {
			break
		}
	}
	var record Entry
	isRecord := boards == 1 && lists < 2 && !byName && !code
	if isRecord {
		record = r.describe(list)
	}
	for it, s := range r.values(list) {
		entry := record
		if !isRecord && roleOf(plain(it.key)) == unknown {
			entry.Label, entry.Answer = it.key, answerIn(it.key)
		}
		entry.Label = joinLabel([]string{label}, []string{entry.Label})
		isValue := it.key == "" && (isWrapped(it.text) || it.isNull()) || byName && isName(it.key)
		switch r.at = it.at; {
		case s == aList:
			r.readList(inside(it), entry.Label, it.key == "" && (list.depth > 0 || lists > 1))
		case s.hasBoard(), !code && r.isAttempt(it, s):
			r.readItem(it, entry)
		case isRecord || code || boards+lists == 0 || !isValue:
		case s != aWord || !isGroup(it.text):
			r.readItem(it, entry)
		case strings.ContainsAny(it.text, quotes): // a record with no board
			r.send(it.at, r.describe(inside(it)), Fault{Kind: NoBoard})
		}
	}
}

// isAttempt reports an item that was meant as a board, if it is among boards.
func (r *reader) isAttempt(it item, s shape) bool {
	return s.hasBoard() || s == aRow && it.key == "" && r.resembles(it.text)
}

// readItem sends what should be one board. A longer list of rows is taken three at a time.
func (r *reader) readItem(it item, entry Entry) {
	var fault Fault
	switch entry.Board, fault = r.board(it.text); {
	case fault.Kind == 0:
	case isGroup(it.text) && it.depth < maxDepth:
		count, rows := 0, 0
		for part := range r.items(inside(it)) {
			if count++; part.key != "" {
				fault = Fault{Kind: NamedCells}
			} else if r.isRow(part.text) && len(part.text) > side {
				rows++
			}
		}
		if count%side == 0 && 2*rows > count {
			r.readRows(inside(it), entry)
			return
		}
	default:
		if s := r.shapeOf(it.text); s == nothing || s == aBlank {
			fault = Fault{Kind: NoBoard}
		} else if s == aWord {
			fault = Fault{Kind: NoBoard, Text: fault.Text}
		}
	}
	r.send(it.at+len(it.text)-len(strings.TrimLeft(it.text, "[{( \t\n")), entry, fault)
}

func (r *reader) readRows(list item, entry Entry) {
	var rows []row
	for it := range r.items(list) {
		if rows = append(rows, r.row(it.text)); len(rows) == 1 {
			r.at = it.at
		} else if len(rows) == side {
			var fault Fault
			entry.Board, fault = stack(rows...)
			r.send(r.at, entry, fault)
			rows = rows[:0]
		}
	}
}

// describe returns the label and the answer that a record gives its board.
func (r *reader) describe(record item) (entry Entry) {
	var before, after []string
	label := &before
	for it, s := range r.values(record) {
		text, quoted := unquote(it.text)
		role := roleOf(plain(it.key))
		if s.hasBoard() {
			label, text = &after, answerIn(it.key)
			role, quoted = answering, text != ""
		}
		if (role == answering || it.key == "" && answerIn(text) != "") && text != "" && !isGroup(text) && !it.isNull() {
			entry.Answer = r.readAnswer(text)
		}
		isTurn := s <= aZero && it.key != "" && role != answering
		if quoted && s != nothing && !isTurn && (role != numbering || !isNumber(text)) && len(*label) < sample {
			*label = append(*label, text)
		}
	}
	entry.Label = joinLabel(before, after)
	return entry
}
