package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// How much of the input the reading shows.
const (
	rowsShown    = 3
	linesOffered = 12 // as the line of the headings
	columnsShown = 100
)

// formatNames are in the order of [judge.Formats].
var formatNames = [...]string{
	"judge.format.array", "judge.format.commas", "judge.format.semicolons", "judge.format.tabs", "judge.format.bars", "judge.format.grids", "judge.format.lines",
}

func formatName(f judge.Format) text.Msg { return text.M(formatNames[slices.Index(judge.Formats, f)]) }

var questions = [...]string{
	judge.WhichFormat: "judge.ask.format", judge.WhichHeader: "judge.ask.header", judge.WhichBoard: "judge.ask.board",
	judge.SideBySide: "judge.ask.side-by-side", judge.WhichAnswer: "judge.ask.answer",
}

// describeReading shows how the input was read, with each choice open to change.
func (p Page) describeReading() (r scene.Reading) {
	if p.FileName != "" {
		r.Selects = append(r.Selects, scene.Encodings(p.Encoding, func(label string) scene.Action { return setEncoding{label: label} }))
	}
	if p.problem != nil {
		return r
	}
	r.Selects = append(r.Selects, scene.SelectOf(text.M("judge.format"), judge.Formats, p.layout.Format,
		formatName,
		func(f judge.Format) scene.Action { return state{layout: judge.Layout{Format: f}} }))

	marks := cmp.Or(p.layout.Marks, judge.Marks{X: "x", O: "o", Blank: "."})
	inUse := [...]string{marks.X, marks.O, marks.Blank}
	for i, label := range [...]string{"judge.marks.x", "judge.marks.o", "judge.marks.blank"} {
		r.Marks = append(r.Marks, scene.Field{
			Key: strconv.Itoa(p.edition), Label: text.M(label), Value: p.Marks[i], Placeholder: text.Verbatim(inUse[i]), MaxLength: 16,
			Typed: func(mark string) scene.Action { return setMark{place: i, mark: mark} },
		})
	}
	if _, err := p.marks(); err != nil {
		r.Problem = text.M("judge.marks.refused")
	}

	if p.layout.Format.IsTable() {
		p.describeTable(&r)
		return r
	}
	for _, e := range p.some(all, 0, rowsShown) {
		r.Headings = text.Each("judge.role.label", "judge.role.board", "judge.role.answer")
		r.Rows = append(r.Rows, quoted(e.Label, e.Text, e.Answer))
	}
	return r
}

func (p Page) describeTable(r *scene.Reading) {
	header := judge.Headings(p.text, p.layout)
	lines, width := []int{judge.None}, len(header.Fields)
	for row := range judge.Rows(p.text, p.layout) {
		if len(lines) <= linesOffered || row.Line == header.Line {
			lines = append(lines, row.Line)
		} else if len(r.Rows) == rowsShown {
			break
		}
		if row.Line > header.Line && len(r.Rows) < rowsShown {
			r.Rows = append(r.Rows, quoted(row.Fields...))
			width = max(width, len(row.Fields))
		}
	}
	lineName := func(line int) text.Msg {
		if line == judge.None {
			return text.M("judge.header.none")
		}
		return text.M("judge.card.line", "line", line)
	}
	r.Selects = append(r.Selects, scene.SelectOf(text.M("judge.header"), lines, cmp.Or(header.Line, judge.None), lineName,
		func(line int) scene.Action {
			return state{layout: judge.Layout{Format: p.layout.Format, Header: line, Board: p.Stated.Board, Answer: p.Stated.Answer}}
		}))

	r.Headings = quoted(header.Fields...)
	for column := 1; column <= min(width, columnsShown); column++ {
		r.Columns = append(r.Columns, scene.SelectOf(text.M("judge.column", "n", column), roles(width), p.roleOf(column), role.name,
			func(r role) scene.Action { return setRole{column: column, role: r} }))
	}
}

func quoted(fields ...string) (row []text.Msg) {
	for _, field := range fields[:min(len(fields), columnsShown)] {
		row = append(row, text.Quote(field))
	}
	return row
}

// columnName names a column by its number, and by its heading if it has one.
func (p Page) columnName(column int) text.Msg {
	return text.List(text.M("judge.column", "n", column), text.Quote(judge.Headings(p.text, p.layout).Field(column)))
}

// question words the doubt, with a button for each reply that the input suggests.
func (p Page) question() (_ text.Msg, replies []scene.Control) {
	for _, option := range p.doubt.Options {
		replies = append(replies, scene.Control{Label: p.reply(option), Action: state{layout: option}})
	}
	return text.M(questions[p.doubt.About], "line", p.layout.Header), replies
}

func (p Page) reply(option judge.Layout) text.Msg {
	switch about := p.doubt.About; {
	case about == judge.WhichFormat:
		return formatName(option.Format)
	case about == judge.WhichHeader && option.Header > 0:
		return text.M("judge.reply.headings")
	case about == judge.WhichHeader:
		return text.M("judge.reply.row")
	case about == judge.WhichAnswer && option.Answer > 0:
		return p.columnName(option.Answer)
	case about == judge.WhichAnswer:
		return text.M("judge.reply.no-answers")
	case len(option.Board) == 1:
		return p.columnName(option.Board[0])
	}
	return text.M("judge.reply.columns", "first", slices.Min(option.Board), "last", slices.Max(option.Board))
}

// A choice is an action that changes how the input is read.
type choice interface{ apply(*Page) }

// state replaces what has been stated of the layout.
type state struct {
	own
	layout judge.Layout
}

func (a state) apply(p *Page) { p.Stated = a.layout }

type setEncoding struct {
	own
	label string
}

func (a setEncoding) apply(p *Page) { p.Encoding = a.label }

type setMark struct {
	own
	place int
	mark  string
}

func (a setMark) apply(p *Page) { p.Marks[a.place] = a.mark }

// marks returns those that have been typed, if they will do.
func (in input) marks() (judge.Marks, error) {
	if in.Marks == [3]string{} {
		return judge.Marks{}, nil
	}
	return judge.ParseMarks(strings.Join(in.Marks[:], ","))
}

// A role is what a column holds: one of a board's parts, or with none a label or the answer.
type role struct {
	part, parts int
	isAnswer    bool
}

// roles lists those that a column of a table so wide can have.
func roles(width int) []role {
	list := []role{{}, {isAnswer: true}}
	for _, parts := range [...]int{1, 3, 9} {
		for part := 0; part < parts && parts <= width; part++ {
			list = append(list, role{part: part, parts: parts})
		}
	}
	return list
}

var roleNames = [...]string{"judge.role.label", 1: "judge.role.board", 3: "judge.role.row", 9: "judge.role.cell"}

func (r role) name() text.Msg {
	if r.isAnswer {
		return text.M("judge.role.answer")
	}
	return text.M(roleNames[r.parts], "n", r.part+1)
}

// board returns the board's columns, unless they are only a guess.
func (p Page) board() []int {
	if p.doubt.About == judge.WhichBoard || p.doubt.About == judge.SideBySide {
		return p.Stated.Board
	}
	return p.layout.Board
}

func (p Page) roleOf(column int) role {
	if part := slices.Index(p.board(), column); part >= 0 {
		return role{part: part, parts: len(p.board())}
	}
	return role{isAnswer: column == p.layout.Answer}
}

type setRole struct {
	own
	column int
	role   role
}

// apply takes the column's old role away. The first part chosen of another
// kind of board brings its neighbours along.
func (a setRole) apply(p *Page) {
	board, old := slices.Clone(p.board()), p.roleOf(a.column)
	if old.parts > 0 {
		board[old.part] = 0
	}
	if a.role.parts == len(board) && board != nil {
		board[a.role.part] = a.column
	} else if a.role.parts > 0 {
		board = nil
		for part := range a.role.parts {
			board = append(board, a.column-a.role.part+part)
		}
	}
	p.Stated.Format, p.Stated.Board = p.layout.Format, board
	if a.role.isAnswer {
		p.Stated.Answer = a.column
	} else if old.isAnswer || slices.Contains(board, p.Stated.Answer) {
		p.Stated.Answer = judge.None
	}
}
