package judge

import (
	"slices"
	"strconv"
	"strings"
)

// A table is a block of rows with one delimiter and one meaning for each column.
// It is surveyed from top to bottom before any of its rows is read.
type table struct {
	delimiter string
	header    header
	first     int // the place of the first row with a board or a slip
	end       int
	width     int // how many fields most such rows have
	rows      int // and how many those are
	tallest   int // the most rows with a board that follow each other
	columns   []column

	board   place
	doubt   Fault // if the board could be in another place too
	answers []int // the column of the pupils' answers, or all that could be it
}

// A column counts the shapes of one field, in the rows of the usual width that have a board or a slip.
type column struct {
	count  [shapes]int
	padded bool // a board here has spaces round it that are not blanks

	number int  // one more than its last number
	skips  bool // its numbers do not count up by one
}

func (c column) has(shapes ...shape) (n int) {
	for _, s := range shapes {
		n += c.count[s]
	}
	return n
}

func (c column) filled() int { return c.has(aMark, aBlank, aZero, aNumber, aScrap, aRow) + c.long() }
func (c column) long() int   { return c.has(aBoard, aSlip, aVerdict, aWord) }

// isCodes reports a column of numbers or initials, with no mark or empty field among them.
func (c column) isCodes() bool {
	return c.has(aMark, nothing) == 0 && (c.has(aScrap) > 1 || c.has(aNumber) > 0)
}

// chooseDelimiter returns the header's delimiter. Failing that, it is the one under
// which the first rows show the most cells, and among equals the one that most lines have.
func (r *reader) chooseDelimiter() string {
	const perCell, enough, mostLines = 4, 2 * cells, 40
	cellsIn := [shapes]int{aMark: 1, aBlank: 1, aZero: 1, aSlip: 2, aRow: side, aBoard: cells}
	var scores [len(delimiters)]int
	for at, lines := r.at, 0; r.more(at) && lines < mostLines && slices.Max(scores[:]) < perCell*enough; lines++ {
		line, next := r.peek(at)
		if format := r.sniff(at); format != asTable && format != asText && (format != asGap || slices.Max(scores[:]) > perCell) {
			break
		}
		for i, delimiter := range strings.Split(delimiters, "") {
			if rec := (record{at: at, line: line}); strings.Contains(strings.TrimSpace(line), delimiter) || strings.Count(line, delimiter) > side {
				r.cut(&rec, delimiter)
				h := readHeader(rec)
				if h.startsTable() {
					return delimiter
				}
				scores[i] += 1 + min(len(rec.fields)/cells, 1) + perCell*h.known
				for _, field := range rec.fields {
					scores[i] += perCell * cellsIn[r.shapeOf(field)]
				}
			}
		}
		at = next
	}
	best := slices.Index(scores[:], slices.Max(scores[:]))
	return delimiters[best : best+1]
}

// survey finds the table's header, its usual width and its end.
func (r *reader) survey(t *table) {
	widths := map[int]int{}
	above, untitled := 0, t.end // the width of the row above, and the end but for the next table's title
	for rec := range r.rows(t) {
		if r.surveyed = max(r.surveyed, rec.at); t.isComment(rec) {
			continue
		}
		h, hasBoard := header{}, r.hasBoard(rec)
		if !hasBoard || t.rows == 0 {
			h = readHeader(rec)
			hasBoard = hasBoard && !h.namesParts() // 1 to 9, where some numbers are marks
		}
		if t.rows == 0 && h.namesParts() && !t.header.namesParts() && !rec.afterGap && above == len(t.header.names) && above == len(h.names) {
			t.header, t.end = t.header.over(h), rec.next
			continue
		}
		if rec.at > r.at && !hasBoard && (h.startsTable() || t.rows > 0 && slices.Equal(h.names, t.header.names)) {
			t.end = untitled
			return
		}
		if rec.at > r.at && r.leaves(t, rec, hasBoard, above) {
			return
		}
		width := len(rec.fields)
		if hasBoard {
			t.first = min(t.first, rec.at)
			if widths[width]++; widths[width] > t.rows || widths[width] == t.rows && t.width != len(t.header.names) && (width < t.width || width == len(t.header.names)) {
				t.width, t.rows = width, widths[width]
			}
		} else if t.rows == 0 && filled(h.names) > 1 && h.rank() > t.header.rank() {
			t.header = h
		}
		// Under the rows, a line that is set apart and has nothing beside it is none of them, unless more follow.
		apart := (t.rows > 0 || t.header.isKnown()) && !hasBoard && filled(rec.fields) == 1 && (rec.afterGap || t.end < rec.at && above == 1)
		if untitled = t.end; !apart || width > 1 {
			t.end = rec.next
		}
		if !apart {
			untitled = rec.next
		}
		above = width
	}
}

// leaves reports whether a record starts another block, under a row of some width.
func (r *reader) leaves(t *table, rec record, hasBoard bool, above int) bool {
	lone, changes := len(rec.fields) == 1, len(rec.fields) != above || above == 1
	isOther := func() bool { return !slices.Contains([]format{asTable, asText, asComment}, r.sniff(rec.at)) }
	switch {
	case t.header.isKnown():
		return rec.afterGap && changes && (lone && hasBoard || isOther())
	case t.rows == 0:
		return isOther()
	}
	return changes && (rec.afterGap || lone && isOther())
}

// hasBoard reports a row that has a board, or what may be one in whatever marks.
func (r *reader) hasBoard(rec record) bool {
	fields := rec.fields
	for i, field := range fields {
		if s := r.shapeOf(field); s == aRow || s.hasBoard() || s == aMark && len(fields) >= cells {
			return true
		}
		if i+side <= len(fields) && len(field) == side && r.resembles(strings.Join(fields[i:i+side], "")) {
			return true // xeo,eee,exe
		}
	}
	return len(fields) > cells && filled(fields[:cells]) == 0 || r.resembles(rec.line) // ",,,,,,,,,start" is the empty board
}

// tally counts what the table's columns hold. A row of another width may be out of step, and has no say.
func (r *reader) tally(t *table) {
	t.columns = make([]column, max(cells, t.width, len(t.header.names)))
	run := 0
	for rec := range r.rows(t) {
		if rec.at >= t.end {
			break
		}
		if rec.at < t.first || t.isComment(rec) {
			continue
		}
		counts := len(rec.fields) == t.width && r.hasBoard(rec)
		if rec.afterGap || !counts {
			run = 0
		}
		if counts {
			run++
			t.tallest = max(t.tallest, run)
		}
		spacedOut := len(rec.fields) > 2 && !slices.ContainsFunc(rec.fields[1:], func(field string) bool { return !strings.HasPrefix(field, " ") })
		for i, field := range rec.fields[:min(len(rec.fields), len(t.columns))] {
			c, trimmed := &t.columns[i], strings.TrimSpace(field)
			if isNumber(trimmed) {
				n, _ := strconv.Atoi(trimmed)
				c.number, c.skips = n+1, c.skips || c.number > 0 && n != c.number || c.number == 0 && n >= 1000
			}
			if counts {
				s := r.shapeOf(cutComment(field))
				c.count[s]++
				c.padded = c.padded || s == aBoard && trimmed != field && (len(trimmed) >= cells || spacedOut && i > 0)
			}
		}
	}
}

// isComment reports a comment. Under a header, one that is as wide is a row.
func (t *table) isComment(rec record) bool {
	return isComment(rec.line) && (t.header.known == 0 || rec.at < t.header.at || len(rec.fields) < len(t.header.names))
}
