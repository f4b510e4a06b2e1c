package judge

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const useDots = "dots can stand for blanks, as in xo..x...o"

var (
	errNotText     = errors.New("this is not plain text: save it as a text or CSV file first")
	errOpenComment = errors.New("found /* with no */ after it, so nothing from here on was read")
	errNamedCells  = errors.New("found cells listed by name, so their order is not certain: put the nine in an array")
	errMixedRows   = errors.New("found a grid whose blanks cannot be told from its spacing: " + useDots)
)

// An input can hold millions of faults, so each of these types keeps only what
// was found, and words it when asked.

// A textFault is text that was meant as a board and is not one.
type textFault struct{ text string }

func (f textFault) Error() string { return diagnose(f.text, cells) }

// A rowFault is a faulty row in a grid.
type rowFault struct {
	line int
	text string
}

func (f rowFault) Error() string {
	return fmt.Sprintf("in this grid's row on line %d, %s", f.line, diagnose(f.text, side))
}

// A countFault is a list with the wrong number of cells.
type countFault struct {
	count int
	text  string
}

func (f countFault) Error() string {
	if f.count > cells {
		return fmt.Sprintf("found %s in %s, not 9: give nine and then the label, or add a header to show which they are",
			count(f.count, "cell"), excerpt(f.text))
	}
	return wrongCount(f.count, f.text, cells)
}

// A fieldFault is a field that should have been a cell.
type fieldFault struct{ field, text string }

func (f fieldFault) Error() string { return notACell(f.field, f.text) }

// A heightFault is a run of rows that does not divide into grids in exactly one way.
type heightFault struct{ rows, lastLine int }

func (f heightFault) Error() string {
	return fmt.Sprintf("found %s up to line %d, which do not clearly make grids of 3: "+
		"leave an empty line between grids, and write blanks as dots", count(f.rows, "row"), f.lastLine)
}

// diagnose says why text is not want cells.
func diagnose(text string, want int) string {
	slashes, splits := 0, 0
	for _, r := range text[:min(len(text), sample)] {
		switch {
		case r == '/':
			slashes++
		case isDelimiter(r):
			splits++
		case symbolOf(r) == 0 && r != '…' && !isInvisible(r) && !isQuote(r) && !strings.ContainsRune("[]{}", r):
			return notACell(string(r), text)
		}
	}
	if slashes > 0 {
		return fmt.Sprintf("found %s, which is not three rows of three cells: %s", excerpt(text), useDots)
	}
	found := utf8.RuneCountInString(text) + 2*strings.Count(text, "…")
	if splits > 0 {
		found = strings.Count(strings.Map(toComma, strings.Trim(text, "|")), ",") + 1
	}
	if found == want {
		return fmt.Sprintf("found %s, which is not clearly %d cells: %s", excerpt(text), want, useDots)
	}
	return wrongCount(found, text, want)
}

func toComma(r rune) rune {
	if isDelimiter(r) {
		return ','
	}
	return r
}

func wrongCount(found int, text string, want int) string {
	advice := useDots
	if found < want {
		advice = "spaces are easily lost, so " + advice
	}
	return fmt.Sprintf("found %s in %s, not %d: %s", count(found, "cell"), excerpt(text), want, advice)
}

func notACell(found, text string) string {
	name := excerpt(found)
	if r, size := utf8.DecodeRuneInString(found); size == len(found) && r > unicode.MaxASCII {
		name += fmt.Sprintf(" (%U)", r) // it may look just like an x or an o
	}
	return fmt.Sprintf("found %s in %s, where a cell must be x, o or a blank: %s", name, excerpt(text), useDots)
}

// excerpt quotes the start of someone's text, with control characters escaped.
func excerpt(text string) string {
	const most = 40
	length := 0
	for i := range text {
		if length++; length > most {
			return strconv.QuoteToGraphic(text[:i] + "…")
		}
	}
	return strconv.QuoteToGraphic(text)
}

// count writes "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
