package judge

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// A Fault is why an entry could not be read. Every Entry.Err from [Read] is one.
// Its fields are the facts, for a caller to put into any language.
type Fault struct {
	Kind        FaultKind
	Text        string // the start of what was written
	Found       string // the part of it that is no cell
	Count, Want int
	Line        int    // the line of the row at fault, if the board is a grid or an array of rows
	Columns     [2]int // two places where the board could start, from 1
}

// A FaultKind is a kind of [Fault]. Its comment names the fields that it sets.
type FaultKind uint8

// The kinds of fault.
const (
	NotText        FaultKind = iota + 1 // the input is a workbook, a picture or the like
	OpenComment                         // a /* has no */
	TooLong                             // Text starts a line that is too long for a row
	NoBoard                             // a row has nothing where its board should be, or only Text
	UnknownMark                         // Found, in Text, is no cell; stating the [Marks] may help
	WrongCount                          // Text has Count cells, not Want
	WrongHeight                         // Count rows make no whole grids: those of Text, or those up to Line
	WrongWidth                          // a row has Count fields, and its table Want
	NamedCells                          // an object lists cells by name, in no certain order
	UnclearSpaces                       // the spaces in Text may be blanks or spacing
	UnclearZero                         // the 0 in Text may be an o or a blank; stating the [Marks] helps
	UnclearColumns                      // the board, Want columns wide, may start in either of Columns
	SideBySide                          // three rows of a table may be three boards, or grids beside each other
)

// Error says in English what was found and what to do, without the entry's line.
func (f Fault) Error() string {
	const useDots = "dots can stand for blanks, as in xo..x...o"
	text, where := strconv.QuoteToGraphic(f.Text), ""
	if f.Line > 0 {
		where = fmt.Sprintf("in this grid's row on line %d, ", f.Line)
	}
	switch f.Kind {
	case NotText:
		return "this is not plain text: save it as a text or CSV file, in UTF-8, first"
	case OpenComment:
		return "found /* with no */ after it, so nothing from here on was read"
	case TooLong:
		return "found a line too long to be a board or a row, which starts " + text
	case NoBoard:
		if f.Text == "" {
			return "found nothing where the board should be"
		}
		return "found " + text + " where the board should be"
	case UnknownMark:
		found := strconv.QuoteToGraphic(f.Found)
		if r, size := utf8.DecodeRuneInString(f.Found); size == len(f.Found) && r > unicode.MaxASCII {
			found += fmt.Sprintf(" (%U)", r) // it may look just like an x or an o
		}
		return fmt.Sprintf("%sfound %s in %s, where a cell must be x, o or a blank: correct it, or state the marks that are used", where, found, text)
	case WrongCount:
		advice := useDots
		if f.Count < f.Want {
			advice = "spaces are easily lost, so " + advice
		}
		return fmt.Sprintf("%sfound %s in %s, not %d: %s", where, count(f.Count, "cell"), text, f.Want, advice)
	case WrongHeight:
		if f.Line == 0 {
			return "found " + text + ", which is not three rows of three cells: " + useDots
		}
		return fmt.Sprintf("found %s up to line %d, which do not clearly make grids of 3: "+
			"leave an empty line between grids, and write blanks as dots", count(f.Count, "row"), f.Line)
	case WrongWidth:
		return fmt.Sprintf("found %s where the table has %d, so a cell may be in the wrong column: give every row the same columns", count(f.Count, "field"), f.Want)
	case NamedCells:
		return "found cells listed by name, so their order is not certain: put the nine in an array"
	case UnclearSpaces:
		return where + "found " + text + ", whose blanks cannot be told from its spacing: " + useDots
	case UnclearZero:
		return "found 0 in " + text + ", where it could be an O or a blank: write o or a dot for it, or state the marks that are used"
	case UnclearColumns:
		advice := map[int]string{1: "head the right one Board", side: "head its columns Row 1 to Row 3", cells: "head its columns 1 to 9"}[f.Want]
		return fmt.Sprintf("the board could start in column %d or in column %d: %s", f.Columns[0], f.Columns[1], advice)
	case SideBySide:
		return "this row could be a board, or part of grids that stand side by side: put a name beside each board, or put the grids one under another"
	}
	return "this could not be read"
}

// excerpt returns the start of someone's text.
func excerpt(text string) string {
	const most = 40
	length := 0
	for i := range text {
		if length++; length > most {
			return text[:i] + "…"
		}
	}
	return text
}

// count writes "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
