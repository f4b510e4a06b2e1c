package tactics

import (
	"tictactoe/engine"
	"tictactoe/engine/internal/ultimate/bitboard"
)

// nested is a board of Ultimate that can take its moves back.
type nested struct {
	moment
	past []moment
}

// A moment is how the game stands between two moves.
type moment struct {
	bitboard.Board
	turn  engine.Player
	lacks [3][9]int // by player and small board: the marks that would win it, or never
}

func newNested(position engine.Position) *nested {
	n := new(nested)
	n.Board, n.turn = bitboard.Load(position), position.Turn()
	for board := range 9 {
		n.recount(board)
	}
	return n
}

// recount works out again what each player lacks on a small board.
func (n *nested) recount(board int) {
	n.lacks[n.turn][board] = fewestMarks(n.Grid(board))
	n.lacks[n.turn.Other()][board] = fewestMarks(n.Grid(board).Swap())
}

// fewestMarks returns how many more would win the grid for the player who is looking.
func fewestMarks(grid bitboard.Grid) int {
	fewest := never
	for _, line := range bitboard.Lines {
		if line&grid.Theirs() == 0 {
			fewest = min(fewest, (line &^ grid.Mine()).Len())
		}
	}
	return fewest
}

func (n *nested) mover() engine.Player { return n.turn }

func (n *nested) play(cell int) {
	board, square := engine.SplitCell(cell)
	n.past = append(n.past, n.moment)
	n.Play(board, square)
	n.turn = n.turn.Other()
	n.recount(board)
}

func (n *nested) undo(int) {
	last := len(n.past) - 1
	n.moment, n.past = n.past[last], n.past[:last]
}

func (n *nested) needs(player engine.Player) int {
	fewest := never
	for _, line := range bitboard.Lines {
		marks := 0
		for ; line != 0; line = line.Rest() {
			marks += n.lacks[player][line.First()]
		}
		fewest = min(fewest, marks)
	}
	return fewest
}

func (n *nested) winsAtOnce() bool { return n.Winners() != 0 }

// appendChoices adds every legal move, those that win a small board first.
func (n *nested) appendChoices(cells []int, _, _ int) []int {
	for _, winning := range [...]bool{true, false} {
		for boards := n.Allowed(); boards != 0; boards = boards.Rest() {
			grid := n.Grid(boards.First())
			free := grid.Empty() & grid.Mine().Completers()
			if !winning {
				free ^= grid.Empty()
			}
			for ; free != 0; free = free.Rest() {
				cells = append(cells, engine.JoinCell(boards.First(), free.First()))
			}
		}
	}
	return cells
}

// RiskyMoves returns the moves of Ultimate after which the opponent can at once
// win the game, and those after which they can at once win a small board.
func RiskyMoves(position engine.Position) (fatal, generous []int) {
	now := bitboard.Load(position)
	for _, cell := range position.Legal() {
		next := now
		next.Play(engine.SplitCell(cell))
		if next.Over() {
			continue // there is no reply to fear
		}
		if next.Winners() != 0 {
			fatal = append(fatal, cell)
		}
		if next.Threats.Mine()&next.Allowed() != 0 {
			generous = append(generous, cell)
		}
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
	var marks [3]bitboard.Set // by who holds them
	for i := range 9 {
		marks[position.At(engine.JoinCell(board, i))] |= 1 << i
	}
	for _, three := range bitboard.Lines {
		if three.Has(square) && (three&marks[player]).Len() == count && three&marks[player.Other()] == 0 {
			var line []int
			for ; three != 0; three = three.Rest() {
				line = append(line, engine.JoinCell(board, three.First()))
			}
			return line
		}
	}
	return nil
}
