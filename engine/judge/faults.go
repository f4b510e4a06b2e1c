package judge

import (
	"bytes"
	"errors"
	"strings"
)

// What can be wrong with an input as a whole.
var (
	ErrWorkbook = errors.New("this is a workbook or another packed file, not text: copy its cells and paste them, or save it as CSV")
	ErrEncoding = errors.New("the text is not in the encoding that it was read in")
)

// A Fault is why an entry could not be read. With the entry's Text, its fields are the facts, for a
// caller to put into any language. The zero value is no fault.
type Fault struct {
	Kind        FaultKind
	Found       string // what is no cell
	Count, Want int
}

// A FaultKind is a kind of [Fault]. Its comment names the fields that it sets.
type FaultKind uint8

// The kinds of fault.
const (
	NoBoard       FaultKind = iota + 1 // there is nothing where the board should be
	UnknownMark                        // Found, in Text, is no cell; stating the [Marks] may help
	WrongCount                         // Text, or one of its rows, has Count cells and not Want
	WrongHeight                        // the Count rows of Text make no whole grids
	WrongWidth                         // a row has Count columns, and its table Want
	UnclearSpaces                      // the spaces in Text may be blanks, spacing or the gaps between grids
	UnclearZero                        // the 0 in Text may be an o or a blank; stating the [Marks] helps
	OtherFormat                        // Text may be a board, but not one in the input's [Format]
)

// CheckText fails if a file is no text. The caller has tried to decode the data,
// and says what came of it.
func CheckText(data []byte, text string, decoded bool) error {
	const zipped, oldOffice = "PK\x03\x04", "\xD0\xCF\x11\xE0"
	switch {
	case bytes.HasPrefix(data, []byte(zipped)), bytes.HasPrefix(data, []byte(oldOffice)):
		return ErrWorkbook
	case !decoded, strings.Contains(text, "\x00"):
		return ErrEncoding
	}
	return nil
}
