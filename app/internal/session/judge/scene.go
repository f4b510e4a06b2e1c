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
}

// Scene is the box and the grid, and one page of results.
func (p Page) Scene(activity.World) scene.Scene {
	page := scene.Judge{
		Box: scene.Field{
			Key: strconv.Itoa(p.edition), Label: text.M("judge.box"), Value: p.box, MaxLength: maxTyped,
			Typed: func(box string) scene.Action { return Type{box} },
		},
		FromFile: !p.source.IsZero(),
		Open:     func(file scene.File) scene.Action { return Open(file) },
		MaxBytes: judge.MaxBytes,
		Buttons: []scene.Control{
			{Label: text.M("judge.examples"), Action: Replace{judge.Examples}},
			{Label: text.M("judge.clear"), Action: Replace{}},
		},
		AddSketch: scene.Control{Label: text.M("judge.add"), Action: AddSketch{}},
		Summary:   p.summary(),
		Progress:  p.done,
		Export:    scene.Control{Label: text.M("judge.save"), Action: Export{}, Off: !p.canExport()},
	}
	if page.FromFile {
		page.Box.Label = text.M("judge.box.unused", "file", p.source)
	}
	p.describeSketch(&page)
	p.describeResults(&page)

	s := activity.Page(text.M("judge.title"), text.M("control.back-to-game"), link.Link{})
	s.Page = page
	return s
}

func (p Page) summary() text.Msg {
	unread, fromFile := p.tally[Unread], !p.source.IsZero()
	switch n := p.tally[All] - unread; {
	case p.done < 1:
		return text.M("judge.reading")
	case !p.problem.IsZero():
		return p.problem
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

func (p Page) describeSketch(page *scene.Judge) {
	page.Sketch = scene.Card{Picture: picture(p.sketch)}
	if p.sketch != emptySketch {
		page.Sketch = card(judge.Entry{Board: p.sketch})
	}
	for cell, content := range contents(p.sketch) {
		name := text.List(variant.Of(engine.Classic).CellName(cell), content)
		page.SketchCells = append(page.SketchCells, scene.Control{Label: name, Action: TapSketch{cell}})
	}
}

func (p Page) describeResults(page *scene.Judge) {
	for kind := range kinds {
		if count := p.tally[kind]; kind < Impossible || count > 0 { // the rest are rare
			control := scene.Control{Label: kindNames[kind], Chosen: kind == p.filter, Action: Filter{kind}}
			page.Filters = append(page.Filters, scene.Filter{Control: control, Count: count})
		}
	}
	for _, index := range p.shown() {
		page.Cards = append(page.Cards, numberedCard(index+1, p.rows[index].Entry))
	}
	if pages := p.pages(); pages > 1 {
		turn := func(label text.Msg, to int) scene.Control {
			return scene.Control{Label: label, Action: Turn{to}, Off: to == p.page || to < 0 || to >= pages}
		}
		page.PageOf = text.M("judge.page", "page", p.page+1, "pages", pages)
		page.Pager = []scene.Control{
			turn(text.M("judge.first"), 0), turn(text.M("control.back"), p.page-1),
			turn(text.M("control.next"), p.page+1), turn(text.M("judge.last"), pages-1),
		}
	}
}
