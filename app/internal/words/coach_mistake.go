package words

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Mistake says what was wrong with a move, without giving the answer away.
func Mistake(rules engine.Rules, m coach.Mistake) string {
	why := tell(rules, m.Why)
	switch {
	case why.Kind == coach.OwnLine:
		return "This made a line, and a line loses. " + why.me + " had a safe cell."
	case m.After == coach.Loss && m.Better.Kind == coach.MakeLine:
		return Mark(m.Player) + " could have won on this move. Now " + why.me + " can win instead."
	case m.After == coach.Loss && m.Proven:
		return "This " + why.allowed("let", "gave")
	case m.After == coach.Loss:
		return "This " + why.allowed("let", "gave") + " Another move was probably safe."
	case m.Before == coach.Win:
		return tell(rules, m.Better).missed(m.Proven)
	case why.Kind == coach.EndInTie && why.Player == m.Player:
		return "This ended the game in a tie, when " + Mark(m.Player) + " probably had better."
	case m.After == coach.Draw || why.step() == "":
		return "Probably a mistake: " + Mark(m.Player) + "'s chances look much worse after it."
	}
	return "Probably a mistake: it " + why.allowed("let", "gave")
}

// allowed says what the move before the reply t made possible, with the verbs
// "let" and "give" in the tense wanted.
func (t telling) allowed(let, give string) string {
	let += " " + t.me + " "
	if t.isUltimate() && t.Free {
		let = give + " " + t.me + " a free move, to "
	}
	switch t.Kind {
	case coach.MakeLine:
		if t.isUltimate() {
			return let + "win " + t.board() + " and the game."
		}
		return let + "make a line and win."
	case coach.Fork, coach.BlockWithFork:
		if t.isOpenFour() {
			return let + "make an open four. " + t.them + " can only block one end."
		}
		return let + "make two lines at once. That is a fork: " + t.them + " can only block one."
	case coach.FadingGap:
		return let + "aim at the gap that " + t.them + "'s vanishing mark leaves. That cannot be blocked."
	case coach.LeaveOnlyLines:
		return let + "leave " + t.them + " with nothing but cells that make a line."
	}
	switch {
	case t.Kind == coach.Force && t.forkFollows():
		return let + "force a block, and then make a fork: two ways to win."
	case t.Outcome == coach.Win && t.step() != "":
		return let + t.step() + " and force a win."
	case t.step() != "":
		return let + t.step() + "."
	case t.Outcome == coach.Win:
		return let + "force a win " + t.within() + "."
	}
	return let + "force a win." // proven of the move before, though not again of this one
}

// AsTold returns the reply to a mistake with no more to draw than its wording
// mentions. The replier's own worries, such as lines to avoid, would mislead.
func AsTold(reply coach.Reason) *coach.Reason {
	switch reply.Kind {
	case coach.MakeLine, coach.OwnLine, coach.Fork, coach.BlockWithFork, coach.FadingGap, coach.LeaveOnlyLines:
	default:
		if (telling{Reason: reply}).step() == "" {
			reply.Lines, reply.Cells = nil, nil
		}
	}
	return &reply
}

// step names what a reply does, if it is something that a player could foresee.
func (t telling) step() string {
	switch t.Kind {
	case coach.Block:
		return "block"
	case coach.DoubleAttack:
		return "make two threats at once"
	case coach.Force:
		return "make " + t.threat()
	case coach.OpenLine:
		return "make " + t.openLine()
	case coach.WinBoard:
		return "win " + t.board()
	}
	return ""
}

// missed says what kind of win t was, which the player passed by.
func (t telling) missed(proven bool) string {
	chance := " had a sure win " + t.within() + "."
	switch t.Kind {
	case coach.MakeLine:
		chance = " could have won on this move."
	case coach.Fork, coach.BlockWithFork:
		chance = " could have made " + t.fork() + ": " + t.ways() + " at once."
	case coach.FadingGap:
		chance = " could have won by using " + t.them + "'s vanishing mark."
	case coach.LeaveOnlyLines:
		chance = " could have left " + t.them + " with no safe cell."
	}
	if proven {
		return t.me + chance + " This let " + t.them + " get away."
	}
	return t.me + chance + " This probably let " + t.them + " get away."
}
