package words

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// because says what a move does, in sentences that follow its name.
func (t telling) because() string {
	switch t.Kind {
	case coach.MakeLine:
		if t.isUltimate() {
			return "It wins " + t.board() + ", and three boards in a line win the game."
		}
		return "It makes a line and wins."
	case coach.BlockWithFork:
		return "It blocks " + t.them + " and makes " + t.fork() + ": " + t.ways() + ", and " + t.them + " can only block one."
	case coach.Fork:
		return "It makes " + t.fork() + ": " + t.ways() + ", and " + t.them + " can only block one."
	case coach.FadingGap:
		return t.them + "'s oldest mark is about to vanish, and that opens a line for " + t.me + "."
	case coach.LeaveOnlyLines:
		return "Then every free cell makes a line for " + t.them + ", and a line loses."
	case coach.OwnLine:
		return "It makes a line, but so does every free cell."
	case coach.EndInTie:
		return "It ends the game in a tie."
	case coach.Force:
		if t.forkFollows() {
			return t.them + " has to block it, and then " + t.me + " can make a fork: two ways to win."
		}
	}
	if t.isUltimate() {
		return t.ultimateDeed()
	}
	if deed := t.deed(); deed != "" {
		return deed + t.sequel()
	}
	return t.verdict()
}

// Praise says what is good about a move that was no mistake. It is empty if the
// move does nothing that can be seen.
func Praise(rules engine.Rules, r coach.Reason) string {
	if r.Kind == coach.Quiet || r.Kind == coach.OwnLine {
		return ""
	}
	return tell(rules, r).because()
}

// deed says what the move does to the lines, if anything.
func (t telling) deed() string {
	switch t.Kind {
	case coach.Block:
		return "It blocks " + t.them + "'s line."
	case coach.PreventFork:
		if t.isOpenFour() {
			return "It blocks " + t.them + "'s open three."
		}
		return "It stops " + t.them + " from making a fork."
	case coach.ForceAway:
		return t.them + " has to block it, so has no time to make a fork."
	case coach.DoubleAttack:
		return "It makes two threats at once."
	case coach.Force:
		return "It makes " + t.threat() + ", so " + t.them + " has to block."
	case coach.OpenLine:
		return "It makes " + t.openLine() + "."
	case coach.PreventDoubleAttack:
		return t.them + " could make two threats at once there."
	case coach.AvoidLine:
		return "It keeps " + t.me + " from making a line."
	case coach.IgnoreFading:
		return "No need to block: one of " + t.them + "'s two is about to vanish."
	case coach.BuildLine:
		return "It adds to one of " + t.me + "'s lines."
	case coach.SpoilLine:
		return "It gets in the way of one of " + t.them + "'s lines."
	}
	return ""
}

// sequel follows a deed with what comes of it, where that is worth saying.
func (t telling) sequel() string {
	switch {
	case t.Outcome == coach.Win:
		return " " + t.me + " can then win for sure."
	case t.Outcome == coach.Loss:
		return " But " + t.them + " can still win."
	case t.Only && t.Kind != coach.Block:
		return " Any other move loses."
	}
	return ""
}

// verdict says what a move with no deed to its name leads to.
func (t telling) verdict() string {
	switch {
	case t.Outcome == coach.Win:
		return "It starts a sure win " + t.within() + ", whatever " + t.them + " does."
	case t.Outcome == coach.Loss && t.Proven:
		return t.them + " can win anyway, but no move holds out longer."
	case t.Outcome == coach.Loss:
		return t.them + " can still win, but it probably holds out longest."
	case t.Only:
		return "Any other move lets " + t.them + " force a win."
	case t.Outcome == coach.Draw && t.rules == engine.Vanishing:
		return "It is safe: " + t.them + " cannot force a win after it."
	case t.Outcome == coach.Draw:
		return "It keeps the draw: if both play well, it's a tie."
	}
	return "It probably gives " + t.me + " the best chances."
}

func (t telling) ultimateDeed() string {
	sends := "sends " + t.them + " to " + SmallBoard(max(t.Sends, 0))
	if t.Sends < 0 {
		sends = "gives " + t.them + " a free move"
	}
	var deed string
	switch t.Kind {
	case coach.AvoidDefeat:
		return "It keeps " + t.them + " from winning the game next turn." + t.sequel()
	case coach.WinBoard:
		deed = "It wins " + t.board()
	case coach.BlockBoard:
		deed = "It blocks " + t.them + " on " + t.board()
	case coach.SendSafely:
		if t.Outcome != coach.Loss {
			return "It " + sends + ". " + t.them + " cannot win a board next turn."
		}
	}
	switch {
	case deed == "":
		return "It " + sends + "." + t.sequel()
	case t.sequel() != "":
		return deed + "." + t.sequel()
	}
	return deed + " and " + sends + "."
}
