// Package advice words what the coach has found: hints, mistakes and the
// verdicts on puzzle moves. A bare statement is a fact; what the coach only
// estimates "looks" so or is "probably" so.
package advice

import (
	"slices"

	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// facts are one of the coach's reasons and the variant that it is about.
type facts struct {
	coach.Reason
	variant variant.Variant
}

func factsOf(rules engine.Rules, r coach.Reason) facts { return facts{r, variant.Of(rules)} }

// say makes a message whose {n} is the moves that the winner needs.
func (f facts) say(id string) text.Msg { return f.count(id, f.Moves) }

// count makes a message with every blank that the coach's entries may use.
func (f facts) count(id string, n int) text.Msg {
	var board, sends text.Msg
	if f.variant.Coaching.SmallBoards {
		on, _ := engine.SplitCell(f.Cell)
		board, sends = variant.SmallBoard(on), variant.SmallBoard(max(f.Sends, 0))
	}
	return text.M(id, "me", variant.Mark(f.Player), "them", variant.Mark(f.Player.Other()), "n", n,
		"cell", f.variant.Cell(f.Cell), "board", board, "sends", sends, "threat", f.threat(), "open", f.openLine())
}

// sayFork chooses among three entries by the fork that Lines make. The {n} of
// the last is how many there are.
func (f facts) sayFork(openFour, twoWays, manyWays string) text.Msg {
	switch {
	case f.isOpenFour():
		return f.say(openFour)
	case len(f.Lines) > 2:
		return f.count(manyWays, len(f.Lines))
	}
	return f.say(twoWays)
}

// threat names a line that lacks one mark.
func (f facts) threat() text.Msg {
	switch f.variant.Rules.K() {
	case 3:
		return text.M("advice.threat.two")
	case 4:
		return text.M("advice.threat.three")
	case 5:
		return text.M("advice.threat.four")
	}
	return text.M("advice.threat.long")
}

// openLine names a line that one more mark turns into a fork.
func (f facts) openLine() text.Msg {
	switch f.variant.Rules.K() {
	case 4:
		return text.M("advice.open.two")
	case 5:
		return text.M("advice.open.three")
	}
	return text.M("advice.open.long")
}

// isOpenFour reports whether a fork's Lines are one run with both ends open.
func (f facts) isOpenFour() bool {
	return f.variant.Rules.K() == 5 && len(f.Lines) == 2 && slices.Equal(f.Lines[0][1:], f.Lines[1][:4])
}

// forkFollows reports whether a Force leaves the player a fork to make next.
func (f facts) forkFollows() bool {
	return f.Kind == coach.Force && f.Outcome == coach.Win && f.Moves == 3 && !f.variant.Coaching.MarksLeave
}
