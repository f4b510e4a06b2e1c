package judge

import (
	"slices"
	"strconv"
	"strings"
)

// A place is the columns that a board takes: one, three or nine side by side.
type place struct{ start, size int }

// sizes are the numbers of columns that a board may take. The first wins a tie.
var sizes = [...]int{cells, 1, side}

func (p place) columns() (columns []int) {
	for i := range p.size {
		columns = append(columns, p.start+i)
	}
	return columns
}

// places returns every place in a row where a board reads.
func (m *Marks) places(fields []string) (found []place) {
	if last := len(fields) - 1; last >= 0 && cutComment(fields[last]) != fields[last] {
		fields = append(fields[:last:last], cutComment(fields[last]))
	}
	for start, first := range fields {
		for _, size := range sizes {
			parts := fields[start:min(start+size, len(fields))]
			// These are quick to rule out, and most places are one of them.
			if len(parts) < size || size < cells && len(first) < cells/size || size == cells && (m.cell(first) == 0 || m.cell(parts[cells-1]) == 0) {
				continue
			}
			// Empty fields are a board only before a label: ",,,,,,,,,start".
			if size > 1 && filled(parts) == 0 && (size != cells || start > 0 || isEmpty(fieldAt(fields, cells))) {
				continue
			}
			if _, fault := m.boardIn(parts, size); fault.Kind == 0 {
				found = append(found, place{start, size})
			}
		}
	}
	return found
}

// filled counts the fields that are not empty.
func filled(fields []string) (n int) {
	for _, field := range fields {
		if !isEmpty(field) {
			n++
		}
	}
	return n
}

// A column counts what the rows with boards hold in one of their fields.
type column struct {
	filled   int
	marks    int  // x or o
	dots     int  // blanks that can be seen
	slips    int  // one or two letters
	words    int  // anything else
	verdicts int  // among those, answers
	attempts int  // what resembles a whole board
	likeness int  // to a column of cells, in whatever marks
	padded   bool // a board here has spaces round it that are not blanks

	number, numbers int  // the last number, and how many there were
	skips           bool // they do not count up by one
}

// tally adds a row to the counts of the table's columns, if it has a board or an
// attempt at one. It reports whether it has.
func (r *reader) tally(t *table, fields []string, places []place) bool {
	t.columns = append(t.columns, make([]column, max(0, len(fields)-len(t.columns)))...)
	for _, p := range places {
		t.found[p]++
		if trimmed := strings.TrimSpace(fields[p.start]); p.size == 1 && trimmed != fields[p.start] && len(trimmed) >= cells {
			t.columns[p.start].padded = true
		}
	}
	if places != nil && (t.width == 0 || len(fields) < t.width) {
		t.width = len(fields)
	}
	counts := places != nil || r.attemptsBoard(fields)
	for i, field := range fields {
		c := &t.columns[i]
		if counts {
			c.add(strings.TrimSpace(field), r.cell(field))
		}
		if counts && places == nil && r.isAttempt(field) {
			c.attempts++
		}
		if counts || t.firstBoard > 0 {
			c.addNumber(strings.TrimSpace(field))
		}
	}
	return counts
}

func (c *column) add(field string, symbol byte) {
	if symbol == space {
		c.likeness++
		return
	}
	switch c.filled++; {
	case symbol == dot:
		c.dots++
	case symbol == 'x' || symbol == 'o':
		c.marks++
	case len(field) <= 2 && !isNumber(field):
		c.slips++
	default:
		c.words++
	}
	if symbol == 0 && parseAnswer(field) != 0 {
		c.verdicts++
	}
	if symbol != 0 {
		c.likeness += 3
	} else if len(field) <= 4 {
		c.likeness += 2
	}
}

func (c *column) addNumber(field string) {
	if isNumber(field) {
		n, _ := strconv.Atoi(field)
		c.skips = c.skips || c.numbers > 0 && n != c.number+1
		c.number, c.numbers = n, c.numbers+1
	}
}

// isRowNumber reports a column that only counts the rows.
func (t *table) isRowNumber(i int) bool {
	c := t.columns[i]
	return !c.skips && c.number-c.numbers < 1000 && (t.header.role(i) == numbering || i == 0 && (t.headerLine == 0 || t.header.is(i, "")))
}

// chooseColumns gives the columns their meanings, once the table is surveyed.
func (t *table) chooseColumns() {
	t.board = t.findBoard()
	// "Clark, Amy" without its quotation marks, on every row, is two columns under one heading.
	if extra := t.width - len(t.header.names); extra > 0 && t.header.namesBoard() && t.board[0] == t.header.boards[0][0]+extra {
		t.header = readHeader(append(slices.Repeat([]string{"name"}, extra), t.header.written...))
	}
	if t.board != nil && !t.header.covers(t.board) {
		t.header, t.headerLine = header{}, 0
		t.doubt = Fault{}
		t.board = t.findBoard()
	}
	if t.usual = max(t.width, len(t.header.names)); t.headerLine > 0 {
		t.width = len(t.header.names)
	}
	t.answers = t.findAnswers()
}

// findBoard returns the columns that the header names, if boards are there; or
// else those where boards are; or else where they were meant to be.
func (t *table) findBoard() []int {
	for _, named := range t.header.boards {
		if t.header.saved || slices.ContainsFunc(named, func(i int) bool {
			return t.found[place{i, len(named)}] > 0 && len(named) < cells || t.columns[i].marks > 0 && len(named) == cells
		}) {
			return named
		}
	}
	var best place
	for start := range t.columns {
		for _, size := range sizes {
			if p := (place{start, size}); t.found[p] > t.found[best] {
				best = p
			}
		}
	}
	switch {
	case best.size > 0:
		return t.chooseAmong(best).columns()
	case t.header.namesBoard(): // a column headed Board may only number the boards beside it
		return slices.MaxFunc(t.header.boards, func(a, b []int) int { return len(a) - len(b) })
	case t.firstBoard > 0:
		return t.findAttempts().columns()
	}
	return nil
}

// chooseAmong weighs the best place against its rivals: those that read in half
// as many rows, so that no typing slip decides it, and any column of whole
// boards. If more than one is left, the table is in doubt.
func (t *table) chooseAmong(best place) place {
	var starts []int
	for i, c := range t.columns {
		if n := t.found[place{i, best.size}]; 2*n >= t.found[best] || best.size == 1 && 2*n > c.filled {
			starts = append(starts, i)
		}
	}
	drop := func(unfit func(start int) bool) {
		if left := slices.DeleteFunc(slices.Clone(starts), unfit); len(left) > 0 {
			starts = left
		}
	}
	drop(func(start int) bool { return start+best.size > t.width })
	if best.size == cells {
		dotted := slices.ContainsFunc(t.columns[starts[0]+1:starts[0]+cells], func(c column) bool { return c.dots > 0 })
		drop(func(start int) bool { return t.isLabel(start, dotted) || t.isLabel(start+cells-1, dotted) })
		if first := starts[0]; t.columns[first].filled > 0 && (dotted || t.columns[first].dots == 0) { // spreadsheets pad rows at the end
			drop(func(start int) bool { return start > first && t.columns[start+cells-1].filled == 0 })
		}
		if first := starts[0]; t.found[best] == 1 && first > 0 && t.headerLine == 0 && t.columns[first-1].slips > 0 {
			starts = append([]int{first - 1}, starts...) // a lone row cannot show that q is a name
		}
	}
	if len(starts) > 1 {
		t.doubt = Fault{Kind: UnclearColumns, Want: best.size, Columns: [2]int{starts[0] + 1, starts[1] + 1}}
	}
	return place{starts[0], best.size}
}

// isLabel reports a column that is no cell, though some of its fields could be.
// Where blanks are dotted, an empty column is none.
func (t *table) isLabel(i int, dotted bool) bool {
	c, role := t.columns[i], t.header.role(i)
	return 2*c.words > c.filled || c.verdicts > 0 || dotted && c.filled == 0 || role != unknown && role != boarding
}

// findAttempts returns the place for the errors to quote when no board reads: the
// column that is most like whole boards, or else the nine that are most like cells.
func (t *table) findAttempts() place {
	best, most := place{0, cells}, 0
	for i, c := range t.columns {
		if c.attempts > most && (len(t.columns) < cells || c.likeness == 0) {
			best, most = place{i, 1}, c.attempts
		}
	}
	if i := best.start; best.size == 1 && i+side <= len(t.columns) && t.columns[i].likeness > 0 && t.columns[i+1].likeness > 0 && t.columns[i+1].words > 0 {
		return place{i, side} // two short fields side by side are rows
	}
	for i := 0; best.size == cells && i+cells <= len(t.columns); i++ {
		sum := 0
		for _, c := range t.columns[i : i+cells] {
			sum += c.likeness
		}
		if sum > most {
			best.start, most = i, sum
		}
	}
	return best
}

// findAnswers returns the columns that are headed as answers, or else the first
// that is mostly verdicts. Bare marks could also be whose turn it is, so they
// need such a heading, or no header and a place after the board.
func (t *table) findAnswers() []int {
	var headed, found []int
	for i, c := range t.columns {
		switch role := t.header.role(i); {
		case t.board == nil || slices.Contains(t.board, i):
		case t.header.is(i, "answer"):
			return []int{i}
		case t.header.saved:
		case role == answering && (c.marks+c.verdicts > 0 || c.filled == c.dots):
			headed = append(headed, i)
		case found == nil && role == unknown && 2*(c.marks+c.verdicts) > c.filled && (c.verdicts > 0 || t.headerLine == 0 && i > t.board[0]):
			found = []int{i}
		}
	}
	if headed != nil {
		return headed
	}
	return found
}
