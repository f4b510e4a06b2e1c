package advice

import "tictactoe/engine/coach"

// An allowance is the three entries that say what a bad move made possible.
type allowance struct {
	inReview  string // "This let X..."
	inPuzzle  string // "No, that lets X..."
	estimated string // "Probably a mistake: it let X...", if a player could foresee the reply
}

// allowed chooses the entries for the move before the reply f. The last is for
// a loss that is proven of that move, though not again of the reply.
func (f facts) allowed() allowance {
	if f.Free {
		return f.allowedFreeMove()
	}
	wins, forks := f.Outcome == coach.Win, f.Kind == coach.Fork || f.Kind == coach.BlockWithFork
	switch {
	case f.Kind == coach.MakeLine && f.variant.Coaching.SmallBoards:
		return allowance{"advice.let.win-boards", "advice.lets.win-boards", ""}
	case f.Kind == coach.MakeLine:
		return allowance{"advice.let.win", "advice.lets.win", ""}
	case forks && f.isOpenFour():
		return allowance{"advice.let.open-four", "advice.lets.open-four", ""}
	case forks:
		return allowance{"advice.let.fork", "advice.lets.fork", ""}
	case f.Kind == coach.FadingGap:
		return allowance{"advice.let.fading-gap", "advice.lets.fading-gap", ""}
	case f.Kind == coach.LeaveOnlyLines:
		return allowance{"advice.let.no-safe-cell", "advice.lets.no-safe-cell", ""}
	case f.forkFollows():
		return allowance{"advice.let.force-then-fork", "advice.lets.force-then-fork", "advice.probably-let.force-then-fork"}
	case f.Kind == coach.Block && wins:
		return allowance{"advice.let.block-then-win", "advice.lets.block-then-win", "advice.probably-let.block-then-win"}
	case f.Kind == coach.Block:
		return allowance{"advice.let.block", "advice.lets.block", "advice.probably-let.block"}
	case f.Kind == coach.DoubleAttack && wins:
		return allowance{"advice.let.double-then-win", "advice.lets.double-then-win", "advice.probably-let.double-then-win"}
	case f.Kind == coach.DoubleAttack:
		return allowance{"advice.let.double", "advice.lets.double", "advice.probably-let.double"}
	case f.Kind == coach.Force && wins:
		return allowance{"advice.let.force-then-win", "advice.lets.force-then-win", "advice.probably-let.force-then-win"}
	case f.Kind == coach.Force:
		return allowance{"advice.let.force", "advice.lets.force", "advice.probably-let.force"}
	case f.Kind == coach.OpenLine && wins:
		return allowance{"advice.let.open-then-win", "advice.lets.open-then-win", "advice.probably-let.open-then-win"}
	case f.Kind == coach.OpenLine:
		return allowance{"advice.let.open", "advice.lets.open", "advice.probably-let.open"}
	case f.Kind == coach.WinBoard && wins:
		return allowance{"advice.let.board-then-win", "advice.lets.board-then-win", "advice.probably-let.board-then-win"}
	case f.Kind == coach.WinBoard:
		return allowance{"advice.let.board", "advice.lets.board", "advice.probably-let.board"}
	case wins:
		return allowance{"advice.let.win-within", "advice.lets.win-within", ""}
	}
	return allowance{"advice.let.forced-win", "advice.lets.forced-win", ""}
}

// allowedFreeMove is allowed for a reply that could be on any small board.
func (f facts) allowedFreeMove() allowance {
	wins := f.Outcome == coach.Win
	switch {
	case f.Kind == coach.MakeLine:
		return allowance{"advice.let.free-win", "advice.lets.free-win", ""}
	case f.Kind == coach.WinBoard && wins:
		return allowance{"advice.let.free-board-then-win", "advice.lets.free-board-then-win", "advice.probably-let.free-board-then-win"}
	case f.Kind == coach.WinBoard:
		return allowance{"advice.let.free-board", "advice.lets.free-board", "advice.probably-let.free-board"}
	case wins:
		return allowance{"advice.let.free-win-within", "advice.lets.free-win-within", ""}
	}
	return allowance{"advice.let.free-forced-win", "advice.lets.free-forced-win", ""}
}
