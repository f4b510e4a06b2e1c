package judge

import (
	"slices"
	"strings"

	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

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
