package words

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func (t telling) nudge() string {
	switch t.Kind {
	case coach.MakeLine:
		return t.me + " can win right now. Can you see where?"
	case coach.Block, coach.BlockWithFork:
		return t.them + " is about to make a line."
	case coach.Fork:
		return t.me + " can make " + t.fork() + ": " + t.ways() + " at once."
	case coach.FadingGap:
		return "One of " + t.them + "'s marks is about to vanish. Can " + t.me + " use the gap?"
	case coach.LeaveOnlyLines:
		return t.me + " can leave " + t.them + " with no safe cell."
	case coach.PreventFork:
		if t.isOpenFour() {
			return t.them + " has an open three. One more mark makes a four that cannot be stopped."
		}
		return t.them + " is about to make a fork: " + t.ways() + " at once."
	case coach.ForceAway:
		return t.them + " is about to make a fork. Can " + t.me + " keep " + t.them + " busy blocking?"
	case coach.AvoidDefeat:
		return "Careful where you send " + t.them + ". A wrong move lets " + t.them + " win the game."
	case coach.OwnLine:
		return "Every free cell makes a line for " + t.me + "."
	case coach.EndInTie:
		return t.me + " can end the game in a tie."
	}
	if t.Outcome == coach.Win {
		return t.nudgeToWin()
	}
	return t.nudgeToPlan()
}

func (t telling) nudgeToWin() string {
	sure := t.me + " has a sure win " + t.within() + "."
	switch t.Kind {
	case coach.Force:
		return sure + " Start by making " + t.them + " block."
	case coach.DoubleAttack:
		return sure + " Look for two threats at once."
	case coach.OpenLine:
		return sure + " Start with " + t.openLine() + "."
	case coach.WinBoard:
		return sure + " Start by winning a small board."
	}
	return sure + " Can you find the first one?"
}

func (t telling) nudgeToPlan() string {
	switch t.Kind {
	case coach.Force:
		return t.me + " can make " + t.threat() + ", so that " + t.them + " has to block."
	case coach.DoubleAttack:
		return t.me + " can make two threats with one move."
	case coach.OpenLine:
		return t.me + " can make " + t.openLine() + "."
	case coach.PreventDoubleAttack:
		return t.them + " is about to make two threats with one move."
	case coach.AvoidLine:
		return "Careful! " + t.me + " could make a line here, and a line loses."
	case coach.IgnoreFading:
		return t.them + " has two in a line, but look at which mark goes next."
	case coach.WinBoard:
		return t.me + " can win a small board."
	case coach.BlockBoard:
		return t.them + " needs just one more mark to win a small board."
	case coach.SendSafely:
		return "Careful where you send " + t.them + ". Some moves let " + t.them + " win a small board."
	case coach.BuildLine:
		return "It looks like a good time to add to one of " + t.me + "'s lines."
	case coach.SpoilLine:
		return "It looks like a good time to get in " + t.them + "'s way."
	}
	return t.nudgeQuietly()
}

func (t telling) nudgeQuietly() string {
	switch {
	case t.Only:
		return "Careful! Every move but one lets " + t.them + " win."
	case t.Outcome == coach.Loss && t.Proven:
		return t.them + " can win whatever " + t.me + " does. Make it take as long as you can."
	case t.Outcome == coach.Loss:
		return "It looks bad for " + t.me + ". Make it take as long as you can."
	case t.isUltimate() && t.Free:
		return t.me + " may play on any open board. Think about where that sends " + t.them + "."
	case t.isUltimate():
		return "The square you pick sends " + t.them + " to that board. Which board looks worst for " + t.them + "?"
	case t.rules == engine.Misere:
		return "Keep " + t.me + "'s marks out of line with each other."
	case t.rules == engine.Vanishing:
		return "Think ahead: which marks will still be there in two turns?"
	}
	return "Look for a cell that many open lines go through."
}
