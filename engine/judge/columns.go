package judge

import (
	"slices"
	"strings"
)

// A place is the columns that a board may be in: one, three or nine.
type place []int

// chooseColumns gives the columns their meanings, once the table is surveyed. If
// the board fits more than one place, no row gets a verdict.
func (t *table) chooseColumns() {
	places := t.heaviest(slices.DeleteFunc(t.header.places(), t.numbersBoards))
	if places == nil && t.rows > 0 {
		places = t.narrow(t.heaviest(t.everyPlace()))
	}
	if places == nil {
		return
	}
	if t.board = places[0]; len(places) > 1 {
		t.doubt = Fault{Kind: UnclearColumns, Want: len(t.board), Columns: [2]int{places[0][0] + 1, places[1][0] + 1}}
		t.board = slices.MinFunc(places, func(a, b place) int { return t.sum(a, aWord) - t.sum(b, aWord) }) // for errors to quote
	}
	if t.doubt.Kind == 0 && t.mayBeGrids() {
		t.doubt = Fault{Kind: SideBySide}
	}
	if !t.header.covers(t.board) {
		t.header = header{at: -1}
	}
	if first := t.board[0]; strings.HasPrefix(fieldAt(t.header.written, first), " ") {
		t.columns[first].padded = true // as its heading is
	}
	// The header gives the width, unless the rows all end in a spare delimiter.
	if n := len(t.header.names); n > 0 && (t.width <= n || slices.ContainsFunc(t.columns[n:], func(c column) bool { return c.filled() > 0 })) {
		t.width = n
	}
	t.answers = t.findAnswers()
}

// mayBeGrids reports rows that come in threes, under headings that may be names and with nothing beside them.
func (t *table) mayBeGrids() bool {
	for i, c := range t.columns {
		if c.filled() > 0 && !slices.Contains(t.board, i) {
			return false
		}
	}
	return len(t.board) > 1 && t.tallest == side && t.header.names != nil && t.header.boards == nil && !slices.Contains(t.header.names, "top")
}

// numbersBoards reports a column headed Board that only numbers the boards beside it.
func (t *table) numbersBoards(p place) bool {
	return len(p) == 1 && t.weight(p) == 0 && t.sum(p, aNumber, aScrap) > 0
}

func (t *table) everyPlace() (places []place) {
	all := make(place, len(t.columns))
	for i := range all {
		all[i] = i
	}
	for _, size := range [...]int{1, side, cells} {
		for i := range len(all) - size + 1 {
			places = append(places, all[i:i+size])
		}
	}
	return places
}

// weight is how many cells a place accounts for, if it is the board's.
func (t *table) weight(p place) int {
	switch len(p) {
	case 1:
		return cells*t.sum(p, aBoard) + 2*t.sum(p, aSlip, aRow)
	case side:
		return 2 * t.sum(p, aRow)
	}
	return t.sum(p, aMark, aBlank, aZero)
}

// heaviest returns the places that are as wide as the one with most weight.
func (t *table) heaviest(places []place) []place {
	if len(places) == 0 {
		return nil
	}
	best := slices.MaxFunc(places, func(a, b place) int { return t.weight(a) - t.weight(b) })
	if t.weight(best) == 0 {
		best = slices.MaxFunc(places, func(a, b place) int { return len(a) - len(b) })
	}
	places = keep(places, func(p place) bool { return len(p) == len(best) })
	return keep(places, func(p place) bool { return t.weight(p) > 0 })
}

// narrow chooses among places of one width by what their columns hold.
func (t *table) narrow(places []place) []place {
	each := func(test func(c column) bool) {
		places = keep(places, func(p place) bool {
			return !slices.ContainsFunc(p, func(i int) bool { return !test(t.columns[i]) })
		})
	}
	places = keep(places, func(p place) bool { return slices.Max(p) < t.width })
	switch len(places[0]) {
	case 1:
		each(func(c column) bool { return c.has(aBoard) > 0 })
		each(func(c column) bool { return 2*c.has(aBoard, aSlip, aRow) > c.filled() })
	case side:
		each(func(c column) bool { return 2*c.has(aSlip, aRow) > c.filled() })
		each(func(c column) bool { return 2*c.has(aSlip, aRow, aMark) > c.filled() }) // "x  " is also a row
		places = keep(places, t.header.allows)
	case cells:
		each(func(c column) bool { return 2*c.long() <= c.filled() })
		each(func(c column) bool { return c.has(aVerdict) == 0 && !c.isCodes() })
		each(func(c column) bool { return c.has(aZero) == 0 || t.rows > 1 }) // a lone row's number
		places = keep(places, t.header.allows)
		// A table writes its blanks one way, and a spreadsheet pads its rows at the end.
		places = keep(places, func(p place) bool { return t.sum(p, aBlank) == 0 || t.sum(p, nothing) == 0 })
		if first := places[0][0]; t.columns[first].filled() > 0 {
			places = keep(places, func(p place) bool { return p[0] == first || t.columns[p[cells-1]].filled() > 0 })
		}
	}
	return places
}

// keep returns the places that pass a test, or all of them if none does. So a
// test only ever chooses between places, and cannot leave a table without one.
func keep[Place any](places []Place, test func(Place) bool) []Place {
	if passed := slices.DeleteFunc(slices.Clone(places), func(p Place) bool { return !test(p) }); len(passed) > 0 {
		return passed
	}
	return places
}

// sum counts the fields of some shapes in a place.
func (t *table) sum(p place, shapes ...shape) (n int) {
	for _, i := range p {
		n += t.columns[i].has(shapes...)
	}
	return n
}

// findAnswers returns the columns that may hold the pupils' answers: those whose
// headings say so, or else all that hold verdicts. Bare marks could also be whose turn it
// is, so they count only beside such a column, or after the board where there is no header.
func (t *table) findAnswers() []int {
	var pupils, verdicts, certain []int
	for i, c := range t.columns {
		name, role, answers := fieldAt(t.header.names, i), t.header.role(i), c.has(aMark, aVerdict)
		isHeaded := name == "answer" || role == answering && (answers > 0 || c.filled() == c.has(aBlank))
		isMostly := 2*answers > c.filled()
		mayBeNames := c.has(aVerdict) == 0 && (c.has(aMark) < side || c.has(aWord) > 0)
		switch {
		case slices.Contains(t.board, i), t.header.isSaved() && name != "answer", isKey(name):
		case isPupils(name) && (isHeaded || isMostly && !mayBeNames), name == "answer" && c.filled() == 0:
			pupils = append(pupils, i)
		case isHeaded, role == unknown && isMostly && (c.has(aVerdict) > 0 || t.header.names == nil && i > t.board[0]):
			verdicts, certain = append(verdicts, i), append(certain, i)
		case role == unknown && isMostly && !mayBeNames && t.header.names != nil && c.number == 0: // a score is no stated mark
			verdicts = append(verdicts, i)
		}
	}
	isFilled := func(i int) bool { return t.columns[i].filled() > 0 }
	switch {
	case pupils != nil:
		return keep(pupils, isFilled)
	case slices.ContainsFunc(certain, isFilled):
		return keep(verdicts, isFilled)
	}
	return certain
}
