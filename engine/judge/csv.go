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
func WriteCSV(w io.Writer, entries iter.Seq[Entry]) error {
	out := bufio.NewWriter(w)
	row := []byte(strings.Join(csvColumns[:], ",") + "\r\n")
	if _, err := out.Write(row); err != nil {
		return err
	}
	number := 0
	for entry := range entries {
		number++
		row = strconv.AppendInt(row[:0], int64(number), 10)
		row = strconv.AppendInt(append(row, ','), int64(entry.Line), 10)
		for _, field := range describe(entry) {
			row = appendField(append(row, ','), field)
		}
		row = append(row, "\r\n"...)
		if _, err := out.Write(row); err != nil {
			return err
		}
	}
	return out.Flush()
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
// and tabs are quoted along with commas: some spreadsheets split at those.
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
