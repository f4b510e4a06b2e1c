package judge

import (
	"cmp"
	"slices"
	"strings"
)

// chooseDelimiter returns the delimiter under which the table's header and first
// boards read best. Between equals, it is the one that most lines have.
func (r *reader) chooseDelimiter() byte {
	const enough, present, attempt, board = 3, 1, 1 << 10, 1 << 20
	var scores [len(delimiters)]int
	for c, found := r.cursor, 0; r.more(c) && found < enough; {
		line, next := r.peek(c)
		if c != r.cursor && (found > 0 && isEmpty(line) || r.leavesTable(line, c, next)) {
			break
		}
		hasBoard := false
		for i := range len(delimiters) {
			if strings.IndexByte(line, delimiters[i]) < 0 || isComment(line) || isRule(line) {
				continue
			}
			fields, _ := r.record(line, next, delimiters[i])
			switch scores[i] += present + min(len(fields), cells)/cells; {
			case r.places(fields) != nil:
				scores[i], hasBoard = scores[i]+board, true
			case r.attemptsBoard(fields):
				scores[i], hasBoard = scores[i]+attempt, true
			case found == 0 && readHeader(fields).known > 1:
				scores[i] += board
			}
		}
		if c = next; hasBoard {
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
		// Once rows have started, only a gap or a line without the delimiter is reason to look for their end.
		started, delimited := t.firstBoard > 0 || t.header.isKnown(), strings.IndexByte(line, t.delimiter) >= 0
		mayEnd := t.end != r.cursor && (gap || !started || !delimited && t.header.known == 0)
		otherDelimiter := started && gap && !delimited && strings.ContainsAny(line, delimiters)
		if mayEnd && r.leavesTable(line, t.end, next) || otherDelimiter && r.resemblesBoard(line) {
			return
		}
		fields, next := r.record(line, next, t.delimiter)
		places := r.places(fields)
		if gap && t.firstBoard > 0 && t.headerLine == 0 && delimited && len(fields) != lastWidth && places != nil {
			return // a table of another shape
		}
		if r.tally(t, fields, places) {
			t.firstBoard, t.lastBoard, lastWidth = cmp.Or(t.firstBoard, t.end.line), t.end.line, len(fields)
		} else if h := readHeader(fields); t.firstBoard > 0 && t.isEndedBy(h, gap) {
			return
		} else if t.firstBoard == 0 && h.isBetter(t.header) {
			t.header, t.headerLine = h, t.end.line
		}
		gap, t.end = gap && !delimited, next
	}
}

// isEndedBy reports the header of the next table. A pupil's note, such as "grid", is none.
func (t *table) isEndedBy(h header, afterGap bool) bool {
	return h.namesBoard() && h.filled > 1 && (afterGap || h.known > 2 || t.headerLine == 0 || slices.Equal(h.names, t.header.names))
}

// leavesTable reports whether a line starts another block.
func (r *reader) leavesTable(line string, at, next cursor) bool {
	if strings.HasPrefix(strings.TrimLeft(line, " \t"), "/*") {
		return true
	}
	switch r.sniff(line, at, next) {
	case asArray:
		return true
	case asGrid:
		g, _ := r.gridRow(line)
		return isGood(g) && g.symbols != "" && !g.soft || !strings.ContainsAny(line, delimiters) && r.resemblesBoard(line) || r.isLabelled(at)
	case asLine:
		_, ok := r.lineBoard(line)
		return (ok || r.resemblesBoard(line)) && (isQuoted(line) || !strings.ContainsAny(line, delimiters))
	}
	return false
}
