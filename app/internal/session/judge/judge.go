// Package judge is the activity of the Judge page: boards are typed, tapped in
// or read from a file, and each gets its verdict.
package judge

import (
	"cmp"
	"slices"
	"strings"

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
	tabBoxKey   = "boards" // keeps the text in the box across a reload
)

// Page is the Judge page.
type Page struct {
	box     string
	edition int      // counts the times that box was replaced, not typed in
	source  text.Msg // the name of the file read, if the results are not from box
	sketch  string   // nine characters: the grid that marks are tapped into
	reading int      // the number of the latest input

	results
}

// The page's effects.
type (
	// Read reads the input bit by bit, in place of any earlier input. The boards
	// come back as Progress.
	Read struct {
		Number int
		Data   []byte
	}
	// ShowResults scrolls to the top of the results.
	ShowResults struct{}
	// SaveCSV downloads the results.
	SaveCSV struct{ Rows []Row }
)

// Its actions.
type (
	// Type is a change to the text in the box.
	Type struct{ Text string }
	// Replace puts new text in the box.
	Replace struct{ Text string }
	// Open is a file. The box keeps its text, and a refused file leaves the results as they were.
	Open scene.File
	// Progress reports on a Read. Rows holds every board so far.
	Progress struct {
		Number  int
		Rows    []Row
		Done    float64
		Problem text.Msg
	}
	// Filter shows one kind of board only.
	Filter struct{ Kind Kind }
	// Turn goes to a page of results, counted from 0.
	Turn struct{ Page int }
	// Export saves the results as CSV.
	Export struct{}
	// TapSketch turns a cell of the grid from empty to X, to O, and back.
	TapSketch struct{ Cell int }
	// AddSketch moves the grid's board to the end of the text, or of a file's results.
	AddSketch struct{}
)

// Update applies an action.
func (p Page) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Resume:
		p.box, p.sketch = a.Tab(tabBoxKey), emptySketch
	case activity.Enter:
		if p.reading == 0 {
			p.replace(cmp.Or(p.box, judge.Examples), env)
		}
	case Type:
		p.typed(a.Text, env)
	case Replace:
		p.replace(a.Text, env)
	case Open:
		p.open(a, env)
	case Progress:
		if a.Number == p.reading {
			p.extend(a.Rows)
			p.done, p.problem = a.Done, a.Problem
		}
	case Filter:
		p.filter, p.page = a.Kind, 0
	case Turn:
		if page := min(max(a.Page, 0), p.pages()-1); page != p.page {
			p.page = page
			env.Do(ShowResults{})
		}
	case Export:
		if p.canExport() {
			env.Do(SaveCSV{p.rows})
		}
	case TapSketch:
		const cycle = " xo "
		sketch := []byte(p.sketch)
		sketch[a.Cell] = cycle[strings.IndexByte(cycle, sketch[a.Cell])+1]
		p.sketch = string(sketch)
	case AddSketch:
		p.addSketch(env)
	}
	return p
}

// Question asks nothing.
func (Page) Question(activity.World) worker.Question { return worker.Question{} }

// Trail is the page's own link.
func (Page) Trail() []link.Link { return []link.Link{{Page: link.Judge}} }

// read starts on new input, and drops what is still to come of the old.
func (p *Page) read(source text.Msg, data []byte, env *activity.Env) {
	p.source, p.results = source, results{}
	p.reading++
	env.Do(Read{Number: p.reading, Data: data})
	env.Then(activity.Dismiss{})
}

func (p *Page) typed(box string, env *activity.Env) {
	p.box = box
	p.read(text.Msg{}, []byte(box), env)
	env.Do(activity.KeepInTab{Key: tabBoxKey, Text: box})
}

func (p *Page) replace(box string, env *activity.Env) {
	p.edition++
	p.typed(box, env)
}

func (p *Page) open(file Open, env *activity.Env) {
	switch {
	case file.Size > judge.MaxBytes:
		env.Warn(text.M("judge.refused", "file", file.Name, "why", judge.ErrTooLarge.Error()))
	case file.Failed:
		env.Warn(text.M("judge.unopened", "file", file.Name))
	default:
		p.read(file.Name, file.Data, env)
	}
}

func (p *Page) addSketch(env *activity.Env) {
	switch box := p.box; {
	case p.source.IsZero():
		if box != "" && !strings.HasSuffix(box, "\n") {
			box += "\n"
		}
		p.replace(box+strings.ReplaceAll(p.sketch, " ", ".")+"\n", env)
	case p.done < 1:
		return // the file's own boards are still arriving
	default:
		p.extend(append(slices.Clip(p.rows), NewRow(judge.Entry{Board: p.sketch})))
		p.problem, p.filter = text.Msg{}, All
		p.page = p.pages() - 1
	}
	p.sketch = emptySketch
}
