package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// takeCells deals with a record whose fields are single cells, if anything.
func (r *reader) takeCells() {
	c := &r.record
	fields := withoutBorders(c)
	p := piece{line: fields[0].line, style: listed, text: c.text}
	switch {
	case c.keyed:
		if c.cells >= cells-1 {
			r.sendError(p.line, errNamedCells)
		}
	case c.list && c.cells < 2 && !isNumbered(fields):
		// A lone character or a subscript: no part of a board.
	case !c.list && r.takeHeader(fields):
	case r.takeNine(fields):
	case isRowOfCells(fields, c.list):
		p.cells = blanks()
		for i := range side {
			p.cells[i] = fields[i].cells[0]
		}
		p.kind, p.label = oneRow, labelIn(fields[side:])
		// Spreadsheets write a row of empty fields between grids too.
		p.soft = p.isBlank() && !c.list && (!c.barred && !strings.ContainsAny(c.text, ".bB_-") || c.barred && strings.Contains(c.text, "-"))
		r.addRow(p)
	default:
		r.takeFaulty(fields)
	}
}

// withoutBorders drops the empty fields outside the bars of "|x|o|x|".
func withoutBorders(c *record) []piece {
	n := len(c.fields)
	if c.barred && n > side && n != cells && c.fields[0].kind == nothing && c.fields[n-1].kind == nothing {
		return c.fields[1 : n-1]
	}
	return c.fields
}

// takeNine takes a record that has a board's nine cells side by side, perhaps
// with a name before them and a label after. If there are more, it is an error.
func (r *reader) takeNine(fields []piece) bool {
	known := r.table.width == len(fields) && !r.record.list
	first := 0
	if known && r.table.named {
		first = r.table.first
		r.table.arrange(fields)
	}
	for first < len(fields) && isID(&fields[first]) {
		first++
	}
	end := first
	for end < len(fields) && fields[end].isCell() {
		end++
	}
	if end-first < cells {
		return false
	}
	if !r.record.list {
		first, end = withoutNumbers(fields, first, end)
		for end > first+cells && fields[end-1].kind == nothing && labelIn(fields[end:]) == "" {
			end-- // padding out to the widest row of the sheet
		}
	}

	switch {
	case end-first == cells:
	case known && r.table.first >= first && r.table.first+cells <= end:
		first = r.table.first
	case labelIn(fields[first:]) == "" && !r.record.list: // nothing but empty fields
	case !r.record.list && r.table.width != cells && endsWithWinner(fields[first:]):
	default:
		r.sendError(fields[0].line, countFault{end - first + r.record.passed, r.record.text})
		return true
	}

	p := piece{kind: oneBoard, line: fields[0].line, label: labelIn(fields[first+cells:])}
	for i := range p.cells {
		p.cells[i] = fields[first+i].cells[0]
	}
	if r.record.written == 0 && p.label == "" && !r.record.list {
		p.kind = nothing // an empty row of a sheet, or one with only a title
	} else if !r.record.list && !known {
		r.table = table{width: len(fields), first: first}
	}
	r.take(p)
	return true
}

// isID reports a field that numbers or names its record. A stray letter or
// "xx" is rather a mistyped cell.
func isID(p *piece) bool {
	if p.kind != prose {
		return p.kind == oneRow && !hasMarkLetter(p.text)
	}
	text := strings.TrimSpace(p.text)
	return utf8.RuneCountInString(text) > 1 || text >= "1" && text <= "9"
}

// withoutNumbers narrows too long a run of cells by a 0 at either end, if the
// other cells write o as a letter: that 0 is a row number or a class.
func withoutNumbers(fields []piece, first, end int) (int, int) {
	if end-first == cells || !slices.ContainsFunc(fields[first:end], func(p piece) bool { return strings.EqualFold(p.text, "o") }) {
		return first, end
	}
	if fields[first].text == "0" {
		first++
	}
	if end-first > cells && fields[end-1].text == "0" {
		end--
	}
	return first, end
}

// endsWithWinner reports nine cells and a tenth field that names the winner.
// If the first is empty or 0 it may be the one that is no cell.
func endsWithWinner(fields []piece) bool {
	if fields[0].kind == nothing || fields[0].text == "0" || labelIn(fields[cells+1:]) != "" {
		return false
	}
	return fields[cells].cells[0] != space || fields[cells].text == "-"
}

// isRowOfCells reports three cells. In a table, empty fields or a label may follow.
func isRowOfCells(fields []piece, list bool) bool {
	if len(fields) < side || list && len(fields) > side {
		return false
	}
	for i := range fields {
		switch p := &fields[i]; {
		case i < side && !p.isCell(), i >= side && p.kind == oneCell:
			return false
		case i >= side && p.kind != nothing:
			return i <= side+1 && len(strings.TrimSpace(p.text)) > 1
		}
	}
	return len(fields) < cells-2 || labelIn(fields) == ""
}

// isNumbered reports fields that use numbers for marks, as in 1,0,-1 or 1,0,2.
// Numbers that count up are rather the names of columns or of cells.
func isNumbered(fields []piece) bool {
	numbers, counting, last := 0, true, 0
	for i := range fields {
		n, err := strconv.Atoi(strings.TrimSpace(fields[i].text[:min(len(fields[i].text), side)]))
		if err != nil || n < -1 || n > 2 {
			continue
		}
		counting = counting && (numbers == 0 || n == last+1)
		numbers, last = numbers+1, n
	}
	return !counting && (numbers >= cells-1 || numbers == side && len(fields) == side)
}

// takeFaulty deals with a record that is no board and no row: an error if it
// looks like an attempt at one, and otherwise a title.
func (r *reader) takeFaulty(fields []piece) {
	c := &r.record
	marks, short, found, wrong := 0, 0, c.passed, ""
	for i := range fields {
		text := strings.TrimSpace(fields[i].text)
		if r, size := utf8.DecodeRuneInString(text); size == len(text) {
			if short++; looksLikeMark(r) {
				marks++
			}
		}
		if fields[i].isRow() {
			marks += side
		}
		if fields[i].isCell() {
			found++
		} else if isLabel := i == len(fields)-1 && len(text) > 1; wrong == "" && !isLabel && (i > 0 || len(fields) <= cells || isNumbered(fields) || !isID(&fields[i])) {
			wrong = text
		}
	}
	line, allShort := fields[0].line, short == len(fields)
	amongBoards := r.lastEntry > 0 && r.lastEntry == line-1 && !c.list
	switch {
	case amongBoards && c.quoted && len(fields) == 2 && strings.HasSuffix(strings.TrimSpace(c.text), ","):
		r.sendError(line, textFault{fields[0].text}) // "hello", in a list of strings
	case marks == 0 && !isNumbered(fields) && (short < cells-2 || !slices.ContainsFunc(fields, func(p piece) bool { return p.kind == oneCell })):
		r.endRun()
	case len(fields) <= side+1 && (allShort || marks == 0):
		r.addRow(piece{kind: badRow, style: listed, line: line, text: joinFields(fields)})
	case !allShort && len(fields) < cells-1 && marks < side && (!amongBoards || fields[0].kind != oneCell):
		r.endRun() // "Player,X,O"
	case wrong != "":
		r.sendError(line, fieldFault{wrong, c.text})
	default:
		r.sendError(line, countFault{found, c.text})
	}
}

func joinFields(fields []piece) string {
	texts := make([]string, len(fields))
	for i := range fields {
		texts[i] = fields[i].text
	}
	return strings.Join(texts, ",")
}
