package judge

import (
	"slices"
	"strings"
)

// maxRun is how many rows are held before they are cut into grids, which bounds
// the wait for an entry. It divides by three rows, and by three and a gap. In a
// longer run, a missing row is noticed only in the last part.
const maxRun = 12_000

// A run is rows on lines that follow one another. It is cut into grids only when
// it ends: if a row is missing, every grid after it would be out of step.
type run struct {
	rows  []piece
	firm  int   // how many of them are not soft
	style style // of the last of those
	ruled bool  // a rule has come since the last row
}

func (u *run) hasRows() bool { return u.firm > 0 }

// addRow adds a row to the run. A soft one counts only among rows of its style.
func (r *reader) addRow(p piece) {
	u := &r.run
	switch {
	case p.soft && u.hasRows() && p.style != u.style:
		r.addRule()
		return
	case !p.soft && !u.hasRows():
		u.rows = slices.DeleteFunc(u.rows, func(soft piece) bool { return soft.style != p.style })
	}
	if len(u.rows) == maxRun {
		r.endRun()
	}
	if !p.soft {
		u.firm, u.style = u.firm+1, p.style
	}
	p.ruled, u.ruled = u.ruled, false
	u.rows = append(u.rows, p)
}

// addRule notes a rule. Two together are the bottom of one grid and the top of the next.
func (r *reader) addRule() {
	if r.run.ruled {
		r.endRun()
	}
	r.run.ruled = true
}

// endRun sends the grids of the run. Rules lie between the rows of a grid in
// some drawings, and between whole grids in others.
func (r *reader) endRun() {
	rows := r.run.rows
	if len(rows) == 0 {
		r.run.ruled = false
		return
	}
	r.run = run{rows: rows[:0]}
	bands := splitAtRules(rows)
	switch {
	case isTall(bands):
		r.sendGrid([]piece{bands[0][1], bands[1][1], bands[2][1]})
	case slices.ContainsFunc(bands, func(band []piece) bool { return len(band) >= side }):
		for _, band := range bands {
			r.sendGrids(band)
		}
	default:
		r.sendGrids(rows)
	}
}

func splitAtRules(rows []piece) [][]piece {
	var bands [][]piece
	start := 0
	for i := 1; i < len(rows); i++ {
		if rows[i].ruled {
			bands, start = append(bands, rows[start:i]), i
		}
	}
	return append(bands, rows[start:])
}

// isTall reports one grid whose rows are padded with lines of bare bars:
//
//	   |   |
//	 X | O | X
//	   |   |
//	-----------
func isTall(bands [][]piece) bool {
	isPadding := func(p piece) bool { return strings.Trim(p.text, " ") != "" && strings.Trim(p.text, " |") == "" }
	for _, band := range bands {
		if len(band) < 2 || len(band) > side || !isPadding(band[0]) || len(band) == side && !isPadding(band[2]) {
			return false
		}
	}
	return len(bands) == side
}

// sendGrids sends rows as grids of three, or says why it cannot.
func (r *reader) sendGrids(rows []piece) {
	grids, ok := arrange(rows)
	if ok && slices.ContainsFunc(grids, func(p piece) bool { return p.kind == oneRow }) {
		for grid := range slices.Chunk(grids, side) {
			r.sendGrid(grid)
		}
		return
	}
	firm := slices.DeleteFunc(slices.Clone(rows), isSoft)
	// A lone row, or lines with no good row among them, were meant as whole boards.
	if len(firm) == 1 && len(rows) == 1 || len(rows) < maxRun && !slices.ContainsFunc(firm, func(p piece) bool { return p.kind == oneRow }) {
		for _, p := range firm {
			r.send(Entry{Line: p.line, Label: p.label, Err: textFault{p.text}})
		}
	} else if len(firm) > 0 {
		r.send(Entry{Line: firm[0].line, Err: heightFault{len(rows), rows[len(rows)-1].line}})
	}
}

func isSoft(p piece) bool { return p.soft }

// arrange returns the rows that make grids, without the gaps between them. A
// line such as "---" or ",," may be either, so it tries each regular way of
// laying out grids, and succeeds if they all agree.
func arrange(rows []piece) (grids []piece, ok bool) {
	if !slices.ContainsFunc(rows, isSoft) || len(rows) == side && strings.ContainsAny(rows[0].text, "-_") {
		return rows, len(rows)%side == 0
	}
	var ways [][]piece
	if grids, ok := everyThree(rows, 0); ok && len(rows)%side == 0 {
		ways = append(ways, grids)
	}
	for skip := 0; skip <= side && (skip == 0 || skip < len(rows) && rows[skip-1].soft); skip++ {
		if grids, ok := everyThree(rows[skip:], 1); ok {
			if skip <= 1 && !slices.ContainsFunc(grids, isSoft) {
				return grids, true // every grid complete, with one gap after each
			}
			ways = append(ways, grids)
		}
	}
	if grids, ok := betweenGaps(rows); ok {
		ways = append(ways, grids)
	}
	if len(ways) == 0 || slices.ContainsFunc(ways, func(way []piece) bool { return !slices.Equal(way, ways[0]) }) {
		return nil, false
	}
	return ways[0], true
}

// everyThree takes three rows, then so many soft rows as a gap, and so on.
func everyThree(rows []piece, gap int) (grids []piece, ok bool) {
	isFirm := func(p piece) bool { return !p.soft }
	for part := range slices.Chunk(rows, side+gap) {
		if !slices.ContainsFunc(part, isFirm) {
			continue
		}
		if len(part) < side || slices.ContainsFunc(part[side:], isFirm) {
			return nil, false
		}
		grids = append(grids, part[:side]...)
	}
	return grids, true
}

// betweenGaps takes every soft row for a gap.
func betweenGaps(rows []piece) (grids []piece, ok bool) {
	for _, p := range rows {
		if !p.soft {
			grids = append(grids, p)
		} else if len(grids)%side != 0 {
			return nil, false
		}
	}
	return grids, len(grids)%side == 0
}

// sendGrid sends three rows as one board.
func (r *reader) sendGrid(rows []piece) {
	entry := Entry{Line: rows[0].line}
	if board, ok := readOurGrid(rows); ok {
		entry.Board = board
		r.send(entry)
		return
	}
	var board [cells]byte
	allHollow := true
	for i, p := range rows {
		if p.kind == badRow && entry.Err == nil {
			entry.Err = rowFault{p.line, p.text}
		}
		if entry.Label == "" {
			entry.Label = p.label
		}
		copy(board[i*side:], p.cells[:side])
		allHollow = allHollow && len(p.text) == side && p.text[1] == space
	}
	// Above one of the judge's verdicts, "x o" may be " x o  " without its spaces.
	if entry.Err == nil && (mixesSpaces(rows) || allHollow && isVerdictLine(r.current)) {
		entry.Err = errMixedRows
	}
	if entry.Err == nil {
		entry.Board = string(board[:])
	}
	r.send(entry)
}

// mixesSpaces reports rows in which a space is a blank in one place and mere
// spacing in another, as when "x o" is under "x o x".
func mixesSpaces(rows []piece) bool {
	asSpacing, asBlank := false, false
	for i := range rows {
		switch rows[i].style {
		case spaced, padded:
			asSpacing = true
		case compact:
			asBlank = asBlank || strings.ContainsFunc(rows[i].text, func(r rune) bool { return symbolOf(r) == space })
		}
	}
	return asSpacing && asBlank
}
