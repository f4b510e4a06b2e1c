package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// takeFaulty deals with a record that is no board and no row: an error if it
// looks like an attempt at one, and otherwise a title.
func (r *reader) takeFaulty(fields []piece) {
	c, line := &r.record, fields[0].line
	marks, single, empty := weigh(fields)
	allShort := single+empty == len(fields)
	afterBoard := r.lastEntry > 0 && r.lastEntry == line-1 && !c.list

	switch {
	case afterBoard && c.quoted && len(fields) == 2 && strings.HasSuffix(strings.TrimSpace(c.text), ","):
		r.sendError(line, textFault{fields[0].text}) // "hello", in a list of strings
	case len(fields) <= side+1 && (marks > 0 && allShort || isNumbered(fields)):
		r.addRow(piece{kind: badRow, style: listed, line: line, text: joinFields(fields)})
	case single >= cells-2, // "?,?,?,?,?,?,?,?,?"
		marks >= side, // more than in "Player,X,O"
		marks > 0 && (allShort || len(fields) >= cells-1 || afterBoard && fields[0].kind == oneCell):
		if wrong := firstWrong(fields); wrong != "" {
			r.sendError(line, fieldFault{wrong, c.text})
		} else {
			r.sendError(line, countFault{c.cells - (len(c.fields) - len(fields)), c.text})
		}
	default:
		r.endRun()
	}
}

// weigh counts the marks in the fields, the fields of a single character, and
// the empty ones.
func weigh(fields []piece) (marks, single, empty int) {
	for i := range fields {
		text := strings.TrimSpace(fields[i].text)
		switch r, size := utf8.DecodeRuneInString(text); {
		case fields[i].isRow():
			marks += side
		case text == "":
			empty++
		case size == len(text) || text == "-1":
			if single++; looksLikeMark(r) {
				marks++
			}
		}
	}
	return marks, single, empty
}

// firstWrong returns the first field that is no cell, row number or label.
func firstWrong(fields []piece) string {
	if len(fields) != cells && len(fields) > 1 && isID(&fields[0]) && !isNumbered(fields) {
		fields = fields[1:]
	}
	at := slices.IndexFunc(fields, func(p piece) bool { return !p.isCell() })
	if at < 0 {
		return ""
	}
	text := strings.TrimSpace(fields[at].text)
	if at == len(fields)-1 && utf8.RuneCountInString(text) > 1 {
		return ""
	}
	return text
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

func joinFields(fields []piece) string {
	texts := make([]string, len(fields))
	for i := range fields {
		texts[i] = fields[i].text
	}
	return strings.Join(texts, ",")
}
