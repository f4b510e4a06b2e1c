package judge

import (
	"errors"
	"strconv"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/judge"
)

var kindNames = [kinds]string{
	"judge.kind.all", "judge.kind.x", "judge.kind.o", "judge.kind.ties", "judge.kind.unfinished", "judge.kind.impossible",
	"judge.kind.unread", "judge.kind.unreachable", "judge.kind.passed", "judge.kind.disagree", "judge.kind.uncompared",
}

// Scene is the box and the grid, how the input was read, and one page of results.
func (p Page) Scene(activity.World) scene.Scene {
	page := scene.Judge{
		Box: scene.Field{
			Key: strconv.Itoa(p.edition), Label: text.M("judge.box"), Value: p.Box, MaxLength: maxTyped,
			Typed: func(box string) scene.Action { return typed{text: box} },
		},
		FromFile: p.FileName != "",
		File:     scene.FileButton{Label: text.M("judge.open"), MaxBytes: maxFile, Open: func(file scene.File) scene.Action { return open{file: file} }},
		Buttons: []scene.Control{
			scene.Press("judge.examples", replace{text: judge.Examples}),
			scene.Press("judge.clear", replace{}),
		},
		Practice: []scene.Control{
			scene.Press("judge.practice.plain", practise{name: "tic-tac-toe-practice.csv"}),
			scene.Press("judge.practice.answers", practise{name: "tic-tac-toe-practice-answers.csv", answers: true}),
		},
		Summary:  p.summary(),
		Marked:   p.marked(),
		Progress: p.done,
		Export:   scene.Press("judge.save", save{}).OffIf(!p.canSave()),
		Reading:  p.describeReading(),
	}
	if page.FromFile {
		page.Box.Label = text.M("judge.box.unused", "file", text.Quote(p.FileName))
	}
	if p.takesSketch() {
		page.AddSketch = []scene.Control{scene.Press("judge.add", addSketch{}).OffIf(p.sketch == emptySketch)}
	}
	page.Question, page.Replies = p.question()
	p.describeSketch(&page)
	p.describeResults(&page)

	s := activity.PageOffGame(text.M("judge.title"))
	s.Page, s.StaysBehind = page, true
	return s
}

func (p Page) summary() text.Msg {
	id := "judge.judged"
	switch {
	case p.done < 1:
		return text.M("judge.reading")
	case errors.Is(p.problem, judge.ErrWorkbook):
		id = "judge.workbook"
	case p.problem != nil:
		id = "judge.not-text"
	case p.doubt.HoldsBack():
		id = "judge.waiting"
	case p.tally[all] == 0:
		id = "judge.none"
	case p.FileName != "":
		id = "judge.judged.file"
	}
	summary := text.M(id, "n", p.tally[all]-p.tally[unread], "file", text.Quote(p.FileName))
	if p.tally[unread] > 0 {
		return text.Join(summary, text.M("judge.unread", "n", p.tally[unread]))
	}
	return summary
}

// marked sums up the comparison of answers with verdicts, and leaves no row out.
func (p Page) marked() (marked text.Msg) {
	switch {
	case !p.canSave(), p.compared() == 0 && !p.layout.Format.IsTable():
		return marked
	case p.compared() == 0:
		return text.M("judge.marked.none")
	}
	marked = text.M("judge.marked", "n", p.tally[disagree], "total", p.compared())
	if p.tally[unmarked] > 0 {
		marked = text.Join(marked, text.M("judge.marked.rest", "n", p.tally[unmarked], "total", p.tally[all]))
	}
	if p.layout.Answer > 0 {
		marked = text.Join(marked, text.M("judge.marked.column", "column", p.columnName(p.layout.Answer)))
	}
	return marked
}

func (p Page) describeSketch(page *scene.Judge) {
	board := variant.Board3x3(p.sketch)
	page.Sketch.Picture = board
	if p.sketch != emptySketch {
		page.Sketch = card(judge.Entry{Board: p.sketch})
	}
	for cell, content := range board.Contents() {
		name := text.List(variant.Of(engine.Classic).CellName(cell), content)
		page.SketchCells = append(page.SketchCells, scene.Control{Label: name, Action: tapSketch{cell: cell}})
	}
}

func (p Page) describeResults(page *scene.Judge) {
	for _, e := range p.some(passed, 0, rowsShown) {
		page.Passed = append(page.Passed, text.M("judge.passed", "line", e.Line, "text", text.Quote(e.Text)))
	}
	for kind := range kinds {
		isCommon := kind < impossible && len(p.entries) > 0
		needsAnswers := kind >= disagree && p.compared() == 0
		if count := p.tally[kind]; isCommon || count > 0 && !needsAnswers {
			control := scene.Option(text.M(kindNames[kind]), kind == p.kind, show{kind: kind})
			page.Filters = append(page.Filters, scene.Filter{Control: control, Count: count})
		}
	}
	for _, e := range p.some(p.kind, p.page*pageSize, pageSize) {
		c := numberedCard(e)
		if p.FileName == "" {
			c.Find = scene.Control{Label: text.M("judge.find", "title", c.Title), Action: activity.Do{Effect: activity.SelectInBox{Line: e.Line}}}
		}
		if e.Board != "" && (p.compared() > 0 || e.Answer != "") {
			c.Marking = marking(e.Entry)
		}
		page.Cards = append(page.Cards, c)
	}
	page.PageOf = text.M("judge.page", "page", p.page+1, "pages", p.pages())
	page.Pager = scene.Pager(p.page, p.pages(), func(to int) scene.Action { return show{kind: p.kind, page: to} })
}
