package course

import "tictactoe/app/internal/text"

// A Goal says which moves are right. The tests hold its messages to be true of
// every move that they are said of.
type Goal struct {
	// praise is the ID of what is said of a right move.
	praise string
	// miss is the ID of what is said of a wrong one, where the goal is to use a
	// rule or make a shape. Without it, the goal is a puzzle's, given by WinIn.
	miss  string
	WinIn int
}

// Praise is what is said of a right move.
func (g Goal) Praise() text.Msg { return text.M(g.praise) }

// Miss is what is said of a wrong move, unless the goal is a puzzle's.
func (g Goal) Miss() text.Msg { return text.M(g.miss) }

// IsLine reports whether the goal is to finish a line of marks with one move.
func (g Goal) IsLine() bool { return g == makeLine }

// HoldPerfect is no single move, but a whole game against the top level, which
// must not be lost.
var HoldPerfect = Goal{praise: "lesson.yes.perfect", miss: "lesson.no.perfect"}

// Goals that the solver judges.
var (
	makeLine   = Goal{praise: "lesson.yes.line", WinIn: 1}
	block      = Goal{praise: "lesson.yes.block"}
	fork       = Goal{praise: "lesson.yes.fork", WinIn: 2}
	stopFork   = Goal{praise: "lesson.yes.stop-fork"}
	forceAway  = Goal{praise: "lesson.yes.force-away"}
	staySafe   = Goal{praise: "lesson.yes.safe"}
	force      = Goal{praise: "lesson.yes.force", WinIn: 3}
	fadingGap  = Goal{praise: "lesson.yes.fading", WinIn: 2}
	avoidLine  = Goal{praise: "lesson.yes.avoid"}
	noWayOut   = Goal{praise: "lesson.yes.no-way-out", WinIn: 1}
	mirror     = Goal{praise: "lesson.yes.mirror"}
	winBoards  = Goal{praise: "lesson.yes.boards", WinIn: 1}
	sendSafely = Goal{praise: "lesson.yes.send-safely"}
	giveBoard  = Goal{praise: "lesson.yes.give-board"}
	sendToLose = Goal{praise: "lesson.yes.trap", WinIn: 2}
	sacrifice  = Goal{praise: "lesson.yes.sacrifice", WinIn: 2}
	openFour   = Goal{praise: "lesson.yes.open-four", WinIn: 2}
	stopThree  = Goal{praise: "lesson.yes.stop-three"}
	stopDouble = Goal{praise: "lesson.yes.stop-double"}
	twoFours   = Goal{praise: "lesson.yes.double", WinIn: 2}
	double     = Goal{praise: "lesson.yes.double", WinIn: 3}
	startChain = Goal{praise: "lesson.yes.force", WinIn: 4}
)

// Goals that the rules judge.
var (
	vanish      = Goal{praise: "lesson.yes.vanish", miss: "lesson.no.any"}
	follow      = Goal{praise: "lesson.yes.follow", miss: "lesson.no.any"}
	sendToFrame = Goal{praise: "lesson.yes.send", miss: "lesson.no.send"}
	winBoard    = Goal{praise: "lesson.yes.board", miss: "lesson.no.board"}
	keepBoards  = Goal{praise: "lesson.yes.keep", miss: "lesson.no.keep"}
	noFreeMove  = Goal{praise: "lesson.yes.confine", miss: "lesson.no.confine"}
	makeFour    = Goal{praise: "lesson.yes.four", miss: "lesson.no.four"}
	openThree   = Goal{praise: "lesson.yes.three", miss: "lesson.no.three"}
)
