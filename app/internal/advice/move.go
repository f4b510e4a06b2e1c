package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Move gives a hint's move and its reason.
func Move(rules engine.Rules, r coach.Reason) text.Msg {
	f := factsOf(rules, r)
	if r.Proven {
		return text.Join(f.say("advice.play"), f.why())
	}
	return text.Join(f.say("advice.looks-best"), f.why())
}

// Praise says what is good about a move that was no mistake. It says nothing if
// the move does nothing that can be seen.
func Praise(rules engine.Rules, r coach.Reason) text.Msg {
	if r.Kind == coach.Quiet || r.Kind == coach.OwnLine {
		return text.Msg{}
	}
	return factsOf(rules, r).why()
}

// why says what a move does, in sentences that follow its name.
func (f facts) why() text.Msg {
	switch f.Kind {
	case coach.MakeLine:
		if f.variant.Coaching.SmallBoards {
			return f.say("advice.why.win-boards")
		}
		return f.say("advice.why.win")
	case coach.BlockWithFork:
		return f.sayFork("advice.why.block-open-four", "advice.why.block-fork", "advice.why.block-big-fork")
	case coach.Fork:
		return f.sayFork("advice.why.open-four", "advice.why.fork", "advice.why.big-fork")
	case coach.FadingGap:
		return f.say("advice.why.fading-gap")
	case coach.LeaveOnlyLines:
		return f.say("advice.why.no-safe-cell")
	case coach.OwnLine:
		return f.say("advice.why.own-line")
	case coach.EndInTie:
		return f.say("advice.why.tie")
	}
	if f.forkFollows() {
		return f.say("advice.why.force-then-fork")
	}
	if f.variant.Coaching.SmallBoards {
		return f.effectOnBoards()
	}
	if effect := f.effect(); !effect.IsZero() {
		return text.Join(effect, f.outlook())
	}
	return f.outcome()
}

// effect says what the move does to the lines, if anything.
func (f facts) effect() text.Msg {
	switch f.Kind {
	case coach.Block:
		return f.say("advice.why.block")
	case coach.PreventFork:
		if f.isOpenFour() {
			return f.say("advice.why.their-open-three")
		}
		return f.say("advice.why.their-fork")
	case coach.ForceAway:
		return f.say("advice.why.force-away")
	case coach.DoubleAttack:
		return f.say("advice.why.double")
	case coach.Force:
		return f.say("advice.why.force")
	case coach.OpenLine:
		return f.say("advice.why.open")
	case coach.PreventDoubleAttack:
		return f.say("advice.why.their-double")
	case coach.AvoidLine:
		return f.say("advice.why.avoid-line")
	case coach.IgnoreFading:
		return f.say("advice.why.ignore-fading")
	case coach.BuildLine:
		return f.say("advice.why.build")
	case coach.SpoilLine:
		return f.say("advice.why.spoil")
	}
	return text.Msg{}
}

// effectOnBoards says what the move does to its small board, and where it sends
// the opponent unless the outlook matters more.
func (f facts) effectOnBoards() text.Msg {
	outlook := f.outlook()
	sending := func(toBoard, free string) text.Msg {
		if f.Sends < 0 {
			return f.say(free)
		}
		return f.say(toBoard)
	}
	switch {
	case f.Kind == coach.AvoidDefeat:
		return text.Join(f.say("advice.why.avoid-defeat"), outlook)
	case f.Kind == coach.WinBoard && outlook.IsZero():
		return sending("advice.why.win-board-sends", "advice.why.win-board-frees")
	case f.Kind == coach.WinBoard:
		return text.Join(f.say("advice.why.win-board"), outlook)
	case f.Kind == coach.BlockBoard && outlook.IsZero():
		return sending("advice.why.block-board-sends", "advice.why.block-board-frees")
	case f.Kind == coach.BlockBoard:
		return text.Join(f.say("advice.why.block-board"), outlook)
	case f.Kind == coach.SendSafely && f.Outcome != coach.Loss:
		outlook = f.say("advice.outlook.no-board")
	}
	return text.Join(sending("advice.why.sends", "advice.why.frees"), outlook)
}

// outlook follows an effect with what comes of it, where that is worth saying.
func (f facts) outlook() text.Msg {
	switch {
	case f.Outcome == coach.Win:
		return f.say("advice.outlook.win")
	case f.Outcome == coach.Loss:
		return f.say("advice.outlook.loss")
	case f.Only && f.Kind != coach.Block:
		return f.say("advice.outlook.only")
	}
	return text.Msg{}
}

// outcome says what a move with no visible effect leads to.
func (f facts) outcome() text.Msg {
	switch {
	case f.Outcome == coach.Win:
		return f.say("advice.outcome.win")
	case f.Outcome == coach.Loss && f.Proven:
		return f.say("advice.outcome.lost")
	case f.Outcome == coach.Loss:
		return f.say("advice.outcome.looks-lost")
	case f.Only:
		return f.say("advice.outcome.only")
	case f.Outcome == coach.Draw && f.variant.Coaching.MarksLeave:
		return f.say("advice.outcome.safe")
	case f.Outcome == coach.Draw:
		return f.say("advice.outcome.draw")
	}
	return f.say("advice.outcome.unknown")
}
