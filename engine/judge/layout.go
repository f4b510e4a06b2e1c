package judge

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A Format is how an input holds its boards.
type Format string

// The formats. The last four are tables, named after what parts their columns.
const (
	Lines      Format = "lines"
	Grids      Format = "grids"
	Array      Format = "array"
	Commas     Format = "commas"
	Semicolons Format = "semicolons"
	Tabs       Format = "tabs"
	Bars       Format = "bars"
)

// Formats lists them all. Of two that find the same boards, the earlier says more of them.
var Formats = []Format{Array, Commas, Semicolons, Tabs, Bars, Grids, Lines}

var separators = map[Format]string{Commas: ",", Semicolons: ";", Tabs: "\t", Bars: "|"}

// IsTable reports whether the format has columns.
func (f Format) IsTable() bool { return separators[f] != "" }

// None states that a table has no headings, or no answers.
const None = -1

// A Layout says how to read one input. Lines and columns count from 1. [Suggest]
// fills in whatever is zero.
type Layout struct {
	Format Format
	Marks  Marks

	// Of a table.
	Header int   // the line of the headings
	Board  []int // 1, 3 or 9 columns: the whole board, its rows or its cells, in order
	Answer int   // the column to mark

	padded  bool // spaces round a board are no part of it, unless it is in quotes
	top     int  // the first line of a table that has a title but no headings
	width   int  // how many columns a row has, or 0 for any number
	results int  // the first of the columns that [WriteSheet] added
}

// lastColumn is the widest that a spreadsheet can be.
const lastColumn = 1 << 14

// hasBoard reports whether Board names a column for each part of a board.
func (l Layout) hasBoard() bool {
	parts := len(l.Board)
	return (parts == 1 || parts == side || parts == cells) && slices.Min(l.Board) > 0 && slices.Max(l.Board) <= lastColumn
}

// Read yields what is in the text, in order, in time linear in its length.
// A line that has no entry is empty, a part of a board's drawing, or a table's headings.
func Read(text string, l Layout) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		text := withPlainLineEnds(text)
		switch {
		case l.Format.IsTable():
			l.readTable(text, yield)
		case l.Format == Grids:
			l.readGrids(text, yield)
		case l.Format == Array:
			l.readArrays(text, yield)
		default:
			l.readLines(text, yield)
		}
	}
}

func withPlainLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// entry reads what is written as a board.
func (l *Layout) entry(line int, written string) Entry {
	text, isQuoted := unquote(written)
	board, fault := l.Marks.board(text, l.padded && !isQuoted)
	return Entry{Line: line, Text: text, Board: board, Fault: fault}
}

// other accounts for a line that holds no board. It is passed over, unless it
// looks like an attempt at one.
func other(number int, line string) Entry {
	line = strings.TrimSpace(line)
	if isComment(line) || !resemblesBoard(line) {
		return Entry{Line: number, Text: line, Passed: true}
	}
	return Entry{Line: number, Text: line, Fault: Fault{Kind: OtherFormat}}
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// resemblesBoard holds if all of a line's letters are marks, or most of one long word is.
func resemblesBoard(line string) bool {
	const marks, longWord = "xoXO", 4
	hasOtherLetters := strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(marks+"b", r) })
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) }) {
		symbols := 0
		for _, r := range word {
			if strings.ContainsRune(marks+"._-", r) {
				symbols++
			}
		}
		isMostlySymbols := len(word) >= longWord && 2*symbols > len(word)
		if strings.ContainsAny(word, marks) && (isMostlySymbols || !hasOtherLetters) {
			return true
		}
	}
	return false
}
