package judge

import (
	"bytes"
	"slices"
	"strings"
)

// threeRows reports whether three good rows start at a place, whatever rules lie among them.
func (r *reader) threeRows(at int) bool {
	rows := 0
	for lines := 0; lines < 2*side && rows < side; lines++ {
		line, next := r.peek(at)
		if g := r.gridLine(line); g.isGood() || g.kind == soft && rows > 0 {
			rows++
		} else if g.kind != rule {
			break
		}
		at = next
	}
	return rows == side
}

// maxRun is how many lines are held before they are cut into grids. The length of each common layout divides it.
const maxRun = 12_000

// readGrids reads the lines of a drawing. They are cut into grids only at its
// end: if a row is missing, every grid after it would be out of step.
func (r *reader) readGrids() (end int) {
	var lines []gridLine
	kinds, rows := make([]byte, 0, 16), 0
	for r.more(r.at) && len(lines) < maxRun && !bytes.HasSuffix(kinds, []byte("xxx-")) {
		line, next := r.peek(r.at)
		g := r.gridLine(line)
		if len(lines) > 0 && !r.continues(g, line, rows%side != 0, kinds[len(kinds)-1]) {
			break
		}
		if rows%side == 0 && r.isCaption(g, line, next) {
			if len(lines) == 0 {
				r.passOver(r.at)
				return next
			}
			break
		}
		if g.kind != rule {
			rows++
		}
		g.at, r.at = r.at, next
		lines, kinds = append(lines, g), append(kinds, g.kind)
	}
	r.sendGrids(lines, kinds)
	return r.at
}

// continues reports whether a line belongs to the drawing above it.
func (r *reader) continues(g gridLine, line string, inGrid bool, above byte) bool {
	if g.kind == rule {
		return above != rule // else it is the top of the next
	}
	if isComment(line) && !r.isStatedRow(line) || !inGrid && g.namesColumns() {
		return false
	}
	return g.kind != 0 && (inGrid && g.isGood() || r.lineEntry(line).Board == "")
}

// isCaption reports a line as short as a row, such as "TOM" or "1 2 3", over a whole grid.
func (r *reader) isCaption(g gridLine, line string, next int) bool {
	return g.fault.Kind != 0 && (g.namesColumns() || !r.resembles(line)) && r.threeRows(next)
}

// sendGrids sends the grids in a drawing, or says why it cannot.
func (r *reader) sendGrids(lines []gridLine, kinds []byte) {
	good := slices.IndexFunc(lines, gridLine.isGood)
	ruledWith := "" // in a drawing taller than a grid, the dashes that no row has for a blank
	for _, dash := range [...]string{"-", "_"} {
		if len(lines) > side && !slices.ContainsFunc(lines, func(g gridLine) bool { return g.kind == firm && strings.Contains(g.text, dash) }) {
			ruledWith += dash
		}
	}
	for i, g := range lines {
		isDashed := strings.ContainsAny(g.text, ruledWith)
		if g.text == underlined && isDashed || good >= 0 && g.kind == soft && (g.width != lines[good].width || isDashed) {
			kinds[i] = rule // it is not written as the rows are
		}
	}
	rows, count := arrange(string(kinds)), len(kinds)-bytes.Count(kinds, []byte{rule})
	for three := range slices.Chunk(rows, side) {
		if names := lines[three[0]].name + lines[three[1]].name + lines[three[2]].name; names != "" && !isCount(names) {
			rows = nil // they number something else
		}
	}
	switch {
	case slices.ContainsFunc(rows, func(i int) bool { return lines[i].fault.Kind == 0 }):
		for three := range slices.Chunk(rows, side) {
			r.sendGrid(lines[three[0]], lines[three[1]], lines[three[2]])
		}
	case good >= 0 && count > 1:
		fault := Fault{Kind: WrongHeight, Count: count, Line: r.lineAt(lines[len(lines)-1].at)}
		r.send(lines[slices.Index(kinds, firm)].at, Entry{}, fault)
	default:
		r.sendApart(slices.DeleteFunc(lines, func(g gridLine) bool { return g.kind != firm }))
	}
}

// sendApart reports a lone row, or lines with no good row among them. They were
// meant as whole boards, as a grid in other marks, or as titles.
func (r *reader) sendApart(lines []gridLine) {
	isGrid := len(lines) >= side && r.resemblesGrid(lines[0].text, lines[1].text, lines[2].text)
	for _, g := range lines {
		if isGrid || g.isGood() || r.resembles(g.text) {
			r.send(g.at, Entry{Label: g.label}, r.faultIn(g.text))
		} else {
			r.passOver(g.at)
		}
	}
}

// sendGrid sends three rows as one board.
func (r *reader) sendGrid(a, b, c gridLine) {
	if a.kind != firm && b.kind != firm && c.kind != firm && strings.Trim(a.text, " \u00a0\t,;") == "" {
		return // only empty lines, or a spreadsheet's empty rows
	}
	entry := Entry{Label: joinLabel(nil, slices.DeleteFunc([]string{a.label, b.label, c.label}, isEmpty))}
	entry.Answer = answerIn(entry.Label)
	board, fault := stack(a.row, b.row, c.row)
	for _, g := range [...]gridLine{c, b, a} {
		if g.fault.Kind != 0 {
			fault.Line = r.lineAt(g.at)
		}
	}
	below, _ := r.peek(r.at)
	switch printed := r.printedBoard(a.text, b.text, c.text); {
	case printed != "" && max(a.width, b.width, c.width) >= 2*side: // one row of full width shows the columns of the others
		board, fault = printed, Fault{}
	case fault.Kind == 0 && a.width == side && printedVerdict(below) != "" && string([]byte{board[1], board[4], board[7]}) == "   ":
		fault = Fault{Kind: UnclearSpaces, Text: a.text} // "x o" may be what is left of " x o  "
	}
	entry.Board = board
	r.send(a.at, entry, fault)
}

// isIndented reports three lines that stand alone, and may be a grid whose margin
// happens to make it nine wide, such as "    x o x".
func (r *reader) isIndented(at int) bool {
	from := at
	for range side {
		line, next := r.peek(at)
		if len(line) != cells || !strings.HasPrefix(line, "    ") || spaced(line[side:]) == "" || !r.isBoard(line) {
			return false
		}
		at = next
	}
	below, _ := r.peek(at)
	return !r.follows(from, r.lastEntry) && r.lineEntry(below).Board == ""
}

// readIndented reads those lines as a grid if it is full. With spaces for blanks, they may as well be three boards.
func (r *reader) readIndented() (end int) {
	if r.threeRows(r.at) {
		return r.readGrids()
	}
	for range side {
		line, next := r.peek(r.at)
		r.send(r.at, Entry{}, Fault{Kind: UnclearSpaces, Text: line})
		r.at = next
	}
	return r.at
}
