package advice

import (
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Attempt gives the verdict on a move in a puzzle.
func Attempt(rules engine.Rules, a coach.Attempt) text.Msg {
	f := factsOf(rules, a.Why)
	switch {
	case a.Solved && a.WinIn == 0:
		return f.whyItSaves()
	case a.Solved:
		return f.why()
	case a.Correct:
		return text.Join(f.say("advice.attempt.yes"), f.why())
	case f.Kind == coach.OwnLine:
		return f.say("advice.attempt.own-line")
	case f.Kind == coach.EndInTie && a.Outcome == coach.Draw:
		return f.say("advice.attempt.tie")
	case a.Outcome == coach.Win:
		return f.count("advice.attempt.slower", a.WinIn)
	case a.Outcome == coach.Loss:
		return f.say(f.allowed().inPuzzle)
	case a.Outcome == coach.Draw && f.Kind == coach.Block:
		return f.say("advice.attempt.blocked-to-tie")
	case a.Outcome == coach.Draw:
		return f.say("advice.attempt.answered-to-tie")
	case a.WinIn == 1:
		return f.say("advice.attempt.not-now")
	case f.Kind == coach.Block:
		return f.say("advice.attempt.blocked")
	}
	return f.say("advice.attempt.answered")
}

// whyItSaves explains the one move that does not lose.
func (f facts) whyItSaves() text.Msg {
	if f.Outcome == coach.Unknown {
		return f.say("advice.attempt.looks-safe")
	}
	if effect := f.effect(); !effect.IsZero() {
		return text.Join(effect, f.say("advice.outlook.only"))
	}
	return f.say("advice.outcome.only")
}
