package advice_test

// The plain answers that the coach's sentences are checked against. They use
// nothing of the coach: only engine.Position, and counting marks.

import (
	"slices"

	"tictactoe/engine"
)

func after(p engine.Position, cell int) engine.Position {
	next, _ := p.Play(cell)
	return next
}

func movesWhere(p engine.Position, test func(cell int) bool) []int {
	return slices.DeleteFunc(p.Legal(), func(cell int) bool { return !test(cell) })
}

func anyMove(p engine.Position, test func(cell int) bool) bool {
	return slices.ContainsFunc(p.Legal(), test)
}

func isPlain(rules engine.Rules) bool {
	return rules != engine.Misere && rules != engine.Vanishing && rules != engine.Ultimate
}

func canWinNow(p engine.Position) bool {
	if isPlain(p.Rules()) {
		return p.Result() == engine.Playing && len(sketchOf(p).threats(p.Turn())) > 0
	}
	return anyMove(p, func(cell int) bool { return after(p, cell).Result().Winner() == p.Turn() })
}

// An ending is how a game ends if both play perfectly. Its result is Playing
// where the oracle cannot tell.
type ending struct {
	result engine.Result
	plies  int
}

var endings = map[engine.Position]ending{}

// endingOf is exact on Classic and Misere, and elsewhere sees a few moves ahead.
func endingOf(p engine.Position) ending {
	e, known := endings[p]
	switch rules := p.Rules(); {
	case known:
	case rules.Cells() == 9 && rules != engine.Vanishing:
		e = search(p, 9, endingOf)
	case isPlain(rules) && p.Result() == engine.Playing:
		e = sketchOf(p).ending(p.Turn())
	default:
		e = within(p, map[engine.Rules]int{engine.Vanishing: 5, engine.Ultimate: 2}[rules])
	}
	endings[p] = e
	return e
}

func within(p engine.Position, plies int) ending {
	return search(p, plies, func(next engine.Position) ending { return within(next, plies-1) })
}

func search(p engine.Position, plies int, then func(engine.Position) ending) ending {
	if p.Result() != engine.Playing || plies == 0 {
		return ending{result: p.Result()}
	}
	worth := func(e ending) int {
		switch e.result.Winner() {
		case p.Turn():
			return 100 - e.plies
		case p.Turn().Other():
			return e.plies - 100
		}
		return -int(e.result) // what is unknown may be better than a tie
	}
	var all []ending
	for _, cell := range p.Legal() {
		all = append(all, then(after(p, cell)))
	}
	best := slices.MaxFunc(all, func(a, b ending) int { return worth(a) - worth(b) })
	best.plies++
	return best
}

// mayWin and mayTie hold unless the oracle knows better.
func mayWin(p engine.Position, player engine.Player) bool {
	e := endingOf(p)
	return e.result == engine.Playing || e.result.Winner() == player
}

func mayTie(p engine.Position) bool { return endingOf(p).result.Winner() == engine.Nobody }

func alwaysTies(p engine.Position) bool {
	return p.Result().Winner() == engine.Nobody && !anyMove(p, func(cell int) bool { return !alwaysTies(after(p, cell)) })
}

// A sketch is just the marks, so that either player can be tried on any cell.
type sketch struct {
	width, k int
	marks    []engine.Player
}

func sketchOf(p engine.Position) sketch {
	s := sketch{p.Rules().Width(), p.Rules().K(), make([]engine.Player, p.Rules().Cells())}
	for cell := range s.marks {
		s.marks[cell] = p.At(cell)
	}
	return s
}

// lasting leaves out the mark that the player's next move removes.
func lasting(p engine.Position, player engine.Player) sketch {
	if cell, ok := p.Fading(player); ok {
		return sketchOf(p).with(cell, engine.Nobody)
	}
	return sketchOf(p)
}

func smallBoard(p engine.Position, board int) sketch {
	s := sketch{3, 3, make([]engine.Player, 9)}
	for square := range s.marks {
		s.marks[square] = p.At(engine.JoinCell(board, square))
	}
	return s
}

func (s sketch) with(cell int, player engine.Player) sketch {
	s.marks = slices.Clone(s.marks)
	s.marks[cell] = player
	return s
}

type direction struct{ rows, cols int }

var directions = []direction{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// along returns the cells in one direction that could share a line with the cell, in order.
func (s sketch) along(cell int, d direction) (cells []int) {
	for i := 1 - s.k; i < s.k; i++ {
		if row, col := cell/s.width+i*d.rows, cell%s.width+i*d.cols; row >= 0 && col >= 0 && col < s.width && row*s.width < len(s.marks) {
			cells = append(cells, row*s.width+col)
		}
	}
	return cells
}

// fullest returns the most marks that the player has in a line through the
// cell that the other player has not spoilt, or -1.
func (s sketch) fullest(player engine.Player, cell int, ways ...direction) int {
	most := -1
	for _, d := range ways {
		cells := s.along(cell, d)
		for start := 0; start+s.k <= len(cells); start++ {
			var marks [3]int
			for _, c := range cells[start : start+s.k] {
				marks[s.marks[c]]++
			}
			if marks[player.Other()] == 0 {
				most = max(most, marks[player])
			}
		}
	}
	return most
}

func (s sketch) emptyWhere(test func(cell int) bool) (cells []int) {
	for cell, mark := range s.marks {
		if mark == engine.Nobody && test(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// threats returns the cells that would complete a line for the player.
func (s sketch) threats(player engine.Player) []int {
	return s.emptyWhere(func(cell int) bool { return s.fullest(player, cell, directions...) == s.k-1 })
}

// made counts the threats that a mark on the cell would add in those directions.
func (s sketch) made(player engine.Player, cell int, ways ...direction) (threats int) {
	if s.fullest(player, cell, ways...) != s.k-2 {
		return 0
	}
	next := s.with(cell, player)
	for _, d := range ways {
		for _, gap := range s.along(cell, d) {
			if next.marks[gap] == engine.Nobody && next.fullest(player, gap, d) == s.k-1 && s.fullest(player, gap, d) < s.k-1 {
				threats++
			}
		}
	}
	return threats
}

func (s sketch) forks(player engine.Player) []int {
	return s.emptyWhere(func(cell int) bool { return s.made(player, cell, directions...) > 1 })
}

// opensFour reports whether a mark on the cell makes two threats in one direction.
func (s sketch) opensFour(player engine.Player, cell int) bool {
	return slices.ContainsFunc(directions, func(d direction) bool { return s.made(player, cell, d) > 1 })
}

func (s sketch) hasOpenThree(player engine.Player) bool {
	return len(s.emptyWhere(func(cell int) bool { return s.opensFour(player, cell) })) > 0
}

// attacks counts the directions in which a mark on the cell makes a threat, or
// makes a fork possible that was not before.
func (s sketch) attacks(player engine.Player, cell int) (n int) {
	for _, d := range directions {
		opens := func(gap int) bool {
			return gap != cell && s.marks[gap] == engine.Nobody && s.with(cell, player).made(player, gap, d) > 1 && s.made(player, gap, d) < 2
		}
		if s.fullest(player, cell, d) >= s.k-3 && (s.made(player, cell, d) > 0 || slices.ContainsFunc(s.along(cell, d), opens)) {
			n++
		}
	}
	return n
}

// ending reads what the threats on the board decide.
func (s sketch) ending(mover engine.Player) ending {
	wins := map[engine.Player]engine.Result{engine.X: engine.XWins, engine.O: engine.OWins}
	switch theirs := s.threats(mover.Other()); {
	case len(s.threats(mover)) > 0:
		return ending{wins[mover], 1}
	case len(theirs) > 1:
		return ending{wins[mover.Other()], 2}
	case len(theirs) == 0 && len(s.forks(mover)) > 0:
		return ending{wins[mover], 3}
	}
	return ending{}
}
