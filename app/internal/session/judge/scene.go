package judge

import (
	"strconv"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/judge"
)

var kindNames = [kinds]text.Msg{
	text.M("judge.kind.all"), text.M("judge.kind.x"), text.M("judge.kind.o"), text.M("judge.kind.ties"), text.M("judge.kind.unfinished"),
	text.M("judge.kind.impossible"), text.M("judge.kind.unread"), text.M("judge.kind.unreachable"),
	{}, text.M("judge.kind.disagree"), text.M("judge.kind.uncompared"),
}

// Scene is the box and the grid, and one page of results.
func (p Page) Scene(activity.World) scene.Scene {
	page := scene.Judge{
		Box: scene.Field{
			Key: strconv.Itoa(p.edition), Label: text.M("judge.box"), Value: p.box, MaxLength: maxTyped,
			Typed: func(box string) scene.Action { return Type{Text: box} },
		},
		FromFile: p.fromFile(),
		Open:     func(file scene.File) scene.Action { return Open{File: file} },
		MaxBytes: judge.MaxBytes,
		Buttons: []scene.Control{
			{Label: text.M("judge.examples"), Action: Replace{Examples: true}},
			{Label: text.M("judge.clear"), Action: Replace{}},
		},
		AddSketch: scene.Control{Label: text.M("judge.add"), Action: AddSketch{}, Off: !p.canAddSketch()},
		Practice: []scene.Control{
			{Label: text.M("judge.practice.plain"), Action: Practice{}},
			{Label: text.M("judge.practice.answers"), Action: Practice{Answers: true}},
		},
		Summary:  p.summary(),
		Marked:   p.marked(),
		Notes:    p.notes(),
		Progress: p.Done,
		Export:   scene.Control{Label: text.M("judge.save"), Action: Export{}, Off: !p.canExport()},
	}
	if page.FromFile {
		page.Box.Label = text.M("judge.box.unused", "file", p.source)
	}
	p.describeSketch(&page)
	p.describeResults(&page)

	s := activity.Page(text.M("judge.title"), text.M("control.back-to-game"), link.Link{})
	s.Page, s.StaysBehind = page, true
	return s
}

func (p Page) summary() text.Msg {
	unread, fromFile := p.List.tally[Unread], p.fromFile()
	switch n := p.List.tally[All] - unread; {
	case p.Done < 1:
		return text.M("judge.reading")
	case !p.Problem.IsZero():
		return p.Problem
	case fromFile && unread > 0:
		return text.M("judge.judged.file.unread", "n", n, "file", p.source, "unread", unread)
	case fromFile:
		return text.M("judge.judged.file", "n", n, "file", p.source)
	case unread > 0:
		return text.M("judge.judged.unread", "n", n, "unread", unread)
	default:
		return text.M("judge.judged", "n", n)
	}
}

// marked sums up the comparison of answers with verdicts, if there was one.
func (p Page) marked() text.Msg {
	if p.Done < 1 || p.compared() == 0 {
		return text.Msg{}
	}
	return text.M("judge.marked", "n", p.List.tally[Disagree], "total", p.compared())
}

// notes says how the input was read.
func (p Page) notes() (notes []scene.Notice) {
	if titles := p.Summary.Titles; titles > 0 {
		notes = append(notes, scene.Notice{Text: text.M("judge.titles", "n", titles, "line", p.Summary.FirstTitle)})
	}
	if p.marks.X != "" {
		notes = append(notes, p.statedMarks())
	}
	return notes
}

func (p Page) describeSketch(page *scene.Judge) {
	page.Sketch = scene.Card{Picture: picture(p.sketch)}
	if p.sketch != emptySketch {
		page.Sketch = card(judge.Entry{Board: p.sketch})
	}
	for cell, content := range contents(p.sketch) {
		name := text.List(variant.Of(engine.Classic).CellName(cell), content)
		page.SketchCells = append(page.SketchCells, scene.Control{Label: name, Action: TapSketch{Cell: cell}})
	}
}

func (p Page) describeResults(page *scene.Judge) {
	for kind := range kinds {
		// The kinds from Impossible on are rare, and those from Agree on need answers.
		if count := p.List.tally[kind]; kind < Impossible || count > 0 && (kind < Agree || kind > Agree && p.compared() > 0) {
			control := scene.Control{Label: kindNames[kind], Chosen: kind == p.filter, Action: Filter{Kind: kind}}
			page.Filters = append(page.Filters, scene.Filter{Control: control, Count: count})
		}
	}
	offered := false // the marks are asked for once, beside the first error that they might mend
	for _, index := range p.shown() {
		entry := p.List.at(index)
		c := numberedCard(index+1, entry)
		if !p.fromFile() {
			c.Find = scene.Control{Label: text.M("judge.find", "title", c.Title), Action: Find{Line: entry.Line}}
		}
		if entry.Err == nil && entry.Line > 0 && (p.compared() > 0 || entry.Answer != "") {
			c.Marking = marking(entry)
		}
		if wantsMarks(entry) && !offered {
			c.Marks, offered = p.marksForm(), true
		}
		page.Cards = append(page.Cards, c)
	}
	if pages := p.pages(); pages > 1 {
		turn := func(label text.Msg, to int) scene.Control {
			return scene.Control{Label: label, Action: Turn{Page: to}, Off: to == p.page || to < 0 || to >= pages}
		}
		page.PageOf = text.M("judge.page", "page", p.page+1, "pages", pages)
		page.Pager = []scene.Control{
			turn(text.M("judge.first"), 0), turn(text.M("control.back"), p.page-1),
			turn(text.M("control.next"), p.page+1), turn(text.M("judge.last"), pages-1),
		}
	}
}
