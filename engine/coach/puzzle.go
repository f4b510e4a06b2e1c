package coach

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"tictactoe/engine"
)

// puzzleText has a line "DAY WININ THEME ANSWERS GAME" for each puzzle. DAY is
// its turn as the daily puzzle, or "-". internal/genpuzzles adds lines.
//
//go:embed puzzles.txt
var puzzleText string

// A Puzzle is a position with a task for the player to move.
type Puzzle struct {
	// Game is the position in the notation of [engine.ParseGame]. It is also
	// the puzzle's lasting name, in links and saves.
	Game string
	// WinIn is the number of the player's own moves in which to win, or [AnyWin],
	// or 0 if the task is to defend.
	//
	// On a solved board, a defence is a move that does not lose. On the others it
	// is a move after which the opponent cannot force a win within [DangerMoves]
	// moves. A listed puzzle has one defence, and in Ultimate that one is also
	// proven never to lose.
	WinIn int
}

const (
	// AnyWin is the WinIn of a puzzle whose win is too long to count. The task
	// is one move: any that a search proves to win.
	AnyWin = -1
	// DangerMoves is how many of the opponent's moves a defence must withstand
	// on a board too large to solve.
	DangerMoves = 3
)

// A Theme names the idea that solves a puzzle, such as "fork" or "sacrifice".
// engine/README.md defines them.
type Theme string

// A listing is one line of puzzleText.
type listing struct {
	Puzzle
	theme        Theme
	day, answers string
}

var listings = sync.OnceValue(func() (all []listing) {
	for line := range strings.Lines(puzzleText) {
		fields := strings.Fields(line)
		winIn, _ := strconv.Atoi(fields[1]) // the tests prove every line
		all = append(all, listing{Puzzle{fields[4], winIn}, Theme(fields[2]), fields[0], fields[3]})
	}
	return all
})

// Puzzles returns the variant's puzzles, from easy to hard. Classic, Misere,
// Vanishing, Ultimate and FiveInARow have some.
func Puzzles(rules engine.Rules) []Puzzle {
	var puzzles []Puzzle
	name := rules.String()
	for _, l := range listings() {
		if head, _, _ := strings.Cut(l.Game, ":"); head == name {
			puzzles = append(puzzles, l.Puzzle)
		}
	}
	return puzzles
}

// Start returns the puzzle's position: a new classic game, if Game cannot be read.
func (p Puzzle) Start() engine.Game {
	game, _ := engine.ParseGame(p.Game)
	return game
}

// Theme returns the theme of one of the [Puzzles], and "" for any other.
func (p Puzzle) Theme() Theme { return listingOf()[p].theme }

// Answers returns every correct first move of one of the [Puzzles], and nil for any other.
func (p Puzzle) Answers() (cells []int) {
	for field := range strings.SplitSeq(listingOf()[p].answers, ",") {
		if cell, err := strconv.Atoi(field); err == nil {
			cells = append(cells, cell)
		}
	}
	return cells
}

var listingOf = sync.OnceValue(func() map[Puzzle]listing {
	index := map[Puzzle]listing{}
	for _, l := range listings() {
		index[l.Puzzle] = l
	}
	return index
})

// DailyPuzzle returns the puzzle for the date that t has in its own time zone.
// The same one comes round every 53 weeks.
func DailyPuzzle(t time.Time) Puzzle {
	all, day := listings(), strconv.Itoa(dayOf(t, 53*7))
	return all[slices.IndexFunc(all, func(l listing) bool { return l.day == day })].Puzzle
}

// DailyPuzzleOf is [DailyPuzzle] among one variant's, if it has any.
func DailyPuzzleOf(rules engine.Rules, t time.Time) Puzzle {
	const stride = 101 // a prime, which mixes easy and hard ones and reaches them all
	if list := Puzzles(rules); list != nil {
		return list[dayOf(t, len(list))*stride%len(list)]
	}
	return DailyPuzzle(t)
}

// dayOf counts the days to t's date, round a cycle.
func dayOf(t time.Time, cycle int) int {
	year, month, date := t.Date()
	days := int(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return (days%cycle + cycle) % cycle
}
