package course

import (
	"slices"

	"tictactoe/engine"
)

// A move is what a goal's messages are about.
type move struct {
	step          Step
	before, after engine.Position
	cell          int
}

// facts holds what each goal's praise claims of a move, worked out from the
// rules alone. Where the solver does not judge the goal, this does.
var facts = map[Goal]func(move) bool{
	makeLine:  wins,
	winBoards: wins,
	block:     func(m move) bool { return slices.Contains(threats(m.before, engine.O), m.cell) },
	fork:      func(m move) bool { return len(threats(m.after, engine.X)) > 1 },
	stopFork:  stopsForks,
	stopThree: stopsForks,
	forceAway: func(m move) bool {
		forced := escapes(m.after)
		return len(forced) == 1 && len(threats(play(m.after, forced[0]), engine.O)) < 2
	},
	staySafe:   func(m move) bool { return len(winningMoves(m.after)) == 0 },
	force:      forces,
	startChain: forces,
	fadingGap: func(m move) bool {
		fading, ok := m.after.Fading(engine.O)
		return ok && everyReply(m, func(p engine.Position) bool { return slices.Contains(winningMoves(p), fading) })
	},
	noWayOut: func(m move) bool {
		return everyReply(m, func(p engine.Position) bool { return p.Result() == engine.XWins })
	},
	mirror:     func(m move) bool { last, _ := m.before.Last(); return m.cell == 8-last },
	sendSafely: func(m move) bool { return len(winningMoves(m.after)) == 0 },
	giveBoard:  func(m move) bool { return givesBoard(m) && len(winningMoves(m.after)) == 0 },
	stopDouble: func(m move) bool { return len(winningMoves(m.after)) == 0 },
	sendToLose: func(m move) bool { return len(escapes(m.after)) == 0 },
	sacrifice:  func(m move) bool { return givesBoard(m) && len(escapes(m.after)) == 0 },
	openFour: func(m move) bool {
		ends := threats(m.after, engine.X)
		return len(ends) == 2 && attacks(m) == 1 && (ends[1]-ends[0])%5 == 0
	},
	twoFours: func(m move) bool { return attacks(m) > 1 },
	double:   func(m move) bool { return attacks(m) > 1 },

	vanish: func(m move) bool {
		oldest, ok := m.before.Fading(engine.X)
		return ok && m.after.At(oldest) == engine.Nobody
	},
	avoidLine: func(m move) bool { return m.after.Result() != engine.OWins },
	follow:    func(m move) bool { _, sent := m.after.RequiredBoard(); return sent },
	sendToFrame: func(m move) bool {
		target, _ := engine.SplitCell(m.step.Shapes()[0].Cells[0])
		board, sent := m.after.RequiredBoard()
		return sent && board == target
	},
	winBoard:   func(m move) bool { return winsBoard(m.before, m.cell) },
	keepBoards: func(m move) bool { return !givesBoard(m) },
	noFreeMove: func(m move) bool { _, sent := m.after.RequiredBoard(); return sent },
	makeFour:   func(m move) bool { return len(threats(m.after, engine.X)) > 0 },
	openThree:  func(m move) bool { return len(threats(m.after, engine.X)) == 0 && attacks(m) > 0 },
}

func play(p engine.Position, cell int) engine.Position {
	next, _ := p.Play(cell)
	return next
}

func wins(m move) bool { return m.after.Result() == engine.XWins }

func forces(m move) bool { return len(escapes(m.after)) == 1 }

func everyReply(m move, holds func(engine.Position) bool) bool {
	replies := m.after.Legal()
	return len(replies) > 0 && !slices.ContainsFunc(replies, func(cell int) bool { return !holds(play(m.after, cell)) })
}

func winningMoves(p engine.Position) []int {
	return slices.DeleteFunc(p.Legal(), func(cell int) bool { return play(p, cell).Result().Winner() != p.Turn() })
}

// escapes returns the moves after which the opponent cannot win at once.
func escapes(p engine.Position) []int {
	return slices.DeleteFunc(p.Legal(), func(cell int) bool { return len(winningMoves(play(p, cell))) > 0 })
}

func winsBoard(p engine.Position, cell int) bool {
	board, _ := engine.SplitCell(cell)
	return play(p, cell).BoardResult(board).Winner() == p.Turn()
}

func givesBoard(m move) bool {
	return slices.ContainsFunc(m.after.Legal(), func(cell int) bool { return winsBoard(m.after, cell) })
}

var directions = [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// completes reports whether the player's marks, with more on the extra cells,
// make a line through the first of those in that direction.
func completes(p engine.Position, player engine.Player, d [2]int, extra ...int) bool {
	side, run := p.Rules().Width(), 1
	for _, sign := range []int{1, -1} {
		for i := sign; ; i += sign {
			row, col := extra[0]/side+i*d[0], extra[0]%side+i*d[1]
			if cell := row*side + col; col < 0 || col >= side || (p.At(cell) != player && !slices.Contains(extra, cell)) {
				break
			}
			run++
		}
	}
	return run >= p.Rules().K()
}

// gaps returns the empty cells that would complete a line in one of the
// directions, if the player also had the extra cells.
func gaps(p engine.Position, player engine.Player, along [][2]int, extra ...int) []int {
	return slices.DeleteFunc(p.Legal(), func(cell int) bool {
		return slices.Contains(extra, cell) || !slices.ContainsFunc(along, func(d [2]int) bool {
			return completes(p, player, d, append([]int{cell}, extra...)...)
		})
	})
}

func threats(p engine.Position, player engine.Player) []int {
	if p.Rules() == engine.Vanishing && player == engine.O { // O's oldest mark cannot count
		fading, _ := p.Fading(player)
		return slices.DeleteFunc(gaps(p, player, directions), func(gap int) bool {
			return !slices.ContainsFunc(p.Legal(), func(other int) bool { return other != fading && slices.Contains(winningMoves(play(p, other)), gap) })
		})
	}
	return gaps(p, player, directions)
}

// canFork reports whether one more mark, among those cells, gives the player two threats.
func canFork(p engine.Position, player engine.Player, along [][2]int, cells []int) bool {
	return slices.ContainsFunc(cells, func(cell int) bool { return len(gaps(p, player, along, cell)) > 1 })
}

func stopsForks(m move) bool {
	return canFork(m.before, engine.O, directions, m.before.Legal()) && !canFork(m.after, engine.O, directions, m.after.Legal())
}

// attacks counts the directions in which the move makes a four or an open three.
func attacks(m move) (count int) {
	side := m.after.Rules().Width()
	for i, d := range directions {
		near := slices.DeleteFunc(m.after.Legal(), func(cell int) bool {
			rows, cols := cell/side-m.cell/side, cell%side-m.cell%side
			return rows*d[1] != cols*d[0] || max(rows, -rows, cols, -cols) > 4
		})
		along := directions[i : i+1]
		isNear := func(cell int) bool { return slices.Contains(near, cell) }
		if slices.ContainsFunc(gaps(m.after, engine.X, along), isNear) ||
			(canFork(m.after, engine.X, along, near) && !canFork(m.before, engine.X, along, near)) {
			count++
		}
	}
	return count
}
