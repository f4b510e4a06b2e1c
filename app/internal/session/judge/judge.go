// Package judge is the activity of the Judge page: boards are typed, tapped in
// or read from a file, and each gets its verdict. The page shows how it read
// them, and asks where it cannot know.
package judge

import (
	"encoding/json"
	"io"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

const (
	// maxTyped is the most text that the box holds, in bytes. Browsers are slow to
	// lay out more, so a longer paste is read like a file.
	maxTyped    = 20_000
	maxFile     = 2 << 20
	emptySketch = "         "
	tabKey      = "judge"
)

// Page is the Judge page.
type Page struct {
	activity.AsksNothing
	input
	before  *input // as it was before Examples or Clear
	edition int    // counts the times that the input was replaced, not typed in
	sketch  string // nine characters: the grid that marks are tapped into
	reading int    // the number of the latest job
	reveal  bool   // the results are to be scrolled into view when they come

	results
}

// An input is what the person has given and chosen. A tab keeps it across a reload.
type input struct {
	Box      string
	FileName string // if the results are not from the Box
	Encoding string
	Marks    [3]string    // as typed, for X, O and a blank
	Stated   judge.Layout // but for its marks
	file     scene.File   // which is too large to keep
}

// The page's actions, besides those that change the reading.
type (
	// typed is a change to the text in the box.
	typed struct {
		own
		text string
	}
	// replace puts other text in the box, in a way that can be undone.
	replace struct {
		own
		text string
	}
	undo struct{ own }
	// open is a file. The box keeps its text, and a refused file leaves the results as they were.
	open struct {
		own
		file scene.File
	}
	// show turns to a page of one kind of entry, counted from 0.
	show struct {
		own
		kind kind
		page int
	}
	// tapSketch turns a cell of the grid from empty to X, to O, and back.
	tapSketch struct {
		own
		cell int
	}
	// addSketch moves the grid's board to the end of the box.
	addSketch struct{ own }
	// save downloads the results.
	save struct{ own }
	// practise downloads the practice set.
	practise struct {
		own
		name    string
		answers bool
	}
)

// own is embedded in each of the page's actions.
type own struct{}

func (own) Receiver() scene.Receiver { return link.Judge.Receiver() }

// Update applies an action.
func (p Page) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		if p.reading == 0 {
			p.start(env)
		}
	case typed:
		p.write(a.text, env)
	case replace:
		p.replace(a.text, env)
	case undo:
		if p.before != nil {
			p.use(*p.before, env)
		}
	case open:
		p.open(a.file, env)
	case choice:
		a.apply(&p)
		p.read(env)
	case report:
		p.receive(a, env)
	case show:
		if a.kind == p.kind && a.page != p.page {
			env.Do(activity.ShowResults{})
		}
		p.kind, p.page = a.kind, a.page
	case tapSketch:
		const symbols = " xo "
		next := symbols[strings.IndexByte(symbols, p.sketch[a.cell])+1:][:1]
		p.sketch = p.sketch[:a.cell] + next + p.sketch[a.cell+1:]
	case addSketch:
		if p.takesSketch() && p.sketch != emptySketch {
			p.edition++
			box := strings.TrimRight(p.Box, "\n") + "\n" + strings.ReplaceAll(p.sketch, " ", ".") + "\n"
			p.write(strings.TrimLeft(box, "\n"), env)
			p.sketch = emptySketch
		}
	case save:
		if p.canSave() {
			write := func(w io.Writer) error { return judge.WriteSheet(w, p.text, p.layout, p.separator(), note) }
			env.Do(activity.SaveSheet{Name: "tic-tac-toe-results.csv", Write: write})
		}
	case practise:
		env.Do(activity.SaveSheet{Name: a.name, Write: func(w io.Writer) error { return judge.WritePractice(w, p.separator(), a.answers) }})
	}
	return p
}

// Trail is the page's own link.
func (Page) Trail() []link.Link { return []link.Link{{Page: link.Judge}} }

// start judges the box at the first visit since the page was loaded.
func (p *Page) start(env *activity.Env) {
	kept := input{Box: judge.Examples}
	_ = json.Unmarshal([]byte(env.Kept(tabKey)), &kept) // with nothing kept, the examples stay
	p.sketch = emptySketch
	if kept.FileName == "" {
		p.use(kept, env)
		return
	}
	p.use(input{Box: kept.Box}, env)
	env.Warn(text.M("judge.lost", "file", text.Quote(kept.FileName)))
}

// use starts on another input altogether.
func (p *Page) use(in input, env *activity.Env) {
	p.input, p.before = in, nil
	p.edition++
	p.read(env)
}

// write takes new text in the box. What was stated of its columns holds while
// its first line does, since another table would have others.
func (p *Page) write(box string, env *activity.Env) {
	firstLine, _, _ := strings.Cut(strings.TrimSpace(p.Box), "\n")
	if p.FileName != "" {
		p.input = input{}
	} else if !strings.HasPrefix(strings.TrimSpace(box)+"\n", firstLine+"\n") {
		p.Stated = judge.Layout{}
	}
	p.Box, p.before = box, nil
	p.read(env)
}

func (p *Page) replace(box string, env *activity.Env) {
	// Examples and then Clear are undone together, back to the person's own boards.
	before := p.before
	if before == nil && (p.Box != box || p.FileName != "") {
		before = new(p.input)
	}
	p.use(input{Box: box}, env)
	p.before = before
	done := "judge.replaced"
	if box == "" {
		done = "judge.cleared"
	}
	if before != nil {
		env.Then(scene.Notice{Text: text.M(done), Offer: new(scene.Press("judge.undo", undo{}))})
	}
}

func (p *Page) open(file scene.File, env *activity.Env) {
	switch name := text.Quote(file.Name.String()); {
	case file.Size > maxFile:
		env.Warn(text.M("judge.too-large", "file", name, "limit", maxFile>>20))
	case file.Decode == nil:
		env.Warn(text.M("judge.unopened", "file", name))
	default:
		p.use(input{Box: p.Box, FileName: file.Name.String(), Encoding: "utf-8", file: file}, env)
		p.reveal = true
	}
}

// takesSketch holds while the box is a list that one more line can join.
func (p Page) takesSketch() bool {
	return p.FileName == "" && p.layout.Format == judge.Lines && p.layout.Marks.X == ""
}
