// Package judge is the activity of the Judge page: boards are typed, tapped in
// or read from a file, and each gets its verdict.
package judge

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
	"tictactoe/engine/judge"
)

const (
	// maxTyped is the most text that the box holds, in bytes. Browsers are slow to
	// lay out more, so a longer paste is read like a file.
	maxTyped    = 20_000
	emptySketch = "         "
)

// What a tab keeps across a reload. A file is too large, so only its name is kept.
const (
	tabBox   = "boards"
	tabMarks = "boards-marks"
	tabFile  = "boards-file"
)

// Page is the Judge page.
type Page struct {
	input
	before  *input // what Examples or Clear replaced
	edition int    // counts the times that box was replaced, not typed in
	sketch  string // nine characters: the grid that marks are tapped into
	draft   draft
	reading int  // the number of the latest input
	reveal  bool // the results are to be scrolled into view when they come

	results
}

// An input is all that the results come from.
type input struct {
	box    string
	source text.Msg // the name of the file, if the results are not from box
	file   []byte
	tapped []string // boards added after the file's
	marks  judge.Marks
}

// The page's actions, besides Progress and those for the marks.
type (
	// Type is a change to the text in the box.
	Type struct {
		own
		Text string
	}
	// Replace puts the examples in the box, or empties it.
	Replace struct {
		own
		Examples bool
	}
	// Undo brings back what Replace took away.
	Undo struct{ own }
	// Open is a file. The box keeps its text, and a refused file leaves the results as they were.
	Open struct {
		own
		File scene.File
	}
	// Filter shows one kind of board only.
	Filter struct {
		own
		Kind Kind
	}
	// Turn goes to a page of results, counted from 0.
	Turn struct {
		own
		Page int
	}
	// Find shows a line of the box, counted from 1.
	Find struct {
		own
		Line int
	}
	// Export saves the results as CSV.
	Export struct{ own }
	// Practice saves the practice set.
	Practice struct {
		own
		Answers bool
	}
	// TapSketch turns a cell of the grid from empty to X, to O, and back.
	TapSketch struct {
		own
		Cell int
	}
	// AddSketch moves the grid's board to the end of the text, or of a file's results.
	AddSketch struct{ own }
)

// own is embedded in each of the actions above.
type own struct{}

func (own) Receiver() scene.Receiver { return link.Judge.Receiver() }

// Update applies an action.
func (p Page) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		if p.reading == 0 {
			p.start(env)
		}
	case Type:
		p.before = nil
		p.read(p.withBox(a.Text), env)
	case Replace:
		p.replace(a.Examples, env)
	case Undo:
		if p.before != nil {
			p.edition++
			p.read(*p.before, env)
			p.before = nil
		}
	case Open:
		p.open(a.File, env)
	case Progress:
		if a.Number == p.reading {
			p.receive(a, env)
		}
	case DraftMark, StateMarks, UsualMarks:
		p.updateMarks(a, env)
	case Filter:
		p.filter, p.page = a.Kind, 0
	case Turn:
		if page := min(max(a.Page, 0), p.pages()-1); page != p.page {
			p.page = page
			env.Do(activity.ShowResults{})
		}
	case Find:
		env.Do(findLine(p.box, a.Line))
	case Export:
		if p.canExport() {
			sheet, list := judge.Sheet{Separator: p.separator(), Answers: p.compared() > 0, Note: note}, p.List
			env.Do(activity.SaveSheet{Name: "tic-tac-toe-results.csv", Write: func(w io.Writer) error { return sheet.Write(w, list.all) }})
		}
	case Practice:
		name, separator := "tic-tac-toe-practice.csv", p.separator()
		if a.Answers {
			name = "tic-tac-toe-practice-answers.csv"
		}
		env.Do(activity.SaveSheet{Name: name, Write: func(w io.Writer) error { return judge.WritePractice(w, separator, a.Answers) }})
	case TapSketch:
		sketch := []byte(p.sketch)
		sketch[a.Cell] = symbols[(strings.IndexByte(symbols, sketch[a.Cell])+1)%len(symbols)]
		p.sketch = string(sketch)
	case AddSketch:
		if p.canAddSketch() {
			p.addSketch(env)
		}
	}
	return p
}

// Question asks nothing.
func (Page) Question(activity.World) worker.Question { return worker.Question{} }

// Trail is the page's own link.
func (Page) Trail() []link.Link { return []link.Link{{Page: link.Judge}} }

func (in input) fromFile() bool { return !in.source.IsZero() }

// withBox returns the input of new text in the box. Marks stated for a file go with it.
func (in input) withBox(box string) input {
	if in.fromFile() {
		return input{box: box}
	}
	return input{box: box, marks: in.marks}
}

// start judges the box at the first visit since the page was loaded.
func (p *Page) start(env *activity.Env) {
	p.edition++
	p.sketch = emptySketch
	p.marks, _ = judge.ParseMarks(env.Kept(tabMarks)) // none, if none were kept
	p.read(p.withBox(cmp.Or(env.Kept(tabBox), judge.Examples)), env)
	if lost := env.Kept(tabFile); lost != "" {
		env.Warn(text.M("judge.lost", "file", text.Name(lost)))
	}
}

// read starts on new input, and drops what is still to come of the old.
func (p *Page) read(in input, env *activity.Env) {
	p.input, p.results, p.reveal = in, results{}, false
	p.draft = draft{marks: [...]string{in.marks.X, in.marks.O, in.marks.Blank}}
	p.reading++
	data, marks := in.file, ""
	if !in.fromFile() {
		data = []byte(in.box)
		if in.marks.X != "" {
			marks = strings.Join(p.draft.marks[:], ",")
		}
	}
	env.Do(activity.ReadBoards{Size: len(data), Run: job{p.reading, data, in.marks}.run})
	env.Do(activity.KeepInTab{Key: tabBox, Text: in.box})
	env.Do(activity.KeepInTab{Key: tabMarks, Text: marks})
	env.Do(activity.KeepInTab{Key: tabFile, Text: in.source.String()})
	env.Then(activity.Dismiss{})
}

func (p *Page) receive(progress Progress, env *activity.Env) {
	if p.Progress = progress; p.Done == 1 {
		p.add(p.tapped...)
	}
	if p.reveal && (p.Done == 1 || len(p.List.kinds) > pageSize) {
		p.reveal = false
		env.Do(activity.ShowResults{IfLow: true})
	}
}

func (p *Page) replace(examples bool, env *activity.Env) {
	box, done := "", text.M("judge.cleared")
	if examples {
		box, done = judge.Examples, text.M("judge.replaced")
	}
	// Examples and then Clear are undone together, back to the person's own boards.
	if old := p.input; p.before == nil && (old.box != box || old.fromFile()) {
		p.before = &old
	}
	p.edition++
	if p.read(input{box: box}, env); p.before != nil {
		env.Then(scene.Notice{Text: done, Offer: &scene.Control{Label: text.M("judge.undo"), Action: Undo{}}})
	}
}

func (p *Page) open(file scene.File, env *activity.Env) {
	name := text.Name(shorten(file.Name.String(), 60))
	switch {
	case file.Size > judge.MaxBytes:
		env.Warn(text.M("judge.too-large", "file", name, "limit", judge.MaxBytes>>20))
	case file.Failed:
		env.Warn(text.M("judge.unopened", "file", name))
	default:
		p.read(input{box: p.box, source: name, file: file.Data}, env)
		p.before, p.reveal = nil, true
	}
}

// canAddSketch is false for an untouched grid, and while a file's own boards are arriving.
func (p Page) canAddSketch() bool { return p.sketch != emptySketch && (!p.fromFile() || p.Done == 1) }

func (p *Page) addSketch(env *activity.Env) {
	if box := p.box; p.fromFile() {
		p.tapped = append(slices.Clip(p.tapped), p.sketch)
		p.add(p.sketch)
		p.filter = All
		p.page = p.pages() - 1
	} else {
		if box != "" && !strings.HasSuffix(box, "\n") {
			box += "\n"
		}
		if p.Summary.Separator != 0 {
			box += "\n" // or it would be a row of the table above
		}
		board := strings.ReplaceAll(p.sketch, " ", ".")
		if m := p.marks; m.X != "" {
			board = strings.NewReplacer("x", m.X, "o", m.O, ".", cmp.Or(m.Blank, ".")).Replace(board)
		}
		p.edition++
		p.read(p.withBox(box+board+"\n"), env)
	}
	p.before, p.sketch = nil, emptySketch
}

// add puts boards that were tapped in after the results.
func (r *results) add(boards ...string) {
	if len(boards) > 0 && len(r.List.kinds) == 0 {
		r.Problem = text.Msg{}
	}
	r.List = r.List.fork()
	for _, board := range boards {
		r.List.add(judge.Entry{Board: board})
	}
}

func findLine(box string, number int) activity.SelectInBox {
	found := activity.SelectInBox{Line: number}
	for line := range strings.SplitSeq(box, "\n") {
		if found.End = found.Start + len(utf16.Encode([]rune(line))); number == 1 {
			break
		}
		found.Start, number = found.End+1, number-1
	}
	return found
}
