package judge

import (
	"iter"
	"slices"
	"strings"

	"tictactoe/engine/internal/sheet"
)

// A Row is one of a table's.
type Row struct {
	Line   int
	Fields []string
}

// Field returns what is in a column, counted from 1: nothing, if the row lacks it.
func (r Row) Field(column int) string {
	if column < 1 || column > len(r.Fields) {
		return ""
	}
	return r.Fields[column-1]
}

// filled returns how many columns there are up to the last that holds something.
func (r Row) filled() int {
	columns := len(r.Fields)
	for columns > 0 && strings.TrimSpace(r.Field(columns)) == "" {
		columns--
	}
	return columns
}

// Rows yields those of a table that are not empty, titles and headings too.
// It leaves out the columns that [WriteSheet] added.
func Rows(text string, l Layout) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		var splitter sheet.Splitter
		for rest, line := withPlainLineEnds(text), 1; rest != "" && l.Format.IsTable(); {
			fields, size := splitter.Next(rest, separators[l.Format])
			if l.Format == Bars {
				fields = unframed(fields)
			}
			row := Row{line, l.ownFields(fields)}
			line += strings.Count(rest[:size], "\n")
			rest = rest[size:]
			if row.filled() > 0 && !yield(row) {
				return
			}
		}
	}
}

// Headings returns a table's header: an empty Row, if it has none.
func Headings(text string, l Layout) Row {
	for row := range Rows(text, l) {
		if row.Line == l.Header {
			return row
		}
		if row.Line > l.Header {
			break
		}
	}
	return Row{}
}

// unframed takes a row out of its frame of bars, and each field out of its
// margins, as in Markdown. The rule under the headings has no fields.
func unframed(fields []string) []string {
	last := len(fields) - 1
	if line := strings.Join(fields, "|"); isBorder(line) && strings.Contains(line, "--") {
		return nil
	}
	if last > 1 && strings.TrimSpace(fields[0]+fields[last]) == "" {
		fields = fields[1:last]
	}
	for i, field := range fields {
		if len(field) > 1 && field[0] == ' ' && field[len(field)-1] == ' ' {
			fields[i] = field[1 : len(field)-1]
		}
	}
	return fields
}

// readTable gives each row under the headings one entry, a board or a fault.
func (l *Layout) readTable(text string, yield func(Entry) bool) {
	for row := range Rows(text, *l) {
		var entry Entry
		switch {
		case row.Line == l.Header:
			continue
		case row.Line < max(l.Header, l.top), len(row.Fields) == 1 && isComment(row.Fields[0]):
			entry = Entry{Line: row.Line, Text: strings.Join(row.Fields[:row.filled()], separators[l.Format]), Passed: true}
		default:
			entry = l.rowEntry(row)
		}
		if !yield(entry) {
			return
		}
	}
}

func (l *Layout) rowEntry(row Row) Entry {
	entry := l.entry(row.Line, boardIn(row, l.Board))
	entry.fields, entry.Answer = row.Fields, l.Marks.answer(row.Field(l.Answer))

	var labels []string
	for i, field := range row.Fields {
		if field = strings.TrimSpace(field); field != "" && i+1 != l.Answer && !slices.Contains(l.Board, i+1) {
			labels = append(labels, field)
		}
	}
	entry.Label = strings.Join(labels, ", ")

	// A column more may have moved anything, and one less any cell.
	isLong := l.width > 0 && row.filled() > l.width
	isShort := len(l.Board) > 1 && len(row.Fields) < max(l.width, slices.Max(l.Board))
	switch {
	case isLong, isShort:
		entry.Board, entry.Fault = "", Fault{Kind: WrongWidth, Count: len(row.Fields), Want: l.width}
	case l.padded && isBlank(entry.Text): // this table would write an empty board with dots
		entry.Board, entry.Fault = "", Fault{Kind: NoBoard}
	}
	return entry
}

func isBlank(written string) bool { return strings.Trim(written, ",/ \u00A0") == "" }

// boardIn writes what is in those columns as one board.
func boardIn(row Row, columns []int) string {
	if len(columns) == 1 {
		return row.Field(columns[0])
	}
	between := ","
	if len(columns) == side {
		between = "/"
	}
	parts := make([]string, 0, cells)
	for _, column := range columns {
		parts = append(parts, row.Field(column))
	}
	return strings.Join(parts, between)
}
