package judge

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// readJudged reads a grid that the judge itself drew, if one starts here. The
// verdict under it shows that it is ours, so it can be read even when an editor
// has stripped the spaces from the ends of its lines, and whole rows are empty.
func (r *reader) readJudged() bool {
	if !isVerdictLine(r.ahead[side-1]) || isVerdictLine(r.previous) || r.run.hasRows() {
		return false
	}
	var board []byte
	for _, line := range [side]string{r.current, r.ahead[0], r.ahead[1]} {
		row, ok := readOurRow(line)
		if !ok {
			return false
		}
		board = append(board, row.cells[:side]...)
	}
	r.endRecord()
	r.endRun()
	r.send(Entry{Line: r.number, Board: string(board)})
	for range side {
		r.next()
	}
	return true
}

func isVerdictLine(line string) bool {
	if !strings.HasPrefix(line, "Game ") {
		return false
	}
	_, words, _ := strings.Cut(strings.TrimSpace(line), ": ")
	return words == XWins.String() || words == OWins.String() || words == Tie.String() || words == BothWin.String()
}

// readOurRow reads a row as the judge draws it, a space before each cell,
// whether or not the blanks at its end are still there.
func readOurRow(line string) (row piece, ok bool) {
	var buffer [2*side + 1]byte
	symbols, ok := appendSymbols(buffer[:0], line)
	if !ok || !isSpacedOut(symbols) {
		return row, false
	}
	row.setCells(oneRow, symbols[min(1, len(symbols)):], 2)
	return row, true
}

// readOurGrid reads a grid of the judge's that has no verdict under it and has
// lost the spaces at its lines' ends. One row of full width shows the columns.
func readOurGrid(rows []piece) (board string, ok bool) {
	if !slices.ContainsFunc(rows, func(p piece) bool { return p.style == spaced }) {
		return "", false
	}
	for _, p := range rows {
		row, ok := readOurRow(p.text)
		if !ok {
			return "", false
		}
		board += string(row.cells[:side])
	}
	return board, true
}

// readSaved reads the header or a row of the file that [WriteCSV] writes, if
// this line is one. Its notes quote faulty boards, so only the board column may
// be read. A spreadsheet may have changed its commas to something else.
func (r *reader) readSaved() bool {
	start := strings.TrimPrefix(strings.TrimPrefix(r.current, `"`), csvColumns[0])
	if start = strings.TrimPrefix(start, `"`); len(start) < len(r.current) && startsWithAny(start, ",;\t") {
		if fields, ok := splitSaved(r.current, start[0]); ok && fields == csvColumns {
			r.endRecord()
			r.saved = start[0]
			return true
		}
	}
	if r.saved == 0 {
		return false
	}
	fields, ok := splitSaved(r.current, r.saved)
	if _, err := strconv.Atoi(fields[0]); !ok || err != nil {
		return false
	}
	column := func(name string) string { return fields[slices.Index(csvColumns[:], name)] }
	p := classify(column("board"))
	p.line, p.label = r.number, column("label")
	if unmarked, ok := strings.CutPrefix(p.label, "'"); ok && startsFormula(unmarked) {
		p.label = unmarked
	}
	r.endRecord()
	switch p.kind {
	case nothing:
		r.endRun()
		r.send(Entry{Line: p.line, Label: p.label, Err: errors.New("unreadable when it was saved: " + strings.Map(dropControl, column("note")))})
	case oneBoard:
		r.take(p)
	default:
		p.kind = badBoard
		r.take(p)
	}
	return true
}

// splitSaved splits a line of plain CSV, if it has our number of columns.
func splitSaved(line string, delimiter byte) (fields [len(csvColumns)]string, ok bool) {
	found, start, quoted := 0, 0, false
	for i := 0; i <= len(line); i++ {
		if i < len(line) && (quoted || line[i] != delimiter) {
			quoted = quoted != (line[i] == '"')
			continue
		}
		if found == len(fields) {
			return fields, false
		}
		field := line[start:i]
		if len(field) > 1 && field[0] == '"' {
			field = strings.ReplaceAll(strings.TrimSuffix(field[1:], `"`), `""`, `"`)
		}
		fields[found], found, start = field, found+1, i+1
	}
	return fields, found == len(fields)
}

// dropControl keeps a file's text from steering a terminal.
func dropControl(r rune) rune {
	if !strconv.IsGraphic(r) {
		return -1
	}
	return r
}
