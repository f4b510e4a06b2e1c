package advice_test

import (
	"slices"

	"tictactoe/engine"
)

// A claim is one sentence with its blanks read back, and what it is said of.
type claim struct {
	p, next  engine.Position // {me} is to move in p, and next follows the move
	cell     int             // the move: the one in {cell}, or else the one spoken of
	me, them engine.Player
	board, n int
}

func (c claim) at(cell int) claim {
	c.cell, c.next = cell, after(c.p, cell)
	return c
}

// can turns what a move does into the claim that some move does it.
func can(does func(claim) bool) func(claim) bool {
	return func(c claim) bool { return anyMove(c.p, func(cell int) bool { return does(c.at(cell)) }) }
}

func both(a, b func(claim) bool) func(claim) bool { return func(c claim) bool { return a(c) && b(c) } }

func not(a func(claim) bool) func(claim) bool { return func(c claim) bool { return !a(c) } }

func (c claim) wins() bool    { return c.next.Result().Winner() == c.me }
func (c claim) mayWin() bool  { return mayWin(c.next, c.me) }
func (c claim) mayLose() bool { return mayWin(c.next, c.them) }
func (c claim) mayTie() bool  { return mayTie(c.next) }
func (c claim) isLost() bool  { return mayWin(c.p, c.them) }
func (c claim) isSafe() bool  { return !canWinNow(c.next) }
func (c claim) isOpen() bool  { return c.next.Result() == engine.Playing }

// isBest holds unless the oracle knows of a better outcome.
func (c claim) isBest() bool {
	before, now := endingOf(c.p).result, endingOf(c.next).result
	return before == now || now == engine.Playing || before == engine.Playing && (now.Winner() != c.them || c.isLost())
}

func (c claim) threatsMade() int {
	if c.p.Rules() == engine.Vanishing {
		return len(lasting(c.next, c.me).threats(c.me))
	}
	return sketchOf(c.p).made(c.me, c.cell, directions...)
}

func (c claim) forks() bool {
	return c.threatsMade() > 1 && c.isSafe() && (c.n == 0 || len(sketchOf(c.next).threats(c.me)) == c.n)
}

func (c claim) opensFour() bool { return sketchOf(c.p).opensFour(c.me, c.cell) && c.isSafe() }
func (c claim) forces() bool    { return c.threatsMade() == 1 && c.isSafe() }
func (c claim) attacks() bool   { return sketchOf(c.p).attacks(c.me, c.cell) > 0 }
func (c claim) doubles() bool   { return sketchOf(c.p).attacks(c.me, c.cell) > 1 }
func (c claim) spoilsTwo() bool { return sketchOf(c.p).attacks(c.them, c.cell) > 1 }
func (c claim) blocks() bool    { return slices.Contains(lasting(c.p, c.them).threats(c.them), c.cell) }
func (c claim) facesFork() bool { return len(sketchOf(c.p).forks(c.them)) > 0 }
func (c claim) facesThree() bool {
	return sketchOf(c.p).hasOpenThree(c.them)
}
func (c claim) ownLine() bool { return c.next.Result().Winner() == c.them }

func (c claim) usesGap() bool {
	gap, fades := c.next.Fading(c.them)
	return fades && within(c.next, 2).result.Winner() == c.me && slices.Contains(lasting(c.next, c.me).with(gap, engine.Nobody).threats(c.me), gap)
}

func (c claim) leavesNoSafeCell() bool {
	return c.isOpen() && !anyMove(c.next, func(cell int) bool { return after(c.next, cell).Result().Winner() != c.me })
}

func (c claim) small() (before sketch, board, square int) {
	board, square = engine.SplitCell(c.cell)
	return smallBoard(c.p, board), board, square
}

func (c claim) winsBoard() bool {
	_, board, _ := c.small()
	return c.next.BoardResult(board).Winner() == c.me && (c.board < 0 || c.board == board)
}

func (c claim) blocksBoard() bool {
	before, board, square := c.small()
	return board == c.board && slices.Contains(before.threats(c.them), square)
}

func (c claim) givesBoard() bool {
	return can(claim.winsBoard)(claim{p: c.next, me: c.them, board: c.board})
}

func (c claim) othersLose() bool {
	return !anyMove(c.p, func(cell int) bool { return cell != c.cell && !c.at(cell).mayLose() })
}

func (c claim) couldLastLonger() bool {
	now := endingOf(c.next)
	return now.result == engine.Playing || anyMove(c.p, func(cell int) bool {
		other := endingOf(after(c.p, cell))
		return other.result != now.result || other.plies > now.plies
	})
}

func isFree(p engine.Position) bool {
	_, sent := p.RequiredBoard()
	return !sent && p.Result() == engine.Playing
}

func isLegal(c claim) bool { return c.next.Plies() > c.p.Plies() }

// isGuess holds for what may be said only on a board that is too large to solve.
func isGuess(c claim) bool { return isLegal(c) && c.p.Rules().Cells() > 16 }

// meanings holds what each of the coach's sentences means.
var meanings = map[string]func(claim) bool{
	"advice.play":       both(isLegal, claim.isBest),
	"advice.try":        isLegal,
	"advice.looks-best": func(c claim) bool { return isGuess(c) && endingOf(c.p).result == engine.Playing },
	"advice.numbers":    isGuess,
	"advice.reply":      isLegal,
	"advice.best-reply": isGuess,
	"advice.chances":    isGuess,

	"advice.chances.now":      isGuess,
	"advice.can.sure-win.now": func(c claim) bool { return mayWin(c.p, c.me) },

	"advice.does.win":          claim.wins,
	"advice.does.win-boards":   claim.wins,
	"advice.does.fork":         claim.forks,
	"advice.does.open-four":    claim.opensFour,
	"advice.does.fading-gap":   claim.usesGap,
	"advice.does.no-safe-cell": claim.leavesNoSafeCell,
	"advice.does.block":        claim.blocks,
	"advice.does.stop-fork":    func(c claim) bool { return c.facesFork() && len(sketchOf(c.next).forks(c.them)) == 0 },
	"advice.does.stop-open-three": func(c claim) bool {
		return c.facesThree() && !sketchOf(c.next).hasOpenThree(c.them)
	},
	"advice.does.stop-double": claim.spoilsTwo,
	"advice.does.force":       claim.forces,
	"advice.does.force-away": func(c claim) bool {
		return c.forces() && c.facesFork() && !slices.Contains(sketchOf(c.next).forks(c.them), sketchOf(c.next).threats(c.me)[0])
	},
	"advice.does.double":      claim.doubles,
	"advice.does.open-three":  func(c claim) bool { return c.attacks() && c.threatsMade() == 0 && c.p.Rules().K() == 5 },
	"advice.does.open":        func(c claim) bool { return c.attacks() && len(sketchOf(c.next).forks(c.me)) > 0 },
	"advice.does.build":       func(c claim) bool { return sketchOf(c.p).fullest(c.me, c.cell, directions...) > 0 },
	"advice.does.spoil":       func(c claim) bool { return sketchOf(c.p).fullest(c.them, c.cell, directions...) > 0 },
	"advice.does.avoid-line":  both(not(claim.ownLine), can(claim.ownLine)),
	"advice.does.own-line":    claim.ownLine,
	"advice.does.tie":         func(c claim) bool { return c.next.Result() == engine.Tie },
	"advice.does.win-board":   claim.winsBoard,
	"advice.does.block-board": claim.blocksBoard,
	"advice.does.threaten-board": func(c claim) bool {
		before, board, square := c.small()
		return board == c.board && before.made(c.me, square, directions...) > 0
	},
	"advice.does.avoid-defeat": both(claim.isSafe, can(not(claim.isSafe))),
	"advice.does.send-safely":  both(not(claim.givesBoard), can(claim.givesBoard)),

	"advice.then.win":         claim.mayWin,
	"advice.then.still-wins":  claim.mayWin,
	"advice.then.loss":        claim.mayLose,
	"advice.then.tie":         claim.mayTie,
	"advice.then.only":        claim.othersLose,
	"advice.then.gives-board": claim.givesBoard,
	"advice.then.frees":       func(c claim) bool { return isFree(c.next) },

	"advice.can.win":          func(c claim) bool { return canWinNow(c.p) },
	"advice.can.sure-win":     func(c claim) bool { return mayWin(c.p, c.me) },
	"advice.can.fork":         can(claim.forks),
	"advice.can.open-four":    can(claim.opensFour),
	"advice.can.fading-gap":   can(claim.usesGap),
	"advice.can.no-safe-cell": can(claim.leavesNoSafeCell),
	"advice.can.force":        can(claim.forces),
	"advice.can.double":       can(claim.doubles),
	"advice.can.open-three":   can(claim.attacks),
	"advice.can.open":         can(claim.attacks),
	"advice.can.win-board":    can(claim.winsBoard),
	"advice.aim":              func(c claim) bool { return c.p.BoardResult(c.board) == engine.Playing },
	"advice.free":             func(c claim) bool { return isFree(c.p) },

	"advice.warn.line":       can(claim.blocks),
	"advice.warn.fork":       claim.facesFork,
	"advice.warn.open-three": claim.facesThree,
	"advice.warn.double":     can(claim.spoilsTwo),
	"advice.warn.own-line":   can(claim.ownLine),
	"advice.warn.board":      can(claim.blocksBoard),
	"advice.warn.defeat":     can(not(claim.isSafe)),
	"advice.warn.sending":    can(claim.givesBoard),
	"advice.warn.only":       claim.othersLose,
	"advice.fading": func(c claim) bool {
		return len(sketchOf(c.p).threats(c.them)) > 0 && slices.ContainsFunc(sketchOf(c.p).threats(c.them), func(gap int) bool {
			return !slices.Contains(lasting(c.p, c.them).threats(c.them), gap)
		})
	},
	"advice.no-line-left": func(c claim) bool { return len(c.p.Legal()) > 8 || alwaysTies(c.p) },
	"advice.lost":         claim.isLost,

	"advice.good":              claim.isBest,
	"advice.looks-fine":        func(c claim) bool { return isGuess(c) && c.isSafe() && !canWinNow(c.p) },
	"advice.missed.quick-win":  func(c claim) bool { return mayWin(c.p, c.me) },
	"advice.slipped":           isGuess,
	"advice.trouble":           isGuess,
	"advice.better":            isLegal,
	"advice.missed.open-four":  both(can(claim.opensFour), not(claim.forks)),
	"advice.mistake":           both(claim.mayLose, claim.couldLastLonger),
	"advice.likely-mistake":    isGuess,
	"advice.was-lost":          claim.isLost,
	"advice.missed.win":        func(c claim) bool { return canWinNow(c.p) && !c.wins() },
	"advice.missed.fork":       both(can(claim.forks), not(claim.forks)),
	"advice.missed.sure-win":   func(c claim) bool { return mayWin(c.p, c.me) && endingOf(c.next).result.Winner() != c.me },
	"advice.missed.board":      both(can(claim.winsBoard), not(claim.winsBoard)),
	"advice.missed.block":      both(can(claim.blocks), not(claim.isSafe)),
	"advice.missed.open-three": func(c claim) bool { return c.facesThree() && sketchOf(c.next).hasOpenThree(c.them) },
	"advice.missed.safe-cell":  can(not(claim.ownLine)),
	"advice.missed.tie":        both(can(claim.mayTie), claim.mayLose),
	"advice.missed.longer":     both(claim.isLost, claim.couldLastLonger),

	"advice.attempt.yes": claim.mayWin,
	"advice.attempt.slower": func(c claim) bool {
		return c.mayWin() && (c.p.Rules().Cells() > 9 || endingOf(c.next).plies > 2*c.n-2 || c.p.Rules() == engine.Vanishing)
	},
	"advice.attempt.not-now":  func(c claim) bool { return canWinNow(c.p) && !c.wins() },
	"advice.attempt.unsure":   isGuess,
	"advice.attempt.too-late": func(c claim) bool { return isLegal(c) && c.isSafe() },
}
