package judge

import (
	"slices"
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
		// ",," may be an empty row of the sheet, and "-|-|-" a rule.
		p.soft = c.written == 0 && !c.list && !c.barred || c.barred && p.isBlank() && strings.Contains(c.text, "-")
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
	if !r.record.list {
		p.label = withName(fields[:first], p.label)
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
