package tactics

import (
	"math/bits"

	"tictactoe/engine"
)

// squares has one bit for each square of a 3x3 board, or each board of Ultimate.
type squares uint16

const allSquares squares = 0o777

// threes are the lines of a 3x3 board. In octal, each digit is a row.
var threes = [...]squares{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func (s squares) count() int     { return bits.OnesCount16(uint16(s)) }
func (s squares) first() int     { return bits.TrailingZeros16(uint16(s)) }
func (s squares) has(i int) bool { return s>>i&1 != 0 }

// nested is a board of Ultimate.
type nested struct {
	turn   engine.Player
	small  [9]smallBoard
	closed squares
	sent   []int // by ply: the board that the mover was sent to
}

// A smallBoard holds everything by player.
type smallBoard struct {
	marks [3]squares
	needs [3]int     // the marks that would win it: 0 once won, or never
	wins  [3]squares // the squares that would win it at once
}

// anywhere is where a free move is sent.
const anywhere = 9

func newNested(position engine.Position) *nested {
	n := &nested{turn: position.Turn(), sent: []int{anywhere}}
	if board, ok := position.RequiredBoard(); ok {
		n.sent[0] = board
	}
	for board := range n.small {
		n.small[board].marks = smallMarks(position, board)
		n.settle(board)
	}
	return n
}

// smallMarks returns the squares of one small board, by who holds them.
func smallMarks(position engine.Position, board int) (marks [3]squares) {
	for square := range 9 {
		marks[position.At(engine.JoinCell(board, square))] |= 1 << square
	}
	return marks
}

// settle works out again all that follows from a small board's marks.
func (n *nested) settle(board int) {
	small := &n.small[board]
	for player := engine.X; player <= engine.O; player++ {
		small.needs[player], small.wins[player] = never, 0
		for _, line := range threes {
			if gaps := line &^ small.marks[player]; gaps&small.marks[player.Other()] == 0 {
				small.needs[player] = min(small.needs[player], gaps.count())
				if gaps.count() == 1 {
					small.wins[player] |= gaps
				}
			}
		}
	}
	n.closed &^= 1 << board
	if small.marks[engine.Nobody] == 0 {
		n.closed |= 1 << board
	}
	for player := engine.X; player <= engine.O; player++ {
		if small.needs[player] == 0 {
			n.closed |= 1 << board
			small.needs[player.Other()], small.wins = never, [3]squares{}
		}
	}
}

func (n *nested) mover() engine.Player { return n.turn }

func (n *nested) play(cell int) {
	_, square := engine.SplitCell(cell)
	n.toggle(cell)
	n.turn, n.sent = n.turn.Other(), append(n.sent, square)
}

func (n *nested) undo(cell int) {
	n.turn, n.sent = n.turn.Other(), n.sent[:len(n.sent)-1]
	n.toggle(cell)
}

func (n *nested) toggle(cell int) {
	board, square := engine.SplitCell(cell)
	n.small[board].marks[n.turn] ^= 1 << square
	n.small[board].marks[engine.Nobody] ^= 1 << square
	n.settle(board)
}

// open returns the boards that the mover may play on.
func (n *nested) open() squares {
	if sent := n.sent[len(n.sent)-1]; sent != anywhere && !n.closed.has(sent) {
		return 1 << sent
	}
	return allSquares &^ n.closed
}

func (n *nested) needs(player engine.Player) int {
	fewest := never
	for _, line := range threes {
		fewest = min(fewest, n.needsFor(player, line))
	}
	return fewest
}

func (n *nested) needsFor(player engine.Player, boards squares) (marks int) {
	for ; boards != 0; boards &= boards - 1 {
		marks += n.small[boards.first()].needs[player]
	}
	return marks
}

func (n *nested) winsAtOnce() bool {
	open := n.open()
	for _, line := range threes {
		// Won boards are closed, so an open one is the one that lacks a mark.
		if line&open != 0 && n.needsFor(n.turn, line) == 1 {
			return true
		}
	}
	return false
}

// appendChoices adds every legal move, those that win a small board first.
func (n *nested) appendChoices(cells []int, _, _ int) []int {
	for _, winning := range [...]bool{true, false} {
		for boards := n.open(); boards != 0; boards &= boards - 1 {
			small := &n.small[boards.first()]
			free := small.wins[n.turn]
			if !winning {
				free ^= small.marks[engine.Nobody]
			}
			for ; free != 0; free &= free - 1 {
				cells = append(cells, engine.JoinCell(boards.first(), free.first()))
			}
		}
	}
	return cells
}

// RiskyMoves returns the moves of Ultimate after which the opponent can at once
// win the game, and those after which they can at once win a small board.
func RiskyMoves(position engine.Position) (fatal, generous []int) {
	n := newNested(position)
	for _, cell := range position.Legal() {
		if next, _ := position.Play(cell); next.Result() != engine.Playing {
			continue // there is no reply to fear
		}
		n.play(cell)
		if n.winsAtOnce() {
			fatal = append(fatal, cell)
		}
		for board, small := range n.small {
			if small.wins[n.turn] != 0 && n.open().has(board) {
				generous = append(generous, cell)
				break
			}
		}
		n.undo(cell)
	}
	return fatal, generous
}

// BoardWin returns the line that the player would make by marking the empty
// cell on an open small board of Ultimate, or nil.
func BoardWin(position engine.Position, player engine.Player, cell int) []int {
	return boardLine(position, player, cell, 2)
}

// BoardThreat returns a line of a small board of Ultimate that the player would
// bring to within one mark by marking the empty cell, or nil.
func BoardThreat(position engine.Position, player engine.Player, cell int) []int {
	return boardLine(position, player, cell, 1)
}

// boardLine returns the first line through the cell, on its small board, that
// holds that many of the player's marks and none of the opponent's.
func boardLine(position engine.Position, player engine.Player, cell, count int) []int {
	board, square := engine.SplitCell(cell)
	marks := smallMarks(position, board)
	for _, three := range threes {
		if three.has(square) && (three&marks[player]).count() == count && three&marks[player.Other()] == 0 {
			var line []int
			for ; three != 0; three &= three - 1 {
				line = append(line, engine.JoinCell(board, three.first()))
			}
			return line
		}
	}
	return nil
}
