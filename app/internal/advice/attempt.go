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
	case a.Solved && f.Outcome == coach.Unknown && !f.Only:
		return text.Join(f.say("advice.looks-fine"), f.why())
	case a.Solved:
		return f.why()
	case a.Correct:
		return text.Join(f.say("advice.attempt.yes"), f.why())
	case f.Kind == coach.OwnLine && a.Outcome == coach.Loss, f.Kind == coach.EndInTie && a.Outcome == coach.Draw:
		return f.does()
	case a.Outcome == coach.Win:
		return text.M("advice.attempt.slower", "n", a.WinIn)
	case a.Outcome == coach.Loss:
		return f.punishes(true)
	case a.Outcome == coach.Draw:
		return text.Join(f.say("advice.reply"), f.say("advice.then.tie"))
	case a.WinIn == 1:
		return text.M("advice.attempt.not-now")
	case a.WinIn == coach.AnyWin:
		return text.M("advice.attempt.unsure")
	}
	return text.Join(f.say("advice.reply"), f.say("advice.attempt.too-late"))
}
