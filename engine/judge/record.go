package judge

import (
	"slices"
	"strings"
	"unicode"
)

// maxFields is how many fields of a record are held at a time: more than any
// table of cells needs, and a whole number of grids.
const maxFields = 20 * side

// A record is fields that belong together: a line of a table, or the items
// between two brackets in code.
type record struct {
	fields  []piece
	text    string // from its first field to the end of that line
	passed  int    // fields no longer held
	boards  int    // how many of all the fields are whole boards, faulty or not
	rows    int
	cells   int
	written int // the cells that are not empty fields

	list   bool // it is in code
	filled bool // its last line ended without a comma
	keyed  bool // it is an object, with names for its values
	quoted bool // it has a string
	barred bool // it is split by bars
}

func (c *record) isEmpty() bool { return len(c.fields) == 0 && c.passed == 0 }

func (c *record) last() *piece {
	if len(c.fields) == 0 {
		return nil
	}
	return &c.fields[len(c.fields)-1]
}

// dropKey forgets the field before a colon, unless a board is the key.
func (c *record) dropKey() {
	c.keyed = true
	if key := c.last(); key != nil && !key.isBoard() {
		c.tally(key, -1)
		c.fields = c.fields[:len(c.fields)-1]
	}
}

func (c *record) tally(p *piece, change int) {
	switch p.kind {
	case oneBoard, badBoard:
		c.boards += change
	case oneRow, badRow:
		c.rows += change
	case oneCell:
		c.cells, c.written = c.cells+change, c.written+change
	case nothing:
		c.cells += change
	}
}

// isLabel reports whether text comes after nine cells, where anything longer
// than a cell is a label, whatever it looks like.
func (c *record) isLabel(text string) bool {
	return !c.list && c.boards == 0 && c.cells >= cells && len(text) > 2
}

// holdsRows reports whether the fields are rows, rather than cells.
func (c *record) holdsRows() bool {
	return c.rows > 0 && c.rows >= c.written && (c.cells < cells-1 || c.written == 0 && c.fields[0].isRow())
}

// addField adds a field to the record. A long list is passed on in parts, so
// that boards arrive steadily even if the whole input is one line.
func (r *reader) addField(p piece) {
	c := &r.record
	if len(c.fields) == maxFields {
		switch {
		case c.boards > 0:
			r.takeBoards()
		case c.holdsRows():
			r.takeRows()
		case !p.isBoard():
			c.tally(&p, 1)
			c.passed++
			return
		}
		c.passed, c.fields = c.passed+maxFields, c.fields[:0]
	}
	c.tally(&p, 1)
	c.fields = append(c.fields, p)
}

// endList ends a record at a closing bracket. A grid ends there too, unless the
// list was only one of its rows.
func (r *reader) endList() {
	c := &r.record
	isRow := c.rows == 1 || c.rows+c.boards == 0 && len(c.fields) > 1
	if r.endRecord(); !isRow {
		r.endRun()
	}
}

// endRecord makes what it can of the fields, and starts a new record.
func (r *reader) endRecord() {
	c := &r.record
	switch {
	case len(c.fields) == 0:
	case c.boards > 0:
		r.takeBoards()
	case c.holdsRows():
		if c.rows > 1 && !c.list && c.passed == 0 {
			r.endRun()
		}
		if r.takeRows(); c.rows > 1 && !c.list {
			r.endRun()
		}
	default:
		r.takeCells()
	}
	*c = record{fields: c.fields[:0], list: c.list}
}

// takeBoards deals with fields that are whole boards. What follows a board is
// its label, but an array of boards has none: anything else there is faulty.
func (r *reader) takeBoards() {
	c := &r.record
	array := c.list && !c.keyed && c.quoted
	for i, p := range c.fields {
		if array && (p.isRow() || c.boards > 1 && !p.isBoard() && !p.soft) {
			p.kind = badBoard
		}
		if !p.isBoard() {
			continue
		}
		if p.label == "" && (!array || c.boards == 1) {
			p.label = labelIn(c.fields[i+1:])
		}
		if !c.list && c.boards == 1 {
			p.label = withName(c.fields[:i], p.label)
		}
		r.take(p)
	}
}

// takeRows deals with fields that are rows, such as "xo ", " x ", "  o".
func (r *reader) takeRows() {
	fields := r.record.fields
	taken := 0
	for i, p := range fields {
		if p.kind == oneCell && (taken%side != 0 || r.record.list && !r.record.keyed) {
			p.kind = badRow // one that has lost its blanks
		}
		if p.isRow() {
			if taken++; i+1 < len(fields) && !fields[i+1].isRow() {
				p.label = labelIn(fields[i+1:])
			}
			r.addRow(p)
		}
	}
}

// withName puts before a label the name that stands before the board, if there
// is one.
func withName(before []piece, label string) string {
	at := slices.IndexFunc(before, isOwnerName)
	if at < 0 {
		return label
	}
	name := strings.Join(strings.Fields(before[at].text), " ")
	if label == "" {
		return name
	}
	return name + ": " + label
}

// isOwnerName tells a column of names from row numbers, from keys such as
// "board =", and from the tail of a field that began on another line.
func isOwnerName(p piece) bool {
	return p.kind == prose && strings.ContainsFunc(p.text, unicode.IsLetter) && !strings.ContainsAny(p.text, `:="`)
}

// labelIn returns the first field that says something, up to the next board.
func labelIn(fields []piece) string {
	for i := range fields {
		if fields[i].isBoard() {
			break
		}
		if label := strings.TrimSpace(fields[i].text); !fields[i].soft && strings.Trim(label, ",;)]}") != "" {
			return strings.TrimPrefix(label, "-> ")
		}
	}
	return ""
}
