package words

import (
	"slices"
	"strconv"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A telling is one of the coach's reasons, ready to be put into words. A bare
// statement is a fact; what the coach only estimates "looks" so or is "probably" so.
type telling struct {
	coach.Reason
	rules    engine.Rules
	me, them string // the marks of the player who makes the move, and of the other
}

func tell(rules engine.Rules, r coach.Reason) telling {
	return telling{Reason: r, rules: rules, me: Mark(r.Player), them: Mark(r.Player.Other())}
}

// Nudge points towards a hint's move without giving its cell away.
func Nudge(rules engine.Rules, r coach.Reason) string { return tell(rules, r).nudge() }

// Advice gives a hint's move and its reason.
func Advice(rules engine.Rules, r coach.Reason) string {
	t := tell(rules, r)
	if r.Proven {
		return "Play " + Cell(rules, r.Cell) + ". " + t.because()
	}
	return "The best move looks like " + Cell(rules, r.Cell) + ". " + t.because()
}

func (t telling) cell() string { return Cell(t.rules, t.Cell) }

func (t telling) isUltimate() bool { return t.rules == engine.Ultimate }

// board names the small board that the move is on.
func (t telling) board() string {
	board, _ := engine.SplitCell(t.Cell)
	return SmallBoard(board)
}

// within says how soon the winner wins.
func (t telling) within() string { return "within " + countMoves(t.Moves) }

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return strconv.Itoa(n) + " moves"
}

// threat names a line that lacks one mark.
func (t telling) threat() string {
	switch t.rules.K() {
	case 3:
		return "two in a line"
	case 4:
		return "three in a line"
	case 5:
		return "a four"
	}
	return "a line that needs one more"
}

// openLine names a line that one more mark turns into a fork.
func (t telling) openLine() string {
	switch t.rules.K() {
	case 4:
		return "an open two"
	case 5:
		return "an open three"
	}
	return "a line with open ends"
}

// isOpenFour reports whether a fork's Lines are one run with both ends open.
func (t telling) isOpenFour() bool {
	return t.rules.K() == 5 && len(t.Lines) == 2 && slices.Equal(t.Lines[0][1:], t.Lines[1][:4])
}

// fork names what a fork's Lines are.
func (t telling) fork() string {
	if t.isOpenFour() {
		return "an open four"
	}
	return "a fork"
}

// ways counts a fork's Lines.
func (t telling) ways() string {
	if len(t.Lines) > 2 {
		return strconv.Itoa(len(t.Lines)) + " ways to win"
	}
	return "two ways to win"
}

// forkFollows reports whether a Force leaves the player a fork to make next.
func (t telling) forkFollows() bool {
	return t.Outcome == coach.Win && t.Moves == 3 && t.rules != engine.Vanishing
}
