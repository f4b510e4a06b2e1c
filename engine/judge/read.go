package judge

import (
	"errors"
	"iter"
	"strings"
)

// MaxBytes is the size of the largest input that [Read] takes. That is room for
// 1.6 million bare boards, or 200,000 in forms of up to 83 bytes each.
const MaxBytes = 16 << 20

// What can be wrong with an input as a whole.
var (
	ErrTooLarge = errors.New("the input is larger than the limit of 16 MiB: split it into smaller files")
	ErrNoBoards = errors.New("no board found: a board is nine cells of x, o and a dot or space for a blank, such as xo..x...o")
)

// Examples holds the six games of the classic exercise.
const Examples = `"xxoooxxox",
"o x xox  ",
"xx oxxooo",
"o xooox x",
" xo ox  o",
"x oxo xox",
`

// Read returns the boards in data, in order. It fails only with [ErrTooLarge].
// Callers report [ErrNoBoards] when the sequence is empty.
//
// The work is done as the sequence is walked, in time linear in the input. Every
// few kilobytes, with or without boards in them, it tells progress the share
// read so far, from 0 to 1, and stops if that returns false. progress may be nil.
// Leave data unchanged until the walk begins.
func Read(data []byte, progress func(done float64) bool) (iter.Seq[Entry], error) {
	entries, _, err := Options{Progress: progress}.Read(data)
	return entries, err
}

// Options adjusts the reading. The zero value reads as [Read] does.
type Options struct {
	Marks    Marks
	Progress func(done float64) bool // as for [Read]
}

// A Summary is what a reading found besides its entries.
type Summary struct {
	Titles     int  // how many lines were passed over as titles or comments
	FirstTitle int  // the first of those lines
	Separator  rune // between the fields of the first table, or 0
}

// Read is [Read] with options. The summary fills as the sequence is walked. It
// also fails with [ErrBadMarks].
func (o Options) Read(data []byte) (iter.Seq[Entry], *Summary, error) {
	if len(data) > MaxBytes {
		return nil, nil, ErrTooLarge
	}
	marks, err := o.Marks.tidy()
	if err != nil {
		return nil, nil, err
	}
	summary := new(Summary)
	return func(yield func(Entry) bool) {
		*summary = Summary{}
		r := reader{Marks: marks, summary: summary, yield: yield, progress: o.Progress}
		r.decode(data)
		r.readBlocks()
	}, summary, nil
}

// A reader is one walk through an input. A place in its text is an offset, named at.
type reader struct {
	Marks
	text    string
	at      int // the start of what is still to read
	summary *Summary
	fields  splitter

	yield   func(Entry) bool
	stopped bool // the caller wants no more

	counted, breaks      int // the last place whose line was asked for, and the line breaks before it
	lastEntry, lastTitle int // lines

	progress func(done float64) bool
	surveyed int // how far a table has been surveyed
	work     int // bytes looked at since progress was last told
}

// lineAt returns the line of a place, counting from the last that was asked for.
func (r *reader) lineAt(at int) int {
	from := min(at, r.counted)
	r.breaks += strings.Count(r.text[from:at], "\n") - strings.Count(r.text[from:r.counted], "\n")
	r.counted = at
	return r.breaks + 1
}

// follows reports whether a place is on the line after another, if there is one.
func (r *reader) follows(at, line int) bool { return line > 0 && line == r.lineAt(at)-1 }

// send hands the caller the entry that starts at a place: its board, or the fault if there is one.
func (r *reader) send(at int, entry Entry, fault Fault) {
	if fault.Kind != 0 {
		fault.Text, fault.Found = excerpt(fault.Text), excerpt(fault.Found)
		entry.Board, entry.Err = "", fault
	}
	entry.Line = r.lineAt(at)
	r.lastEntry = entry.Line
	r.stopped = r.stopped || !r.yield(entry)
}

// passOver counts the line at a place as a title, unless it names an absent pupil.
func (r *reader) passOver(at int) {
	line, _ := r.peek(at)
	line = strings.TrimRight(line, " \"."+delimiters)
	if i := strings.LastIndexAny(line, " :"+delimiters); i > 0 && isAbsence(line[i:]) && !isComment(line) {
		r.send(at, Entry{Label: strings.Trim(line[:i], " \":-–"+delimiters)}, Fault{Kind: NoBoard, Text: strings.Trim(line[i+1:], `"`)})
		return
	}
	r.lastTitle = r.lineAt(at)
	if r.summary.Titles++; r.summary.Titles == 1 {
		r.summary.FirstTitle = r.lastTitle
	}
}

// looked notes that so many bytes have been looked at. A table is surveyed before
// it is read, so each of those counts for half.
func (r *reader) looked(size int) {
	const reportEvery = 4 << 10
	if r.work += size; r.work >= reportEvery && r.progress != nil && !r.stopped {
		r.work = 0
		r.stopped = !r.progress(float64(r.at+max(r.at, r.surveyed)) / float64(max(1, 2*len(r.text))))
	}
}
