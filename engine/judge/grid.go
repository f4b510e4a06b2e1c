package judge

import (
	"slices"
	"strings"
)

const bars = "|│┃║"

// gridRow reads a line as a row. It fails if the line does not even resemble one.
func (m *Marks) gridRow(line string) (g row, ok bool) {
	if len(line) > longest/2 || namesTheGame(line) || isShortName(line) {
		return g, false
	}
	line = cutComment(line)
	for _, bar := range bars[1:] {
		line = strings.ReplaceAll(line, string(bar), "|")
	}
	text := strings.TrimSpace(cutComma(line))
	if _, quoted := unquote(text); quoted {
		line = text
	} else if len(text) > 2 && strings.Contains(openers, text[:1]) && strings.Contains(closers, text[len(text)-1:]) {
		if line = text[1 : len(text)-1]; len(text) <= cells+2 && strings.Count(line, "]") == side-1 { // [x][o][ ]
			line = strings.ReplaceAll(strings.ReplaceAll(line, "] [", "]["), "][", "|")
		}
	}
	at := strings.IndexAny(line, "|,;")
	if at < 0 && strings.Count(line, "\t") >= side-1 && m.row(strings.TrimSpace(line)).fault.Kind != 0 {
		at = strings.IndexByte(line, '\t')
	}
	if _, quoted := unquote(line); at >= 0 && !quoted {
		return m.listedRow(line, line[at:at+1])
	}
	g = m.row(strings.TrimLeft(line, "\t"))
	if g.fault.Kind == 0 {
		g.soft = strings.Trim(line, " -_\u00a0") == ""
		return g, true
	}
	c, words := m.count(strings.ReplaceAll(g.text, " ", "")), strings.Fields(g.text)
	return g, len(words) == side && len(text) < cells && m.resembleCells(words) && c.letters < 2 ||
		c.marks > 0 && c.length <= side+1 && c.foreign <= 2-c.letters && len(g.text) < cells-2
}

// isShortName reports a caption such as Bob or Rob, which has a row's letters but not its case.
func isShortName(line string) bool {
	return len(line) == side && line[0] >= 'A' && line[0] <= 'Z' && line[0] != 'X' && line[0] != 'O' && line[1] == 'o' && line[2] >= 'a'
}

// listedRow reads a row that has a delimiter between its cells.
func (m *Marks) listedRow(line, delimiter string) (g row, ok bool) {
	if strings.Count(line, delimiter) > side+1 {
		return g, false
	}
	fields := strings.Split(line, delimiter)
	if last := len(fields) - 1; delimiter == "|" && isEmpty(fields[0]) && isEmpty(fields[last]) {
		if inner := m.row(fields[1]); last == 2 && inner.fault.Kind == 0 && (fields[0] == "" || m.cell(fields[1]) == 0) {
			return inner, true // |xo.|
		}
		if last == side+1 {
			fields = fields[1:last]
		}
	}
	for i, field := range fields {
		if len(field) == side && field[0] == '_' && field[2] == '_' { // _x_|_o_|___
			fields[i] = field[1:2]
		}
	}
	if len(fields) == side+1 && delimiter != "|" && (isEmpty(fields[side]) || m.isWords(fields[side])) {
		fields, g.label = fields[:side], strings.TrimSpace(fields[side])
	}
	g.text, g.style = line, listed
	g.symbols, g.fault = m.list(fields, side)
	g.soft = delimiter != "|" && g.symbols == "   "
	if g.fault.Kind == 0 {
		return g, g.label == "" || !g.soft
	}
	return g, len(fields) <= side+1 && !strings.ContainsAny(line, openers) && m.resembleCells(fields)
}

// maxRun is how many rows are held before they are cut into grids. It divides
// by three rows, and by three and a gap.
const maxRun = 12_000

// readGrids reads rows on lines that follow one another. They are cut into grids
// only at the end: if a row is missing, every grid after it would be out of step.
func (r *reader) readGrids() {
	if rows, next := r.labelledRows(r.cursor); rows != nil {
		r.sendGrid(rows)
		r.cursor = next
		return
	}
	var rows []row
	for start, ruled := r.line, false; r.more(r.cursor) && len(rows) < maxRun; {
		line, next := r.peek(r.cursor)
		if isRule(line) {
			if ruled { // the bottom of one grid, and now the top of the next
				break
			}
			ruled, r.cursor = true, next
			if len(rows) == 0 && r.isLabelled(next) {
				break
			}
			continue
		}
		g, ok := r.gridRow(line)
		if _, isBoard := r.lineBoard(line); r.line > start && (!ok || isComment(line) || isBoard && !r.followsIndented(rows, line)) {
			break
		}
		g.line, g.ruled, ruled = r.line, ruled, false
		rows, r.cursor = append(rows, g), next
	}
	r.sendBands(rows)
}

func isSoft(g row) bool { return g.soft }
func isFirm(g row) bool { return !g.soft }
func isGood(g row) bool { return g.fault.Kind == 0 }
func isBare(g row) bool { return g.style == listed && strings.Trim(g.text, " |") == "" }

// sendBands cuts rows at their rules, which lie between the rows of a grid in
// some drawings, and between whole grids in others.
func (r *reader) sendBands(rows []row) {
	if first := slices.IndexFunc(rows, isFirm); first >= 0 { // a soft row written unlike the others is a rule
		style := rows[first].style
		isStray := func(g row) bool { return g.soft && g.style != style }
		for i := 1; i < len(rows); i++ {
			rows[i].ruled = rows[i].ruled || isStray(rows[i-1])
		}
		rows = slices.DeleteFunc(rows, isStray)
	}
	var bands [][]row
	start, tall, whole := 0, true, false
	for i := range rows {
		if i+1 == len(rows) || rows[i+1].ruled {
			band := rows[start : i+1]
			tall = tall && isBare(band[0]) && (len(band) == 2 || len(band) == side && isBare(band[2]))
			bands, start, whole = append(bands, band), i+1, whole || len(band) >= side
		}
	}
	switch {
	case tall && len(bands) == side: // each row has a line of bare bars above it
		r.sendGrid([]row{bands[0][1], bands[1][1], bands[2][1]})
	case whole:
		for i, band := range bands {
			if i > 0 || len(band) > 1 || !isBare(band[0]) { // not Markdown's empty header
				r.sendGrids(band)
			}
		}
	default:
		r.sendGrids(rows)
	}
}

// sendGrids sends rows as grids of three, or says why it cannot.
func (r *reader) sendGrids(rows []row) {
	grids, ok := arrange(rows)
	firm := slices.DeleteFunc(slices.Clone(rows), isSoft)
	switch {
	case ok && slices.ContainsFunc(grids, isGood):
		for grid := range slices.Chunk(grids, side) {
			r.sendGrid(grid)
		}
	case len(rows) > 1 && slices.ContainsFunc(firm, isGood):
		r.send(Entry{Line: firm[0].line}, Fault{Kind: WrongHeight, Count: len(rows), Line: rows[len(rows)-1].line})
	default: // a lone row, or lines with no good row among them, were meant as whole boards
		for _, g := range firm {
			if g.style != listed && !isGood(g) && !r.resemblesBoard(g.text) && !r.resembleCells(strings.Fields(g.text)) {
				r.passOver(g.line)
				continue
			}
			r.send(Entry{Line: g.line, Label: g.label}, g.asBoard())
		}
	}
}

// arrange returns the rows that make grids, without the gaps between them. A
// soft row may be either, so it tries each regular way of laying out grids, and
// succeeds if they all agree.
func arrange(rows []row) (grids []row, ok bool) {
	if !slices.ContainsFunc(rows, isSoft) || len(rows) == side && strings.ContainsAny(rows[0].text, "-_") {
		return rows, len(rows)%side == 0
	}
	agreed := true
	try := func(way []row, fits bool) {
		if fits {
			agreed = agreed && (!ok || slices.Equal(way, grids))
			grids, ok = way, true
		}
	}
	if len(rows)%side == 0 {
		try(everyThree(rows, 0))
	}
	for skip := 0; skip <= side && (skip == 0 || skip < len(rows) && rows[skip-1].soft); skip++ {
		way, fits := everyThree(rows[skip:], 1)
		if fits && skip <= 1 && !slices.ContainsFunc(way, isSoft) {
			return way, true // every grid complete, with one gap after each
		}
		try(way, fits)
	}
	var firm []row // with every soft row taken for a gap
	fits := true
	for _, g := range rows {
		if fits = fits && (!g.soft || len(firm)%side == 0); !g.soft {
			firm = append(firm, g)
		}
	}
	try(firm, fits && len(firm)%side == 0)
	return grids, ok && agreed
}

// everyThree takes three rows, then so many soft rows as a gap, and so on.
func everyThree(rows []row, gap int) (grids []row, ok bool) {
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

// sendGrid sends three rows as one board.
func (r *reader) sendGrid(grid []row) {
	entry := Entry{Line: grid[0].line, Label: joinLabel(nil, slices.DeleteFunc([]string{grid[0].label, grid[1].label, grid[2].label}, isEmpty))}
	entry.Answer = answerIn(entry.Label)
	board, fault := stack(grid)
	below, _ := r.peek(r.cursor)
	if slices.ContainsFunc(grid, func(g row) bool { return g.style == spaced }) {
		// One row of full width shows the columns of the others.
		if printed, ok := r.printedBoard(grid[0].text, grid[1].text, grid[2].text); ok {
			board, fault = printed, Fault{}
		}
	} else if printedVerdict(below) != "" && fault.Kind == 0 && board[1] == space && board[4] == space && board[7] == space && grid[0].style == compact {
		fault = Fault{Kind: UnclearSpaces, Text: grid[0].text} // "x o" may be what is left of " x o  "
	}
	entry.Board = board
	r.send(entry, fault)
}
