package words

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Attempt gives the verdict on a move in a puzzle.
func Attempt(rules engine.Rules, a coach.Attempt) string {
	why := tell(rules, a.Why)
	switch {
	case a.Solved && a.WinIn == 0:
		return why.savingMove()
	case a.Solved:
		return why.because()
	case a.Correct:
		return "Yes! " + why.because()
	case why.Kind == coach.OwnLine:
		return "Not that one. It makes a line, and a line loses."
	case why.Kind == coach.EndInTie && a.Outcome == coach.Draw:
		return "Not that one. The game ends in a tie."
	case a.Outcome == coach.Win:
		return "That wins too, but more slowly. Can you win in " + countMoves(a.WinIn) + "?"
	case a.Outcome == coach.Loss:
		return "No, that " + why.allowed("lets", "gives")
	case a.Outcome == coach.Draw:
		return "Not that one. " + why.me + " can " + why.defence() + " and get away with a tie."
	case a.WinIn == 1:
		return "Not that one. It does not win right now, and another move does."
	}
	return "Not that one. " + why.me + " can " + why.defence() + ", and then " + why.them + " cannot win in time."
}

func (t telling) savingMove() string {
	if t.Outcome == coach.Unknown {
		return "It looks safe, and every other move lets " + t.them + " force a win."
	}
	if deed := t.deed(); deed != "" {
		return deed + " Any other move loses."
	}
	return "Any other move lets " + t.them + " force a win."
}

func (t telling) defence() string {
	if t.Kind == coach.Block {
		return "block at " + t.cell()
	}
	return "play " + t.cell()
}
