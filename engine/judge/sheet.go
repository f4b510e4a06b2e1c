package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine/internal/sheet"
)

// The columns that a sheet adds. The heading of the first records the layout, so
// that the sheet reopens with no question.
const (
	layoutHeading  = "board as read "
	resultHeadings = "verdict state lines note check"
	resultColumns  = 6
)

type savedLayout struct {
	Headings uint32 // their checksum, which shows if a column has moved
	Board    []int
	Answer   int   `json:",omitzero"`
	Marks    Marks `json:",omitzero"`
}

func checksum(headings []string) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.Join(headings, "\n")))
}

// WriteSheet writes the results as CSV for a spreadsheet. A table keeps its own
// columns; any other input gets a label, a board and an answer. Then come:
//
//	board as read  its cells, with dots for blanks
//	verdict        as [Verdict.String] gives it
//	state          "tie" or "unfinished" where there is no winner, or "unreadable"
//	lines          the winning lines, such as "X 0-4-8"
//	note           what the note function says of an unreadable or unreachable board
//	check          "agrees", "disagrees" or "unclear"
//
// The layout is one that [Suggest] is sure of. The separator is the table's if that is a comma or a semicolon, and else the one given.
func WriteSheet(w io.Writer, text string, l Layout, separator rune, note func(Entry) string) error {
	if l.Format == Commas || l.Format == Semicolons {
		separator = rune(separators[l.Format][0])
	}
	out := sheet.NewWriter(w, separator)
	saved, headings := l, make([]string, l.width)
	for i := range headings {
		headings[i] = "column " + strconv.Itoa(i+1)
	}
	if !l.Format.IsTable() {
		saved = Layout{Board: []int{2}, Answer: 3, width: 3}
		headings = []string{"label", "board", "answer"}
	}
	copy(headings, Headings(text, l).Fields)
	layout, _ := json.Marshal(savedLayout{checksum(headings), saved.Board, saved.Answer, saved.Marks})                            // it has only plain values
	_ = out.Write(slices.Concat(sheet.Guard(headings), []string{layoutHeading + string(layout)}, strings.Fields(resultHeadings))) // Error reports it below

	for entry := range Read(text, l) {
		if !entry.Passed {
			_ = out.Write(sheet.Guard(slices.Insert(saved.ownColumns(entry), saved.width, results(entry, note)...)))
		}
	}
	out.Flush()
	return out.Error()
}

// ownColumns returns an entry's row as it was. If its fault lay round the board
// and not in it, the row gets a column too many, so that it stays at fault.
func (l *Layout) ownColumns(e Entry) []string {
	if e.fields == nil {
		e.fields = []string{e.Label, cmp.Or(dotted(e.Board), e.Text), e.Answer}
	}
	own := Row{Fields: make([]string, max(l.width, len(e.fields)))}
	copy(own.Fields, e.fields)
	if own.filled() == 0 || e.Board == "" && l.rowEntry(own).Board != "" {
		return append(own.Fields, "?")
	}
	return own.Fields
}

func dotted(board string) string { return strings.ReplaceAll(board, " ", ".") }

func results(e Entry, note func(Entry) string) []string {
	if e.Fault.Kind != 0 {
		return []string{"", "", "unreadable", "", note(e), ""}
	}
	var lines []string
	for _, line := range e.Lines() {
		// The mark in front keeps a spreadsheet from seeing a date in 3-4-5.
		lines = append(lines, fmt.Sprintf("%s %d-%d-%d", strings.ToUpper(e.Board[line[0]:][:1]), line[0], line[1], line[2]))
	}
	verdict := e.Verdict()
	state := [...]string{Tie: "tie", Unfinished: "unfinished", BothWin: ""}[verdict]
	check := [...]string{Agrees: "agrees", Disagrees: "disagrees", UnclearAnswer: "unclear"}[e.Check()]
	return []string{dotted(e.Board), verdict.String(), state, strings.Join(lines, " and "), note(e), check}
}

// recallSheet states the layout that a sheet's headings record, as far as the
// person has not. If its columns have changed since, it only leaves out the results.
func (l *Layout) recallSheet(sample string) {
	for header := range Rows(sample, *l) {
		at := slices.IndexFunc(header.Fields, func(field string) bool { return strings.HasPrefix(field, layoutHeading) })
		if at < 0 || !strings.HasPrefix(strings.Join(header.Fields[at+1:], " "), resultHeadings) {
			return
		}
		l.results, l.Header = at+1, cmp.Or(l.Header, header.Line)
		var saved savedLayout
		if json.Unmarshal([]byte(header.Fields[at][len(layoutHeading):]), &saved) != nil || saved.Headings != checksum(sheet.Unguard(header.Fields[:at])) {
			return
		}
		l.Marks, l.Answer = cmp.Or(l.Marks, saved.Marks), cmp.Or(l.Answer, saved.Answer)
		if l.Board == nil {
			l.Board = saved.Board
		}
		return
	}
}

// ownFields undoes what a sheet has done to a row.
func (l *Layout) ownFields(fields []string) []string {
	if l.results == 0 {
		return fields
	}
	start := min(l.results-1, len(fields))
	return sheet.Unguard(slices.Delete(fields, start, min(start+resultColumns, len(fields))))
}
