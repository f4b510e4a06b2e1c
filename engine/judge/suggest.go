package judge

import (
	"cmp"
	"slices"
	"strings"
)

// How much of an input [Suggest] looks at. [Read] holds the rest to the same layout.
const (
	sampleSize  = 64 << 10
	mostColumns = 100
	longRun     = 1000 // rows
)

// A Doubt is a question for a person. The zero value asks nothing.
type Doubt struct {
	About Topic
	// Options are the replies that the input suggests: each is what was stated, with one thing more.
	Options []Layout
}

// A Topic is what a [Doubt] is about.
type Topic uint8

// The topics.
const (
	WhichFormat Topic = iota + 1
	WhichHeader
	WhichBoard
	SideBySide // three columns may be the rows of one board, or three grids
	WhichAnswer
)

// HoldsBack reports whether no verdict may be given before the reply. A doubt
// about the answers holds back only the marking.
func (d Doubt) HoldsBack() bool { return d.About != 0 && d.About != WhichAnswer }

// A reading is one format's layout of the sample, and the boards that it finds.
type reading struct {
	Layout
	doubt     Doubt
	isHeaded  bool // with the manual's headings
	boards    []string
	hasFaults bool
}

// Suggest completes what has been stated of a text's layout. It is sure only
// where the headings are the manual's, or exactly one reading fits. Otherwise it
// returns the first thing to ask, with the likeliest layout to show beside it.
func Suggest(text string, stated Layout) (Layout, Doubt) {
	readings := tryAll(text, stated)
	best := slices.MaxFunc(readings, byBoards)

	found := map[string]bool{}
	for _, board := range best.boards {
		found[board] = true
	}
	doubt := Doubt{About: WhichFormat}
	for _, r := range readings {
		findsOthers := slices.ContainsFunc(r.boards, func(board string) bool { return !found[board] })
		fitsAsWell := best.hasFaults || !r.hasFaults
		if r.Format == best.Format || findsOthers && fitsAsWell {
			stated.Format = r.Format
			doubt.Options = append(doubt.Options, stated)
		}
	}
	if len(doubt.Options) > 1 && !best.isHeaded {
		return best.Layout, doubt
	}
	return best.Layout, best.doubt
}

// byBoards ranks readings by how many they find, after one of the judge's own sheets.
func byBoards(a, b reading) int { return cmp.Or(a.results-b.results, len(a.boards)-len(b.boards)) }

// tryAll returns the readings that fit the text's start. Where no other does, Lines says what is wrong with each.
func tryAll(text string, stated Layout) (readings []reading) {
	sample := withPlainLineEnds(text[:min(len(text), sampleSize)])
	if len(text) > sampleSize {
		// The last line is dropped unless it is the only one, as it may be in an array.
		sample = sample[:cmp.Or(strings.LastIndex(sample, "\n")+1, len(sample))]
	}
	for _, format := range Formats {
		if r, fits := try(sample, stated, format); fits || format == Lines && readings == nil {
			readings = append(readings, r)
		}
	}
	return readings
}

// try reads the sample in one format. That fits if it is stated, finds a board or its heading, or finds a table.
func try(sample string, stated Layout, format Format) (r reading, fits bool) {
	r.Layout = stated
	r.Format = format
	namesColumns := stated.Board != nil || stated.Header > 0 || stated.Answer > 0
	isStated := stated.Format == format
	switch {
	case isStated:
	case stated.Format != "", namesColumns && !format.IsTable(), !strings.Contains(sample, separators[format]):
		return r, false
	}
	wideRows := 0
	if format.IsTable() {
		wideRows = r.suggestTable(sample, stated)
		if wideRows == 0 && !isStated && r.results == 0 {
			return r, false
		}
	}

	// An input writes its blanks one way, and its fields all start with a space or none need to.
	hasDots, allIndented := false, format.IsTable()
	for entry := range Read(sample, r.Layout) {
		r.hasFaults = r.hasFaults || entry.Fault.Kind != 0
		if entry.Fault.Kind == WrongHeight && entry.Fault.Count > longRun { // grids that touch, cut off by the sample
			r.boards = append(r.boards, entry.Text)
		}
		if strings.TrimSpace(entry.Board) != "" { // an empty one may be a border, or a gap
			r.boards = append(r.boards, entry.Board)
			hasDots = hasDots || strings.ContainsAny(entry.Text, "._-bB…")
			allIndented = allIndented && strings.HasPrefix(entry.Text, " ")
		}
	}
	r.padded = format != Array && len(r.boards) > 0 && (hasDots || allIndented)
	return r, isStated || namesColumns || r.isHeaded || wideRows > 1 || len(r.boards) > 0
}
