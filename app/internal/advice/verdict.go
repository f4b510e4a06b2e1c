package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// inTrouble is the chance, in percent, under which no move is called fine.
const inTrouble = 15

// Verdict says what was good or bad about a move. It never names a better one.
func Verdict(rules engine.Rules, v coach.Verdict) text.Msg {
	played, best, reply := factsOf(rules, v.Played), factsOf(rules, v.Best), factsOf(rules, v.Reply)
	switch {
	case v.Fault != coach.NoFault && played.Kind == coach.OwnLine:
		return text.Join(played.does(), played.say("advice.missed.safe-cell"), price(v, played))
	case v.Fault != coach.NoFault:
		return text.Join(played.say(fault(v.Fault, played, best, reply)), consequence(played, best, reply), price(v, played))
	case best.isLost():
		return text.Join(played.does(), played.say("advice.was-lost"))
	case played.decides():
		return played.why()
	case played.Outcome == coach.Loss:
		return text.Join(played.does(), reply.say("advice.can.sure-win"))
	case !v.IsFine():
		return text.Join(played.say("advice.slipped"), price(v, played))
	case v.After < inTrouble && played.Outcome == coach.Unknown:
		return text.Join(played.does(), played.say("advice.trouble"))
	case played.Outcome == coach.Win, best.Proven && best.Outcome == played.Outcome:
		return text.Join(played.say("advice.good"), played.why())
	}
	return text.Join(played.say("advice.looks-fine"), played.why())
}

// Topic returns the kind of move that a verdict has most to say about.
func Topic(v coach.Verdict) coach.Kind {
	switch {
	case v.Fault == coach.NoFault || v.Played.Kind == coach.OwnLine:
		return v.Played.Kind
	case v.Fault == coach.IgnoredThreat || v.Best.Outcome == coach.Win:
		return v.Best.Kind
	}
	return v.Reply.Kind
}

// fault returns the ID of the sentence on what the player did wrong or passed up.
func fault(fault coach.Fault, played, best, reply facts) string {
	switch {
	case fault == coach.MissedLine:
		return "advice.missed.win"
	case fault == coach.IgnoredThreat && reply.Kind == coach.MakeLine:
		return "advice.missed.block"
	case fault == coach.IgnoredThreat && reply.isOpenFour():
		return "advice.missed.open-three"
	case best.isFork() && best.isOpenFour():
		return "advice.missed.open-four"
	case best.isFork():
		return "advice.missed.fork"
	case played.Outcome == coach.Win:
		return "advice.missed.quick-win"
	case best.Outcome == coach.Win:
		return "advice.missed.sure-win"
	case fault == coach.Slip && best.Kind == coach.WinBoard && played.Kind != coach.WinBoard:
		return "advice.missed.board"
	case played.Outcome == coach.Loss && (best.Proven || fault != coach.AllowedWin):
		return "advice.mistake"
	}
	return "advice.likely-mistake"
}

// consequence says what the move lets the other player do.
func consequence(played, best, reply facts) text.Msg {
	switch {
	case played.Outcome == coach.Win:
		return played.say("advice.then.still-wins")
	case played.Outcome == coach.Draw:
		return played.say("advice.then.tie")
	case best.isLost():
		return reply.punishes(false) // the sure win is no news
	}
	if can := reply.punishes(played.Outcome == coach.Loss); !can.IsZero() {
		return can
	}
	return reply.say("advice.best-reply")
}

// price says what a mistake cost, where the rest has not.
func price(v coach.Verdict, played facts) text.Msg {
	switch {
	case v.Best.Outcome == coach.Loss && v.Best.Proven:
		return played.say("advice.missed.longer")
	case v.Best.Outcome == coach.Draw && v.Played.Outcome == coach.Loss:
		return played.say("advice.missed.tie")
	case v.Played.Outcome != coach.Unknown || !isInChances(v):
		return text.Msg{}
	case v.Best.Outcome == coach.Win: // which is not "about" 100%
		return text.M("advice.chances.now", "me", variant.Mark(played.Player), "after", v.After)
	}
	return text.M("advice.chances", "me", variant.Mark(played.Player), "before", v.Before, "after", v.After)
}

// isInChances reports whether a mistake's cost is best told in percent: part
// of it is an estimate, and the fall is enough to see.
func isInChances(v coach.Verdict) bool {
	const least = 5
	return (v.Best.Outcome == coach.Unknown || v.Played.Outcome == coach.Unknown) && v.Before-v.After >= least
}

// Cost says in a few words what a mistake threw away.
func Cost(v coach.Verdict) text.Msg {
	before, after := v.Best.Outcome, v.Played.Outcome
	switch {
	case v.Fault == coach.NoFault:
		return text.Msg{}
	case isInChances(v):
		return text.M("advice.cost.chances", "before", v.Before, "after", v.After)
	case after == coach.Win, after == coach.Unknown:
		return text.M("advice.cost.slower")
	case before == coach.Win:
		return text.M("advice.cost.win")
	case before == coach.Draw:
		return text.M("advice.cost.tie")
	}
	return text.M("advice.cost.sooner")
}
