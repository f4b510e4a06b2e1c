package judge

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

var csvColumns = [...]string{"game", "line", "board", "verdict", "state", "lines", "note", "label"}

// WriteCSV writes a header and a row for each entry, under these columns:
//
//	game     the entry's number, from 1
//	line     where it starts in the input
//	board    its cells, with dots for blanks
//	verdict  as [Verdict.String] gives it
//	state    "tie" or "unfinished" where there is no winner, or "unreadable"
//	lines    the winning lines, such as "X 0-4-8"
//	note     why the board is unreachable or unreadable
//	label    the entry's label
//
// A spreadsheet takes no field for a formula, and [Read] reads the file back.
func WriteCSV(w io.Writer, entries iter.Seq[Entry]) error { return Sheet{}.write(w, "", entries) }

// A Sheet is the file that [WriteCSV] writes, made ready for Excel.
type Sheet struct {
	// Separator is the input's. Excel splits a CSV file at commas or, in many
	// countries, at semicolons; anything but a semicolon gives commas.
	Separator rune
	// Answers adds two columns: answer, and check, which is "agrees",
	// "disagrees", "unclear" or empty.
	Answers bool
	// Note, if it is set, words the note of an unreadable or unreachable entry.
	Note func(Entry) string
}

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\uFEFF"

// Write writes a byte-order mark, a header and a row for each entry.
func (s Sheet) Write(w io.Writer, entries iter.Seq[Entry]) error {
	return s.write(w, byteOrderMark, entries)
}

func (s Sheet) write(w io.Writer, start string, entries iter.Seq[Entry]) error {
	out := bufio.NewWriter(w)
	fields := csvColumns[:len(csvColumns):len(csvColumns)]
	if s.Answers {
		fields = append(fields, "answer", "check")
	}
	row := s.appendRow([]byte(start), fields...)
	if _, err := out.Write(row); err != nil {
		return err
	}
	number := 0
	fields = nil
	for entry := range entries {
		number++
		described := describe(entry)
		if note := &described[4]; *note != "" && s.Note != nil {
			*note = s.Note(entry)
		}
		fields = append(append(fields[:0], strconv.Itoa(number), strconv.Itoa(entry.Line)), described[:]...)
		if s.Answers {
			fields = append(fields, entry.Answer, [...]string{Agrees: "agrees", Disagrees: "disagrees", UnclearAnswer: "unclear"}[entry.Check()])
		}
		row = s.appendRow(row[:0], fields...)
		if _, err := out.Write(row); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (s Sheet) appendRow(row []byte, fields ...string) []byte {
	separator := byte(',')
	if s.Separator == ';' {
		separator = ';'
	}
	for i, field := range fields {
		if i > 0 {
			row = append(row, separator)
		}
		row = appendField(row, field)
	}
	return append(row, "\r\n"...)
}

// describe returns the columns from board to label.
func describe(e Entry) [6]string {
	if e.Err != nil {
		return [...]string{"", "", "unreadable", "", e.Err.Error(), e.Label}
	}
	verdict := e.Verdict()
	var state string
	var lines []string
	switch verdict {
	case Tie:
		state = "tie"
	case Unfinished:
		state = "unfinished"
	default:
		// The mark in front keeps a spreadsheet from seeing a date in 3-4-5.
		for _, line := range e.Lines() {
			lines = append(lines, fmt.Sprintf("%s %d-%d-%d", strings.ToUpper(e.Board[line[0]:][:1]), line[0], line[1], line[2]))
		}
	}
	board := strings.ReplaceAll(e.Board, " ", ".")
	return [...]string{board, verdict.String(), state, strings.Join(lines, " and "), e.Unreachable(), e.Label}
}

// appendField adds one field to a row. Text that would start a formula gets an
// apostrophe in front, as spreadsheets themselves mark plain text. Semicolons
// and tabs are quoted along with commas: some spreadsheets split at those,
// and encoding/csv would leave them bare.
func appendField(row []byte, field string) []byte {
	if startsFormula(field) {
		field = "'" + field
	}
	if strings.ContainsAny(field, "\",;\t\r\n") {
		field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
	}
	return append(row, field...)
}

func startsFormula(field string) bool {
	field = strings.TrimSpace(field)
	return field != "" && strings.IndexByte("=+-@", field[0]) >= 0
}

// withoutApostrophe undoes what appendField does to a formula.
func withoutApostrophe(field string) string {
	if rest, ok := strings.CutPrefix(field, "'"); ok && startsFormula(rest) {
		return rest
	}
	return field
}
