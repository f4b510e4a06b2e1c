package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Nudge points towards a hint's move without naming its cell.
func Nudge(rules engine.Rules, r coach.Reason) text.Msg {
	f := factsOf(rules, r)
	sign := f.say(f.wording().sign)
	switch {
	case f.isLost():
		if f.Kind == coach.AvoidDefeat || f.Kind == coach.SendSafely {
			return f.say("advice.lost") // a warning of "a wrong move" would promise a right one
		}
		return text.Join(f.say("advice.lost"), sign)
	case f.Outcome == coach.Win && !f.decides():
		return text.Join(sign, f.say("advice.can.sure-win"))
	case f.Only && sign.IsZero():
		return f.say("advice.warn.only")
	}
	return sign
}

// Move gives a hint's move and its reason.
func Move(rules engine.Rules, r coach.Reason) text.Msg {
	f := factsOf(rules, r)
	switch {
	case f.isLost():
		return text.Join(f.say("advice.lost"), f.say("advice.try"), f.does())
	case f.Proven:
		return text.Join(f.say("advice.play"), f.why())
	}
	why := f.why()
	if why.IsZero() && len(f.Then) > 0 {
		why = f.say("advice.numbers")
	}
	return text.Join(f.say("advice.looks-best"), why)
}

// why says what a move does and what comes of it, in two sentences at most. A
// board given away is never left out.
func (f facts) why() text.Msg {
	if f.decides() || f.Outcome == coach.Loss || !f.givesBoard() {
		return text.Join(f.does(), f.say(f.outlook()))
	}
	gift := f.sayOf("advice.then.gives-board", f.Allows)
	if f.Outcome == coach.Win {
		return text.Join(gift, f.say("advice.then.still-wins"))
	}
	return text.Join(f.does(), gift)
}

func (f facts) does() text.Msg {
	does := f.say(f.wording().does)
	if f.Kind == coach.BlockWithFork {
		return text.Join(f.say("advice.does.block"), does)
	}
	return does
}

// outlook returns the ID of the sentence on what comes of the move, if there is one.
func (f facts) outlook() string {
	switch {
	case f.decides():
	case f.Outcome == coach.Win:
		return "advice.then.win"
	case f.Outcome == coach.Loss:
		return "advice.then.loss"
	case f.Only:
		return "advice.then.only"
	case f.Outcome == coach.Draw:
		return "advice.then.tie"
	case f.Sends < 0:
		return "advice.then.frees"
	}
	return ""
}

func (f facts) givesBoard() bool { return f.variant.HasSmallBoards() && len(f.Allows) > 0 }

// punishes says what the reply f to a bad move can do. With sure, the move is
// proven to lose, even if the reply's own search was too short to show it.
func (f facts) punishes(sure bool) text.Msg {
	var can text.Msg
	if f.attacks() {
		can = f.say(f.wording().sign)
	}
	switch {
	case f.attacks() && f.decides():
		return can
	case sure && f.Kind == coach.Force: // beside a win, a block is not worth a sentence
		return f.say("advice.can.sure-win.now")
	case sure:
		return text.Join(f.say("advice.can.sure-win.now"), can)
	case f.Free:
		return text.Join(f.say("advice.free"), can)
	}
	return can
}
