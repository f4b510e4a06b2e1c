package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Nudge points towards a hint's move without giving its cell away.
func Nudge(rules engine.Rules, r coach.Reason) text.Msg {
	f := factsOf(rules, r)
	switch f.Kind {
	case coach.MakeLine:
		return f.say("advice.nudge.win")
	case coach.Block, coach.BlockWithFork:
		return f.say("advice.nudge.block")
	case coach.Fork:
		return f.sayFork("advice.nudge.open-four", "advice.nudge.fork", "advice.nudge.big-fork")
	case coach.FadingGap:
		return f.say("advice.nudge.fading-gap")
	case coach.LeaveOnlyLines:
		return f.say("advice.nudge.no-safe-cell")
	case coach.PreventFork:
		return f.sayFork("advice.nudge.their-open-three", "advice.nudge.their-fork", "advice.nudge.their-big-fork")
	case coach.ForceAway:
		return f.say("advice.nudge.force-away")
	case coach.AvoidDefeat:
		return f.say("advice.nudge.avoid-defeat")
	case coach.OwnLine:
		return f.say("advice.nudge.own-line")
	case coach.EndInTie:
		return f.say("advice.nudge.tie")
	}
	if f.Outcome == coach.Win {
		return text.Join(f.say("advice.sure-win"), f.howToStart())
	}
	return f.nudgeToPlan()
}

// howToStart points to the first move of a sure win.
func (f facts) howToStart() text.Msg {
	switch f.Kind {
	case coach.Force:
		return f.say("advice.start.force")
	case coach.DoubleAttack:
		return f.say("advice.start.double")
	case coach.OpenLine:
		return f.say("advice.start.open")
	case coach.WinBoard:
		return f.say("advice.start.win-board")
	}
	return f.say("advice.start.other")
}

func (f facts) nudgeToPlan() text.Msg {
	switch f.Kind {
	case coach.Force:
		return f.say("advice.nudge.force")
	case coach.DoubleAttack:
		return f.say("advice.nudge.double")
	case coach.OpenLine:
		return f.say("advice.nudge.open")
	case coach.PreventDoubleAttack:
		return f.say("advice.nudge.their-double")
	case coach.AvoidLine:
		return f.say("advice.nudge.avoid-line")
	case coach.IgnoreFading:
		return f.say("advice.nudge.ignore-fading")
	case coach.WinBoard:
		return f.say("advice.nudge.win-board")
	case coach.BlockBoard:
		return f.say("advice.nudge.block-board")
	case coach.SendSafely:
		return f.say("advice.nudge.send-safely")
	case coach.BuildLine:
		return f.say("advice.nudge.build")
	case coach.SpoilLine:
		return f.say("advice.nudge.spoil")
	}
	switch {
	case f.Only:
		return f.say("advice.nudge.only")
	case f.Outcome == coach.Loss && f.Proven:
		return f.say("advice.nudge.lost")
	case f.Outcome == coach.Loss:
		return f.say("advice.nudge.looks-lost")
	case f.Free:
		return f.say("advice.nudge.free-move")
	}
	return f.variant.Coaching.Tip(f.Player)
}
