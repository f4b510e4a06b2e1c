package judge

import (
	"slices"
	"strings"
)

// A table is what a header, or the last clear record, showed about the columns.
// A label can look like a cell, and so can a row number, so one record alone
// does not always tell which nine of its fields are the board.
type table struct {
	width int   // how many columns there are
	first int   // the column of the first cell
	named bool  // a header said so
	order []int // if it named the cells' places, the columns in board order
}

// idColumns are the names of columns that come before the cells.
var idColumns = [...]string{"", "#", "id", "index", "n", "no", "no.", "number", "name", "game", "board", "row", "unnamed: 0"}

// places are the cells' names in the UCI data set, long and short.
var places = [cells][2]string{
	{"topleft", "tl"}, {"topmiddle", "tm"}, {"topright", "tr"},
	{"middleleft", "ml"}, {"middlemiddle", "mm"}, {"middleright", "mr"},
	{"bottomleft", "bl"}, {"bottommiddle", "bm"}, {"bottomright", "br"},
}

// takeHeader takes a line that names nine columns or more.
func (r *reader) takeHeader(fields []piece) bool {
	if len(fields) < cells || len(fields)-r.record.cells < cells-2 {
		return false // only a "b", or a "0" to count from, may look like a cell
	}
	names := make([]string, len(fields))
	for i := range fields {
		names[i] = strings.ToLower(strings.TrimSpace(fields[i].text))
	}
	if slices.Contains(names, "x") || slices.Contains(names, "o") || isNumbered(fields) || names[1] == names[2] && len(names[1]) == 1 {
		return false
	}
	r.endRun()
	r.table = table{width: len(names), named: true, order: orderOf(names)}
	for r.table.order == nil && r.table.first+cells < len(names) && slices.Contains(idColumns[:], names[r.table.first]) {
		r.table.first++
	}
	return true
}

// orderOf returns the columns of the nine places, then the others with those
// that number the rows last. It returns nil unless every place has a column.
func orderOf(names []string) []int {
	plain := make([]string, len(names))
	for i, name := range names {
		plain[i] = strings.TrimSuffix(strings.Map(keepLetter, name), "square")
	}
	var order, ids []int
	for _, place := range places {
		column := max(slices.Index(plain, place[0]), slices.Index(plain, place[1]))
		if column < 0 {
			return nil
		}
		order = append(order, column)
	}
	for column, name := range names {
		if slices.Contains(idColumns[:], name) {
			ids = append(ids, column)
		} else if !slices.Contains(order, column) {
			order = append(order, column)
		}
	}
	return append(order, ids...)
}

func keepLetter(r rune) rune {
	if r < 'a' || r > 'z' {
		return -1
	}
	return r
}

// arrange puts a record's fields in board order, if the header named the places.
func (t *table) arrange(fields []piece) {
	if len(t.order) != len(fields) || slices.IsSorted(t.order) {
		return
	}
	written := slices.Clone(fields)
	for i, column := range t.order {
		fields[i] = written[column]
	}
}
