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

func winIn(moves int, praise string) Goal { return Goal{praise: praise, WinIn: moves} }

func byRules(praise, miss string) Goal { return Goal{praise: praise, miss: miss} }

// Praise is what is said of a right move.
func (g Goal) Praise() text.Msg { return text.M(g.praise) }

// Miss is what is said of a wrong move, unless the goal is a puzzle's.
func (g Goal) Miss() text.Msg { return text.M(g.miss) }

// IsLine reports whether the goal is to finish a line of marks with one move.
func (g Goal) IsLine() bool { return g == makeLine }

// HoldPerfect is no single move, but a whole game against the top level, which
// must not be lost.
var HoldPerfect = byRules("lesson.yes.perfect", "lesson.no.perfect")

// Goals that the solver judges.
var (
	makeLine   = winIn(1, "lesson.yes.line")
	block      = Goal{praise: "lesson.yes.block"}
	fork       = winIn(2, "lesson.yes.fork")
	stopFork   = Goal{praise: "lesson.yes.stop-fork"}
	forceAway  = Goal{praise: "lesson.yes.force-away"}
	staySafe   = Goal{praise: "lesson.yes.safe"}
	force      = winIn(3, "lesson.yes.force")
	fadingGap  = winIn(2, "lesson.yes.fading")
	avoidLine  = Goal{praise: "lesson.yes.avoid"}
	noWayOut   = winIn(1, "lesson.yes.no-way-out")
	mirror     = Goal{praise: "lesson.yes.mirror"}
	winBoards  = winIn(1, "lesson.yes.boards")
	sendSafely = Goal{praise: "lesson.yes.send-safely"}
	giveBoard  = Goal{praise: "lesson.yes.give-board"}
	sendToLose = winIn(2, "lesson.yes.trap")
	sacrifice  = winIn(2, "lesson.yes.sacrifice")
	openFour   = winIn(2, "lesson.yes.open-four")
	stopThree  = Goal{praise: "lesson.yes.stop-three"}
	stopDouble = Goal{praise: "lesson.yes.stop-double"}
	twoFours   = winIn(2, "lesson.yes.double")
	double     = winIn(3, "lesson.yes.double")
	startChain = winIn(4, "lesson.yes.force")
)

// Goals that the rules judge.
var (
	vanish      = byRules("lesson.yes.vanish", "lesson.no.any")
	follow      = byRules("lesson.yes.follow", "lesson.no.any")
	sendToFrame = byRules("lesson.yes.send", "lesson.no.send")
	winBoard    = byRules("lesson.yes.board", "lesson.no.board")
	keepBoards  = byRules("lesson.yes.keep", "lesson.no.keep")
	noFreeMove  = byRules("lesson.yes.confine", "lesson.no.confine")
	makeFour    = byRules("lesson.yes.four", "lesson.no.four")
	openThree   = byRules("lesson.yes.three", "lesson.no.three")
)
