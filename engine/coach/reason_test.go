package coach_test

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// A claim is a reason together with the boards that it speaks of.
type claim struct {
	coach.Reason
	position, next engine.Position
	before, now    picture
	me, them       engine.Player
}

// checkReason fails unless all that the reason says of its move in the game is true.
func checkReason(t *testing.T, game engine.Game, r coach.Reason) {
	t.Helper()
	position, next := game.Position(), enginetest.Play(t, game, r.Cell).Position()
	c := claim{r, position, next, pictureOf(position), pictureOf(next), position.Turn(), next.Turn()}
	for what, holds := range map[string]bool{
		"player": r.Player == c.me, "lines": c.linesAreStraight(), "kind": c.kindHolds(),
		"outcome": c.outcomeHolds(), "sending": c.sendingHolds(), "lines allowed": c.allowsHolds(), "play expected": c.thenHolds(),
	} {
		if !holds {
			t.Fatalf("%v: wrong %s in %+v", game, what, r)
		}
	}
}

func (c claim) linesAreStraight() bool {
	width := c.position.Rules().Width()
	return c.everyLine(func(line []int) bool {
		for i := 2; i < len(line); i++ {
			if line[i]/width+line[i-2]/width != 2*(line[i-1]/width) || line[i]%width+line[i-2]%width != 2*(line[i-1]%width) {
				return false
			}
		}
		return len(line) >= c.position.Rules().K()
	}) || len(c.Lines) == 0
}

func (c claim) everyLine(test func(line []int) bool) bool {
	return len(c.Lines) > 0 && !slices.ContainsFunc(c.Lines, func(line []int) bool { return !test(line) })
}

// linesLack reports whether each line is the player's on that board but for n empty cells.
func (c claim) linesLack(board picture, player engine.Player, n int) bool {
	return c.everyLine(func(line []int) bool {
		return board.count(player, line) == len(line)-n && board.count(engine.Nobody, line) == n
	})
}

func (c claim) linesHoldMove() bool {
	return c.everyLine(func(line []int) bool { return slices.Contains(line, c.Cell) })
}

func sameCells(a, b []int) bool {
	return len(a) > 0 && slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func (c claim) kindHolds() bool {
	switch c.Kind {
	case coach.MakeLine:
		return c.next.Result().Winner() == c.me && len(c.Lines) > 0
	case coach.OwnLine:
		return c.next.Result().Winner() == c.them && c.linesLack(c.now, c.me, 0)
	case coach.EndInTie:
		return c.next.Result() == engine.Tie
	}
	if c.next.Result() != engine.Playing {
		return false
	}
	if c.Kind == coach.NoLineLeft {
		return c.Outcome == coach.Draw && alwaysTies(c.position)
	}
	switch c.position.Rules() {
	case engine.Misere:
		return c.misereHolds()
	case engine.Vanishing:
		return c.vanishingHolds()
	case engine.Ultimate:
		return c.ultimateHolds()
	}
	return c.rowsHold()
}

func (c claim) rowsHold() bool {
	blocks := slices.Contains(c.before.threats(c.them), c.Cell)
	threats, isSafe := c.now.threats(c.me), len(c.now.threats(c.them)) == 0
	if len(c.before.threats(c.me)) > 0 { // a win was passed up, and no threat is the move's own
		return blocks && c.Kind == coach.Block || !blocks && c.Kind == coach.Quiet
	}
	switch c.Kind {
	case coach.Block:
		return blocks && c.linesLack(c.before, c.them, 1) && c.linesHoldMove()
	case coach.Fork, coach.BlockWithFork:
		return isSafe && len(threats) > 1 && sameCells(c.Cells, threats) && len(c.Lines) == len(threats) &&
			c.linesLack(c.now, c.me, 1) && c.linesHoldMove() && blocks == (c.Kind == coach.BlockWithFork)
	case coach.PreventFork:
		forked := c.before.with(c.Cells[0], c.them)
		return isSafe && len(forked.threats(c.them)) > 1 && c.linesLack(forked, c.them, 1) && len(c.now.forks(c.them)) == 0
	case coach.ForceAway:
		return isSafe && len(threats) == 1 && c.linesLack(c.now, c.me, 1) &&
			sameCells(c.Cells, threats) && len(c.now.forks(c.them)) > 0 && !slices.Contains(c.now.forks(c.them), threats[0])
	case coach.Force:
		return isSafe && len(threats) == 1 && sameCells(c.Cells, threats) && c.linesLack(c.now, c.me, 1) && c.linesHoldMove()
	case coach.OpenLine:
		return isSafe && len(threats) == 0 && len(c.Lines) == 1 && c.linesAttack(c.now, c.me)
	case coach.DoubleAttack:
		return isSafe && len(c.Lines) > 1 && c.linesAttack(c.now, c.me)
	case coach.PreventDoubleAttack:
		return isSafe && len(c.Lines) > 1 && c.linesAttack(c.before.with(c.Cell, c.them), c.them)
	case coach.BuildLine, coach.SpoilLine:
		owner := map[coach.Kind]engine.Player{coach.BuildLine: c.me, coach.SpoilLine: c.them}[c.Kind]
		return c.linesHoldMove() && c.before.count(owner, c.Lines[0]) > 0 && c.before.count(owner.Other(), c.Lines[0]) == 0
	}
	return c.Kind == coach.Quiet && !blocks && (len(threats) == 0 || !isSafe)
}

// linesAttack reports whether the lines run through the move in different
// directions, each a threat or, only now, one mark from two threats along itself.
func (c claim) linesAttack(board picture, player engine.Player) bool {
	width, seen := board.rules.Width(), map[[2]int]bool{}
	return c.linesHoldMove() && c.everyLine(func(line []int) bool {
		d := [2]int{line[1]/width - line[0]/width, line[1]%width - line[0]%width}
		if seen[d] || board.count(player.Other(), line) > 0 {
			return false
		}
		seen[d] = true
		return board.count(engine.Nobody, line) == 1 || slices.ContainsFunc(line, func(cell int) bool {
			forks := func(grown picture) bool {
				return len(grown.emptyWhere(func(gap int) bool { return grown.run(player, gap, d) >= board.rules.K() })) > 1
			}
			return forks(board.with(cell, player)) && !forks(c.before.with(cell, player))
		})
	})
}

func (c claim) misereHolds() bool {
	switch c.Kind {
	case coach.LeaveOnlyLines:
		return enginetest.Forces(c.next, c.me, 1) && sameCells(c.Cells, c.next.Legal()) && c.linesLack(c.now, c.them, 1)
	case coach.AvoidLine:
		return sameCells(c.Cells, c.before.threats(c.me)) && c.linesLack(c.before, c.me, 1)
	}
	return c.Kind == coach.Quiet
}

func (c claim) vanishingHolds() bool {
	fading, fades := c.next.Fading(c.them)
	switch c.Kind {
	case coach.FadingGap:
		return enginetest.Forces(c.next, c.me, 2) && fades && sameCells(c.Cells, []int{fading}) && c.linesLack(c.now.with(fading, engine.Nobody), c.me, 1)
	case coach.Block:
		someMoveLetsItIn := slices.ContainsFunc(c.position.Legal(), func(cell int) bool {
			return slices.Contains(winningCells(after(c.position, cell)), c.Cell)
		})
		return someMoveLetsItIn && c.linesLack(c.before, c.them, 1) && c.linesHoldMove()
	case coach.Force:
		return sameCells(c.Cells, safeCells(c.next)) && c.linesLack(c.now, c.me, 1)
	case coach.IgnoreFading:
		return len(winningCells(c.next)) == 0 && fades && sameCells(c.Cells, []int{fading}) &&
			c.linesLack(c.before, c.them, 1) && !c.linesHoldMove() && slices.Contains(c.Lines[0], fading)
	}
	return c.Kind == coach.Quiet
}

func (c claim) ultimateHolds() bool {
	movesWhere := func(test func(next engine.Position) bool) []int {
		return slices.DeleteFunc(c.position.Legal(), func(cell int) bool { return !test(after(c.position, cell)) })
	}
	givesBoard := func(next engine.Position) bool {
		return slices.ContainsFunc(next.Legal(), func(cell int) bool {
			board, _ := engine.SplitCell(cell)
			return after(next, cell).BoardResult(board).Winner() == c.them
		})
	}
	board, _ := engine.SplitCell(c.Cell)
	switch c.Kind {
	case coach.AvoidDefeat:
		fatal := movesWhere(func(next engine.Position) bool { return len(winningCells(next)) > 0 })
		return sameCells(c.Cells, fatal) && !slices.Contains(fatal, c.Cell)
	case coach.WinBoard:
		return c.next.BoardResult(board).Winner() == c.me && c.linesLack(c.now, c.me, 0) && c.linesHoldMove()
	case coach.BlockBoard:
		return winsSmallBoard(c.position, c.them, c.Cell) && c.linesLack(c.before, c.them, 1) && c.linesHoldMove()
	case coach.SendSafely:
		return sameCells(c.Cells, movesWhere(givesBoard)) && !givesBoard(c.next)
	case coach.ThreatenBoard:
		return c.linesLack(c.now, c.me, 1) && c.linesHoldMove() && c.next.BoardResult(board) == engine.Playing
	case coach.AimAtBoard:
		position := c.next
		for i, cell := range c.Then {
			position = after(position, cell)
			if board, _ := engine.SplitCell(cell); position.BoardResult(board).Winner() != engine.Nobody {
				return i == len(c.Then)-1 && c.linesLack(pictureOf(position), c.me, 0) && slices.Contains(c.Lines[0], cell)
			}
		}
		return false
	}
	return c.Kind == coach.Quiet
}

// allowsHolds compares the gaps of the lines allowed with the replies that win
// the game or, in Ultimate, a small board.
func (c claim) allowsHolds() bool {
	var gaps, replies []int
	for _, line := range c.Allows {
		if c.now.count(c.them, line) != len(line)-1 {
			return false
		}
		gaps = append(gaps, line[slices.IndexFunc(line, func(cell int) bool { return c.now.marks[cell] == engine.Nobody })])
	}
	switch rules := c.position.Rules(); {
	case c.next.Result() != engine.Playing:
	case rules == engine.Ultimate:
		replies = slices.DeleteFunc(c.next.Legal(), func(cell int) bool { return !winsSmallBoard(c.next, c.them, cell) })
	case coach.IsExact(rules):
		replies = winningCells(c.next)
	default:
		replies = c.now.threats(c.them)
	}
	return len(gaps)+len(replies) == 0 || sameCells(gaps, replies)
}

// thenHolds checks that the play expected is legal, and ends as any proof says.
func (c claim) thenHolds() bool {
	position := c.next
	for _, cell := range c.Then {
		var err error
		if position, err = position.Play(cell); err != nil {
			return false
		}
	}
	winner, proven := map[coach.Outcome]engine.Player{coach.Win: c.me, coach.Loss: c.them}[c.Outcome]
	if position.Result() == engine.Playing {
		return !proven || len(c.Then) == 0 || !coach.IsExact(position.Rules())
	}
	return !proven || position.Result().Winner() == winner
}

func (c claim) sendingHolds() bool {
	if c.position.Rules() != engine.Ultimate {
		return !c.Free
	}
	_, wasSent := c.position.RequiredBoard()
	board, sends := c.next.RequiredBoard()
	return c.Free != wasSent && (sends && c.Sends == board || !sends && c.Sends == -1)
}

// outcomeHolds checks the outcome in full on 3x3, and elsewhere where it is short.
func (c claim) outcomeHolds() bool {
	rules := c.position.Rules()
	if rules != engine.Classic && rules != engine.Misere {
		longest := map[bool]int{true: 3, false: 1}[len(c.next.Legal()) <= 12]
		switch {
		case c.Outcome == coach.Win && c.Moves <= longest:
			return enginetest.Forces(c.next, c.me, 2*c.Moves-2)
		case c.Outcome == coach.Loss && c.Moves <= longest:
			return enginetest.Forces(c.next, c.them, 2*c.Moves-1)
		}
		return c.Outcome != coach.Unknown || !coach.IsExact(rules)
	}
	values := perfectValues(c.position)
	for cell, value := range values {
		if c.Only && cell != c.Cell && value >= 0 {
			return false
		}
	}
	value := values[c.Cell]
	plies := perfectWin - abs(value)
	moves := map[coach.Outcome]int{coach.Win: (plies + 1) / 2, coach.Loss: plies / 2}[c.Outcome]
	return c.Outcome == outcomeOf(value) && c.Moves == moves && c.Proven == (value == bestValue(values))
}

func outcomeOf(value int) coach.Outcome {
	return map[int]coach.Outcome{1: coach.Win, 0: coach.Draw, -1: coach.Loss}[min(max(value, -1), 1)]
}

func TestExplainIsTrueOfAnyMove(t *testing.T) {
	games := slices.Concat(everyGame(t, engine.Classic), everyGame(t, engine.Misere),
		seededGames(t, "vanishing", 30), seededGames(t, "6x5k4", 3), seededGames(t, "ultimate", 2))
	for _, game := range games {
		position := game.Position()
		for _, cell := range position.Legal() {
			r, err := coach.Explain(position, cell)
			next := after(position, cell)
			c := claim{r, position, next, pictureOf(position), pictureOf(next), position.Turn(), next.Turn()}
			if err != nil || !c.kindHolds() || !c.sendingHolds() || !c.allowsHolds() || r.Outcome == coach.Win && !enginetest.Forces(next, c.me, 2) {
				t.Fatalf("%v: %+v, %v", game, r, err)
			}
		}
		if _, err := coach.Explain(position, -1); err == nil {
			t.Fatalf("%v: cell -1 is explained", game)
		}
	}
}

func TestEveryHintIsTrue(t *testing.T) {
	c := coach.New()
	for _, test := range []struct {
		games []engine.Game
		kinds []coach.Kind // each must come up
	}{
		{everyGame(t, engine.Classic), []coach.Kind{
			coach.MakeLine, coach.Block, coach.Fork, coach.BlockWithFork, coach.PreventFork, coach.ForceAway, coach.Force, coach.Quiet, coach.EndInTie, coach.NoLineLeft,
		}},
		{everyGame(t, engine.Misere), []coach.Kind{coach.AvoidLine, coach.LeaveOnlyLines, coach.OwnLine, coach.Quiet}},
		{seededGames(t, "vanishing", 150), []coach.Kind{coach.MakeLine, coach.Block, coach.Force, coach.FadingGap, coach.IgnoreFading}},
		{seededGames(t, "4x4k3", 50), []coach.Kind{coach.Fork, coach.Force}},
		{seededGames(t, "4x4k4", 50), []coach.Kind{coach.Block, coach.PreventFork}},
		{seededGames(t, "6x5k4", 15), []coach.Kind{coach.Fork, coach.PreventFork}},
		{seededGames(t, "ultimate", 8), []coach.Kind{coach.MakeLine, coach.AvoidDefeat, coach.WinBoard, coach.BlockBoard, coach.SendSafely, coach.AimAtBoard, coach.ThreatenBoard}},
		{seededGames(t, "15x15k5", 16), []coach.Kind{
			coach.MakeLine, coach.Block, coach.Fork, coach.PreventFork, coach.OpenLine, coach.DoubleAttack, coach.BuildLine,
		}},
	} {
		seen := map[coach.Kind]bool{}
		for _, game := range test.games {
			reason, err := c.Hint(game, coach.Budget{Nodes: 500})
			if err != nil || (coach.IsExact(game.Rules()) || reason.Outcome == coach.Loss) && !reason.Proven {
				t.Fatalf("%v: %+v, %v", game, reason, err)
			}
			checkReason(t, game, reason)
			seen[reason.Kind] = true
		}
		for _, kind := range test.kinds {
			if !seen[kind] {
				t.Errorf("%v: no hint of kind %d", test.games[0], kind)
			}
		}
	}
}
