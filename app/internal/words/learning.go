package words

import (
	"math"
	"strconv"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Around hints, reviews and puzzles. The coach's reasons are in coach.go.
const (
	Looking   = "Looking…"
	HintAgain = "Press Hint again for the move."
	Checking  = "Checking…"
	NotQuite  = "Not quite"
	WellDone  = "Well done!"

	Review      = "Review"
	Back        = "Back"
	Next        = "Next"
	Done        = "Done"
	NextMistake = "Next mistake"
	TryAgain    = "Try again from here"
	ShowAnswer  = "Show the answer"
	PlayOn      = "Play on from here"
	TheAnswer   = "The answer"
	Practice    = "This is a practice game: it does not count in the score."

	Puzzles       = "Puzzles"
	PuzzlesIntro  = "Win in a few moves, or find the only safe one. They go from easy to hard."
	AllPuzzles    = "All puzzles"
	NextPuzzle    = "Next puzzle"
	RestartPuzzle = "Try again"
	KeepGoing     = "Good move! Keep going."
	Solved        = "Solved!"
	NoSuchPuzzle  = "That link is not one of the puzzles. Choose one below."
)

// Level names how well the computer plays.
func Level(rules engine.Rules, level coach.Level) string {
	switch {
	case level != coach.Best:
		return upperFirst(level.String())
	case coach.IsExact(rules):
		return "Perfect"
	}
	return "Strongest"
}

// LevelSummary says what to expect of a level.
func LevelSummary(rules engine.Rules, level coach.Level) string {
	switch {
	case level == coach.Easy:
		return "Often misses what you are up to."
	case level == coach.Medium:
		return "Sees one move ahead, but falls into traps."
	case level == coach.Hard:
		return "Slips rarely, and only to deep traps."
	case coach.IsExact(rules):
		return "Never makes a mistake."
	}
	return "Plays as well as it can in a second."
}

// Value says what a move leads to: in full, and as short as a small cell needs.
// It counts the mover's own moves, this one included.
func Value(v coach.Value) (full, short string) {
	moves := strconv.Itoa((v.Plies + 1) / 2)
	switch v.Outcome {
	case coach.Win:
		return "Win in " + moves, "W" + moves
	case coach.Loss:
		return "Loss in " + moves, "L" + moves
	case coach.Draw:
		return "Draw", "D"
	}
	chance := strconv.Itoa(min(max(int(math.Round(50+50*v.Estimate)), 1), 99))
	return "About " + chance + "%", chance
}

// ValuesKey explains the labels of Value.
func ValuesKey(rules engine.Rules) string {
	switch {
	case coach.IsExact(rules):
		return "Each cell shows how the game ends if both play perfectly."
	case HasCoordinates(rules):
		return "W3 is a sure win in 3, L a loss, D a draw. Plain numbers are guesses out of 100."
	}
	return "Wins, draws and losses are proven. Percentages are guesses."
}

// MoveOf says where a review stands and, against the computer, whose move it was.
func MoveOf(move, moves int, mover, computer engine.Player) string {
	text := "Move " + Number(move) + " of " + Number(moves)
	switch {
	case move == 0:
		return "The start"
	case computer == engine.Nobody:
		return text
	case mover == computer:
		return text + ": " + Computer
	}
	return text + ": " + You
}

// CheckingMoves labels the review's progress bar.
func CheckingMoves(checked, moves int) string {
	return "Checking move " + Number(checked+1) + " of " + Number(moves) + "…"
}

// ReviewSummary says how many moves changed the outcome.
func ReviewSummary(rules engine.Rules, mistakes int) string {
	switch {
	case mistakes > 0 && coach.IsExact(rules):
		return Count(mistakes, "move") + " changed the outcome."
	case mistakes > 0:
		return Count(mistakes, "mistake") + " found."
	case coach.IsExact(rules):
		return "Both played perfectly!"
	}
	return "No big mistakes found."
}

// NoMistakes says what a clean review of a game with that end proves.
func NoMistakes(end engine.Position) string {
	switch {
	case coach.IsExact(end.Rules()):
		return "No move changed the outcome."
	case end.Result() != engine.Tie:
		return "No single move stands out. The game was probably lost a little at a time."
	}
	return "This board is too big to be sure, but every move looks fine."
}

// SoundMove says that a move kept the outcome.
func SoundMove(rules engine.Rules) string {
	if coach.IsExact(rules) {
		return "No mistake here."
	}
	return "This move looks fine."
}

// Changed says what a mistake cost, where that is proven.
func Changed(m coach.Mistake) string {
	if m.Before == coach.Unknown || m.After == coach.Unknown {
		return ""
	}
	return Mark(m.Player) + "'s " + m.Before.String() + " became a " + m.After.String() + "."
}

// FindBetter invites a second try, at the person's own move or the computer's.
func FindBetter(p, computer engine.Player) string {
	if p == computer {
		return "Find the computer a better move"
	}
	return "Find a better move for " + Mark(p)
}

// Kept says what a better move has saved.
func Kept(m coach.Mistake) string {
	if m.Before == coach.Win || m.Before == coach.Draw {
		return Mark(m.Player) + " keeps the " + m.Before.String() + "."
	}
	return "This move looks fine."
}

// PuzzleGoal says what is left to do. With no moves to win in, it is to stay safe.
func PuzzleGoal(p engine.Player, winIn int) string {
	if winIn <= 0 {
		return "Find " + Mark(p) + "'s only safe move"
	}
	return Mark(p) + " to play and win in " + strconv.Itoa(winIn)
}

// PuzzleTitle names a puzzle.
func PuzzleTitle(rules engine.Rules, number int) string {
	return VariantName(rules) + " puzzle " + strconv.Itoa(number)
}

// PuzzleKind is a puzzle's task in a word or three.
func PuzzleKind(p coach.Puzzle) string {
	if p.WinIn == 0 {
		return "Stay safe"
	}
	return "Win in " + strconv.Itoa(p.WinIn)
}

// PuzzleProgress counts the puzzles solved.
func PuzzleProgress(solved, all int) string { return Number(solved) + " of " + Number(all) + " solved" }
