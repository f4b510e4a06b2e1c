// Package advice words and draws what the coach has found: hints, the verdicts
// on moves, and what moves lead to. A bare statement is a fact; what the coach
// only estimates "looks" so or is "probably" so.
//
// Each sentence makes one claim about one position, so that it can be tested
// against that position, and be used wherever the claim is needed.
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

// say makes a message whose {board} holds the reason's first line, and whose
// {n} is how many lines it has.
func (f facts) say(id string) text.Msg { return f.sayOf(id, f.Lines) }

func (f facts) sayOf(id string, lines [][]int) text.Msg {
	if id == "" {
		return text.Msg{}
	}
	var board text.Msg
	if f.variant.HasSmallBoards() && len(lines) > 0 {
		on, _ := engine.SplitCell(lines[0][0])
		board = variant.SmallBoard(on)
	}
	return text.M(id, "me", variant.Mark(f.Player), "them", variant.Mark(f.Player.Other()),
		"n", len(lines), "cell", f.variant.Cell(f.Cell), "board", board)
}

// A wording holds the two things that can be said of a kind of move: what it
// does, and, before it is played, what to look for without naming its cell.
type wording struct{ does, sign string }

var wordings = [...]wording{
	coach.MakeLine:            {"advice.does.win", "advice.can.win"},
	coach.BlockWithFork:       {"advice.does.fork", "advice.can.fork"},
	coach.Fork:                {"advice.does.fork", "advice.can.fork"},
	coach.FadingGap:           {"advice.does.fading-gap", "advice.can.fading-gap"},
	coach.LeaveOnlyLines:      {"advice.does.no-safe-cell", "advice.can.no-safe-cell"},
	coach.Block:               {"advice.does.block", "advice.warn.line"},
	coach.PreventFork:         {"advice.does.stop-fork", "advice.warn.fork"},
	coach.ForceAway:           {"advice.does.force-away", "advice.warn.fork"},
	coach.DoubleAttack:        {"advice.does.double", "advice.can.double"},
	coach.Force:               {"advice.does.force", "advice.can.force"},
	coach.OpenLine:            {"advice.does.open", "advice.can.open"},
	coach.PreventDoubleAttack: {"advice.does.stop-double", "advice.warn.double"},
	coach.AvoidLine:           {"advice.does.avoid-line", "advice.warn.own-line"},
	coach.IgnoreFading:        {"advice.fading", "advice.fading"},
	coach.AvoidDefeat:         {"advice.does.avoid-defeat", "advice.warn.defeat"},
	coach.WinBoard:            {"advice.does.win-board", "advice.can.win-board"},
	coach.BlockBoard:          {"advice.does.block-board", "advice.warn.board"},
	coach.SendSafely:          {"advice.does.send-safely", "advice.warn.sending"},
	coach.BuildLine:           {does: "advice.does.build"},
	coach.SpoilLine:           {does: "advice.does.spoil"},
	coach.OwnLine:             {does: "advice.does.own-line"},
	coach.EndInTie:            {does: "advice.does.tie"},
	coach.NoLineLeft:          {"advice.no-line-left", "advice.no-line-left"},
	coach.AimAtBoard:          {"advice.aim", "advice.aim"},
	coach.ThreatenBoard:       {does: "advice.does.threaten-board"},
}

// wording uses five in a row's own names for its threats.
func (f facts) wording() wording {
	switch {
	case f.isFork() && f.isOpenFour():
		return wording{"advice.does.open-four", "advice.can.open-four"}
	case f.Kind == coach.PreventFork && f.isOpenFour():
		return wording{"advice.does.stop-open-three", "advice.warn.open-three"}
	case f.Kind == coach.ForceAway && f.isOpenFour():
		return wording{"advice.does.force", "advice.warn.open-three"}
	case f.Kind == coach.OpenLine && f.variant.Rules.K() == 5:
		return wording{"advice.does.open-three", "advice.can.open-three"}
	case f.Kind == coach.MakeLine && f.variant.HasSmallBoards():
		return wording{"advice.does.win-boards", "advice.can.win"}
	}
	return wordings[f.Kind]
}

// isLost reports whether the move loses, and so does every other.
func (f facts) isLost() bool { return f.Outcome == coach.Loss && f.Proven }

func (f facts) isFork() bool { return f.Kind == coach.Fork || f.Kind == coach.BlockWithFork }

// isOpenFour reports whether the fork that a move makes or stops is one run with both ends open.
func (f facts) isOpenFour() bool {
	lines := f.Lines
	if f.Averts != nil {
		lines = f.Averts
	}
	return f.variant.Rules.K() == 5 && len(lines) == 2 && slices.Equal(lines[0][1:], lines[1][:4])
}

// decides reports whether the kind of move says by itself how the game ends.
func (f facts) decides() bool {
	switch f.Kind {
	case coach.MakeLine, coach.Fork, coach.BlockWithFork, coach.FadingGap, coach.LeaveOnlyLines,
		coach.OwnLine, coach.EndInTie, coach.NoLineLeft:
		return true
	}
	return false
}

// attacks reports whether the move's Lines are a danger to the other player.
func (f facts) attacks() bool {
	switch f.Kind {
	case coach.MakeLine, coach.Fork, coach.BlockWithFork, coach.FadingGap, coach.LeaveOnlyLines,
		coach.DoubleAttack, coach.Force, coach.OpenLine, coach.WinBoard, coach.AimAtBoard:
		return true
	}
	return false
}

// defends reports whether the move's Lines and Cells are a danger to its own player.
func (f facts) defends() bool {
	switch f.Kind {
	case coach.Block, coach.PreventFork, coach.PreventDoubleAttack, coach.AvoidLine, coach.AvoidDefeat,
		coach.BlockBoard, coach.SendSafely, coach.SpoilLine, coach.OwnLine, coach.IgnoreFading:
		return true
	}
	return false
}
