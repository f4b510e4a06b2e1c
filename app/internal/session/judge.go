package session

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/words"
	"tictactoe/engine/judge"
)

// PageSize is how many boards the Judge page draws at a time.
const PageSize = 24

// MaxTyped is the most text that the Judge page's box holds, in bytes. Browsers
// are slow to lay out more, so a longer paste is read like a file.
const MaxTyped = 20_000

// Judge is the Judge page.
type Judge struct {
	Text     string // in the box
	Edition  int    // counts the times that Text was replaced, not typed
	Source   string // the name of the file read, if it is not Text
	Rows     []Row
	Tally    [kinds]int
	Progress float64 // 1 once everything is read
	Problem  string  // why there are no Rows
	Filter   Kind
	Page     int
	Sketch   string // nine characters: the grid that marks are tapped into

	reading int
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

// Pages returns how many pages the chosen kind of board fills.
func (j Judge) Pages() int { return max(1, (j.Tally[j.Filter]+PageSize-1)/PageSize) }

// Shown returns the indexes in Rows of the boards on the current page.
func (j Judge) Shown() []int {
	var shown []int
	skip := j.Page * PageSize
	for i := 0; i < len(j.Rows) && len(shown) < PageSize; i++ {
		if j.Rows[i].is(j.Filter) {
			if skip--; skip < 0 {
				shown = append(shown, i)
			}
		}
	}
	return shown
}

const emptySketch = "         "

func (s *step) openJudge() {
	if s.Judge.reading == 0 {
		s.Judge.Sketch = emptySketch
		ReplaceBoards{cmp.Or(s.Judge.Text, judge.Examples)}.apply(s)
	}
}

// readBoards starts on new input, and drops what is still to come of the old.
func (s *step) readBoards(source string, data []byte) {
	j := s.Judge
	s.Judge = Judge{Text: j.Text, Edition: j.Edition, Sketch: j.Sketch, Source: source, reading: j.reading + 1}
	s.Notice = Notice{}
	s.do(ReadBoards{Number: s.Judge.reading, Data: data})
}

// TypeBoards is a change to the text in the box.
type TypeBoards struct{ Text string }

func (a TypeBoards) apply(s *step) {
	s.Judge.Text = a.Text
	s.readBoards("", []byte(a.Text))
	s.do(KeepBoards(a))
}

// ReplaceBoards puts new text in the box.
type ReplaceBoards struct{ Text string }

func (a ReplaceBoards) apply(s *step) {
	s.Judge.Edition++
	TypeBoards(a).apply(s)
}

// OpenBoards is a file that was opened or dropped, or a long paste. The box
// keeps its text, and a refused file leaves the results as they were.
type OpenBoards struct {
	Name string
	Data []byte
	Err  error
}

func (a OpenBoards) apply(s *step) {
	if a.Err != nil {
		s.warn(words.FileRefused(a.Name, a.Err))
		return
	}
	s.readBoards(a.Name, a.Data)
}

// BoardsRead reports the progress of ReadBoards. Rows holds every board so far.
type BoardsRead struct {
	Number   int
	Rows     []Row
	Progress float64
	Err      error
}

func (a BoardsRead) apply(s *step) {
	j := &s.Judge
	if a.Number != j.reading {
		return
	}
	j.extend(a.Rows)
	j.Progress = a.Progress
	if a.Err != nil {
		j.Problem = words.Sentence(a.Err.Error())
	}
}

// extend replaces Rows with a longer list, and tallies what is new in it.
func (j *Judge) extend(rows []Row) {
	for _, row := range rows[len(j.Rows):] {
		for kind := range kinds {
			if row.is(kind) {
				j.Tally[kind]++
			}
		}
	}
	j.Rows = rows
}

// FilterBoards shows one kind of board only.
type FilterBoards struct{ Kind Kind }

func (a FilterBoards) apply(s *step) { s.Judge.Filter, s.Judge.Page = a.Kind, 0 }

// TurnPage goes to a page of results, counted from 0.
type TurnPage struct{ Page int }

func (a TurnPage) apply(s *step) {
	if page := min(max(a.Page, 0), s.Judge.Pages()-1); page != s.Judge.Page {
		s.Judge.Page = page
		s.do(ShowResults{})
	}
}

// ExportBoards saves the results as CSV.
type ExportBoards struct{}

func (ExportBoards) apply(s *step) {
	if s.Judge.CanExport() {
		s.do(SaveCSV{s.Judge.Rows})
	}
}

// CanExport reports whether there is a whole set of results to save.
func (j Judge) CanExport() bool { return j.Progress == 1 && len(j.Rows) > 0 }

// TapSketch turns a cell of the grid from empty to X, to O, and back.
type TapSketch struct{ Cell int }

func (a TapSketch) apply(s *step) {
	const cycle = " xo "
	sketch := []byte(s.Judge.Sketch)
	sketch[a.Cell] = cycle[strings.IndexByte(cycle, sketch[a.Cell])+1]
	s.Judge.Sketch = string(sketch)
}

// AddSketch moves the grid's board to the end of the text, or of a file's results.
type AddSketch struct{}

func (AddSketch) apply(s *step) {
	switch j := &s.Judge; {
	case j.Source == "":
		text := j.Text
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += "\n"
		}
		ReplaceBoards{text + strings.ReplaceAll(j.Sketch, " ", ".") + "\n"}.apply(s)
	case j.Progress < 1:
		return // the file's own boards are still arriving
	default:
		j.extend(append(slices.Clip(j.Rows), NewRow(judge.Entry{Board: j.Sketch})))
		j.Problem, j.Filter = "", All
		j.Page = j.Pages() - 1
	}
	s.Judge.Sketch = emptySketch
}
