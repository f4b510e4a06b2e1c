package judge

import (
	"slices"
	"strconv"
	"strings"
)

// A column counts what the rows of a table hold in one of their fields.
type column struct {
	starts  [len(spans)]int // boards that start here, for each span
	filled  int
	marks   int  // x or o
	dots    int  // blanks that can be seen
	slips   int  // one or two letters
	words   int  // anything else
	likely  int  // how much it looks like a cell, read or not
	attempt int  // what resembles a whole board
	padded  bool // a board here has spaces round it that are not blanks

	answers, spelled int // verdicts, and those of them that are more than a mark

	number, skips int // the last number, and how many did not count up by one
	numbers       int
}

// spans are the numbers of columns that a board may take.
var spans = [...]int{cells, 1, side}

// A holding is what a row holds.
type holding int

const (
	noBoard holding = iota
	anAttempt
	aBoard
)

// tally adds a row to the counts of the table's columns.
func (r *reader) tally(t *table, fields []string) holding {
	for len(t.columns) < len(fields) {
		t.columns = append(t.columns, column{})
	}
	holds := noBoard
	found := func(start, span int, fault Fault) {
		if fault.Kind == 0 {
			t.columns[start].starts[span]++
			holds = aBoard
		}
	}
	symbols := make([]byte, len(fields))
	cellRun, rowRun := 0, 0
	for i, field := range fields {
		if i == len(fields)-1 {
			field = cutComment(field)
		}
		if symbols[i] = r.cell(field); symbols[i] == 0 {
			cellRun = 0
		} else if cellRun++; cellRun >= cells {
			// Nine empty fields are a board only before a label: ",,,,,,,,,start".
			if nine := string(symbols[i+1-cells : i+1]); !isEmpty(nine) || i == cells-1 && len(fields) > cells && !isEmpty(fields[cells]) {
				_, fault := settle(nine)
				found(i+1-cells, 0, fault)
			}
		}
		if len(field) >= cells {
			_, fault := r.board(field)
			found(i, 1, fault)
			if trimmed := strings.TrimSpace(field); fault.Kind == 0 && trimmed != field && len(trimmed) >= cells {
				t.columns[i].padded = true
			}
		}
		if len(field) < side || r.row(field).fault.Kind != 0 {
			rowRun = 0
		} else if rowRun++; rowRun >= side && !isEmpty(strings.Join(fields[i+1-side:i+1], "")) {
			_, fault := r.three(fields[i+1-side : i+1])
			found(i+1-side, 2, fault)
		}
	}
	if holds == aBoard && (t.width == 0 || len(fields) < t.width) {
		t.width = len(fields)
	}
	if holds == noBoard {
		for i, field := range fields {
			if len(field) > 2 && r.resemblesBoard(field) || r.isShortBoard(field) {
				t.columns[i].attempt++
				holds = anAttempt
			}
		}
		if r.resembleCells(fields) && len(fields) > side {
			holds = anAttempt
		}
	}
	for i, field := range fields {
		if c := &t.columns[i]; holds != noBoard {
			c.add(strings.TrimSpace(field), symbols[i])
		} else if t.firstBoard > 0 {
			c.addNumber(strings.TrimSpace(field))
		}
	}
	return holds
}

func (c *column) add(field string, symbol byte) {
	switch {
	case symbol == space:
		c.likely++
		return
	case symbol == dot:
		c.dots++
	case symbol == 'x' || symbol == 'o':
		c.marks++
	case len(field) <= 2 && !isNumber(field):
		c.slips++
	default:
		c.words++
	}
	if c.filled++; symbol != 0 {
		c.likely += 3
	} else if len(field) <= 4 {
		c.likely += 2
	}
	if symbol == 'x' || symbol == 'o' {
		c.answers++
	} else if symbol == 0 && parseAnswer(field) != 0 {
		c.answers, c.spelled = c.answers+1, c.spelled+1
	}
	c.addNumber(field)
}

func (c *column) addNumber(field string) {
	if isNumber(field) {
		n, _ := strconv.Atoi(field)
		if c.numbers > 0 && n != c.number+1 {
			c.skips++
		}
		c.number, c.numbers = n, c.numbers+1
	}
}

// isRowNumber reports a column that only counts the rows.
func (t *table) isRowNumber(i int) bool {
	c := t.columns[i]
	return c.skips == 0 && c.number-c.numbers < 1000 && (t.header.role(i) == numbering || i == 0 && (t.headerLine == 0 || t.header.is(i, "")))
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
		for _, i := range named {
			if c := t.columns[i]; len(named) == cells && c.marks > 0 || len(named) == 1 && (c.starts[1] > 0 || t.header.saved) || len(named) == side && c.starts[2] > 0 {
				return named
			}
		}
	}
	most, span := 0, 0
	for _, c := range t.columns {
		if n := slices.Max(c.starts[:]); n > most {
			most, span = n, slices.Index(c.starts[:], n)
		}
	}
	switch {
	case most > 0:
		return t.chooseAmong(span, most)
	case t.header.namesBoard(): // a column headed Board may only number the boards beside it
		return slices.MaxFunc(t.header.boards, func(a, b []int) int { return len(a) - len(b) })
	case t.firstBoard > 0:
		return t.findAttempts()
	}
	return nil
}

// chooseAmong chooses where the board starts. A place is in the running if it
// reads in half as many rows as the best does, so that no typing slip decides
// it, or if it is a column of whole boards. If more than one is left, the table is in doubt.
func (t *table) chooseAmong(span, most int) []int {
	size := spans[span]
	var starts []int
	for i, c := range t.columns {
		if 2*c.starts[span] >= most || size == 1 && 2*c.starts[span] > c.filled {
			starts = append(starts, i)
		}
	}
	drop := func(unfit func(start int) bool) {
		if left := slices.DeleteFunc(slices.Clone(starts), unfit); len(left) > 0 {
			starts = left
		}
	}
	drop(func(start int) bool { return start+size > t.width })
	if size == cells {
		dotted := slices.ContainsFunc(t.columns[starts[0]+1:starts[0]+cells], func(c column) bool { return c.dots > 0 })
		drop(func(start int) bool { return t.isLabel(start, dotted) || t.isLabel(start+cells-1, dotted) })
		if first := starts[0]; t.columns[first].filled > 0 && (dotted || t.columns[first].dots == 0) { // spreadsheets pad rows at the end
			drop(func(start int) bool { return start > first && t.columns[start+cells-1].filled == 0 })
		}
		if first := starts[0]; most == 1 && first > 0 && t.headerLine == 0 && t.columns[first-1].slips > 0 {
			starts = append([]int{first - 1}, starts...) // a lone row cannot show that q is a name
		}
	}
	if len(starts) > 1 {
		t.doubt = Fault{Kind: UnclearColumns, Want: size, Columns: [2]int{starts[0] + 1, starts[1] + 1}}
	}
	return columnsFrom(starts[0], size)
}

// isLabel reports a column that is no cell, though some of its fields could be.
// Where blanks are dotted, an empty column is none.
func (t *table) isLabel(i int, dotted bool) bool {
	c, role := t.columns[i], t.header.role(i)
	return 2*c.words > c.filled || c.spelled > 0 || dotted && c.filled == 0 || role != unknown && role != boarding
}

// findAttempts returns the columns that look most like a board, when none reads.
func (t *table) findAttempts() []int {
	best, start := 0, 0
	for i, c := range t.columns {
		if c.attempt > best {
			best, start = c.attempt, i
		}
	}
	if best > 0 && len(t.columns) < cells || best > 0 && t.columns[start].likely == 0 {
		if start+side <= len(t.columns) && t.columns[start].likely > 0 && t.columns[start+1].words > 0 && t.columns[start+1].likely > 0 {
			return columnsFrom(start, side)
		}
		return []int{start}
	}
	best, start = 0, 0
	for i := 0; i+cells <= len(t.columns); i++ {
		sum := 0
		for _, c := range t.columns[i : i+cells] {
			sum += c.likely
		}
		if sum > best {
			best, start = sum, i
		}
	}
	return columnsFrom(start, cells)
}

func columnsFrom(start, size int) []int {
	columns := make([]int, size)
	for i := range columns {
		columns[i] = start + i
	}
	return columns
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
		case role == answering && (c.answers > 0 || c.filled == c.dots):
			headed = append(headed, i)
		case found == nil && role == unknown && 2*c.answers > c.filled && (c.spelled > 0 || t.headerLine == 0 && i > t.board[0]):
			found = []int{i}
		}
	}
	if headed != nil {
		return headed
	}
	return found
}
