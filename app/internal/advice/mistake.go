package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Mistake says what was wrong with a move, without giving the answer away.
func Mistake(rules engine.Rules, m coach.Mistake) text.Msg {
	reply, better := factsOf(rules, m.Why), factsOf(rules, m.Better)
	mover := factsOf(rules, coach.Reason{Player: m.Player})
	switch {
	case reply.Kind == coach.OwnLine:
		return reply.say("advice.mistake.own-line")
	case m.After == coach.Loss && better.Kind == coach.MakeLine:
		return text.Join(mover.say("advice.missed.win"), reply.say("advice.mistake.turned"))
	case m.After == coach.Loss && m.Proven:
		return reply.say(reply.allowed().inReview)
	case m.After == coach.Loss:
		return text.Join(reply.say(reply.allowed().inReview), reply.say("advice.mistake.probably-safe"))
	case m.Before == coach.Win && m.Proven:
		return text.Join(better.missed(), better.say("advice.mistake.got-away"))
	case m.Before == coach.Win:
		return text.Join(better.missed(), better.say("advice.mistake.probably-got-away"))
	case reply.Kind == coach.EndInTie && reply.Player == m.Player:
		return mover.say("advice.mistake.tie")
	case m.After == coach.Draw || reply.allowed().estimated == "":
		return mover.say("advice.mistake.worse")
	}
	return reply.say(reply.allowed().estimated)
}

// missed says what kind of win the player passed by.
func (f facts) missed() text.Msg {
	switch f.Kind {
	case coach.MakeLine:
		return f.say("advice.missed.win")
	case coach.Fork, coach.BlockWithFork:
		return f.sayFork("advice.missed.open-four", "advice.missed.fork", "advice.missed.big-fork")
	case coach.FadingGap:
		return f.say("advice.missed.fading-gap")
	case coach.LeaveOnlyLines:
		return f.say("advice.missed.no-safe-cell")
	}
	return f.say("advice.missed.sure-win")
}

// AsTold returns the reply to a mistake with no more to draw than its wording
// mentions. The replier's own worries, such as lines to avoid, would mislead.
func AsTold(reply coach.Reason) *coach.Reason {
	switch reply.Kind {
	case coach.MakeLine, coach.OwnLine, coach.Fork, coach.BlockWithFork, coach.FadingGap, coach.LeaveOnlyLines,
		coach.Block, coach.DoubleAttack, coach.Force, coach.OpenLine, coach.WinBoard:
	default:
		reply.Lines, reply.Cells = nil, nil
	}
	return &reply
}
