package judge

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// pageSize is how many boards are drawn at a time.
const pageSize = 24

// results are the boards read so far, and which of them are shown.
type results struct {
	rows    []Row
	tally   [kinds]int
	done    float64  // 1 once everything is read
	problem text.Msg // why there are no rows
	filter  Kind
	page    int
}

// A Row is one board and what kind it is.
type Row struct {
	judge.Entry
	Kind        Kind
	unreachable bool
}

func (r Row) is(kind Kind) bool {
	return kind == All || kind == r.Kind || kind == Unreachable && r.unreachable
}

// A Kind sorts boards for the tally.
type Kind uint8

// The kinds. Every board is of kind All and of one other, and may be Unreachable too.
const (
	All Kind = iota
	XWins
	OWins
	Ties
	Unfinished
	Impossible
	Unread
	Unreachable
	kinds
)

// NewRow sorts an entry.
func NewRow(entry judge.Entry) Row {
	if entry.Err != nil {
		return Row{Entry: entry, Kind: Unread}
	}
	kind := [...]Kind{
		judge.XWins: XWins, judge.OWins: OWins, judge.Tie: Ties, judge.Unfinished: Unfinished, judge.BothWin: Impossible,
	}[entry.Verdict()]
	return Row{entry, kind, entry.Unreachable() != ""}
}

// extend replaces the rows with a longer list, and tallies what is new in it.
func (r *results) extend(rows []Row) {
	for _, row := range rows[len(r.rows):] {
		for kind := range kinds {
			if row.is(kind) {
				r.tally[kind]++
			}
		}
	}
	r.rows = rows
}

// pages returns how many pages the chosen kind of board fills.
func (r results) pages() int { return max(1, (r.tally[r.filter]+pageSize-1)/pageSize) }

// shown returns the indexes of the rows on the current page.
func (r results) shown() []int {
	var shown []int
	skip := r.page * pageSize
	for i := 0; i < len(r.rows) && len(shown) < pageSize; i++ {
		if r.rows[i].is(r.filter) {
			if skip--; skip < 0 {
				shown = append(shown, i)
			}
		}
	}
	return shown
}

// canExport reports whether there is a whole set of results to save.
func (r results) canExport() bool { return r.done == 1 && len(r.rows) > 0 }
