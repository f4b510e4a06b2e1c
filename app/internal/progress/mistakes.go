package progress

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A State says how far a mistake has got as a puzzle.
type State string

// The states.
const (
	unchecked State = "new"
	unproven  State = "none" // there is no task that the move is proven to fail
	Untried   State = "open"
	Missed    State = "missed"
	Mended    State = "solved"
)

// A Mistake is one of the player's own, found in a review. The key of its note is
// the game before the move, and the value a state and a number.
type Mistake struct {
	State  State
	game   string // before the move
	number int    // the cell played while it is unchecked, and from then on the puzzle's WinIn
	time   int64
}

func mistakeOf(note store.Note) Mistake {
	state, digits, _ := strings.Cut(note.Value, " ")
	number, _ := strconv.Atoi(digits)
	return Mistake{State(state), note.Key, number, note.Time}
}

// MistakeAt returns the one that was made after that game. It has no State if none was.
func MistakeAt(save store.Save, game string) Mistake {
	note, _ := save.Note(store.Mistake, game)
	return mistakeOf(note)
}

// Become stores the mistake in another state.
func (m Mistake) Become(state State, env *activity.Env) {
	value := string(state) + " " + strconv.Itoa(m.number)
	env.Save = env.Save.Keep(store.Mistake, m.game, value, env.Now)
}

// Puzzle returns the mistake as a puzzle.
func (m Mistake) Puzzle() coach.Puzzle { return coach.Puzzle{Game: m.game, WinIn: m.number} }

// IsDue holds for a puzzle not yet tried, and for one missed on an earlier day.
func (m Mistake) IsDue(now int64) bool {
	year, month, day := time.UnixMilli(m.time).Date()
	nextDay := time.Date(year, month, day+1, 0, 0, 0, 0, time.Local)
	return m.State == Untried || m.State == Missed && now >= nextDay.UnixMilli()
}

// Remember keeps a person's reviewed mistake, to become a puzzle.
func Remember(env *activity.Env, before engine.Game, cell int) {
	if MistakeAt(env.Save, before.String()).State == "" {
		Mistake{game: before.String(), number: cell}.Become(unchecked, env)
	}
}

// Mistakes yields those in any of the states, newest first. It passes over a
// game that it cannot read, such as one of a later release's variant.
func Mistakes(save store.Save, states ...State) iter.Seq[Mistake] {
	return func(yield func(Mistake) bool) {
		for _, note := range slices.Backward(save.Notes(store.Mistake)) {
			m := mistakeOf(note)
			if slices.Contains(states, m.State) && isGame(m.game) && !yield(m) {
				return
			}
		}
	}
}

func isGame(notation string) bool {
	game, err := engine.ParseGame(notation)
	return err == nil && game.String() == notation
}

// Due lists the player's mistakes that are ready to be tried.
func Due(w activity.World) (puzzles []coach.Puzzle) {
	for m := range Mistakes(w.Save, Untried, Missed) {
		if m.IsDue(w.Now) {
			puzzles = append(puzzles, m.Puzzle())
		}
	}
	return puzzles
}

// A Checker has the computer make puzzles of remembered mistakes, one by one.
// A page that counts them embeds it.
type Checker struct{}

// Question asks about the newest mistake that is unchecked.
func (Checker) Question(w activity.World) worker.Question {
	for m := range Mistakes(w.Save, unchecked) {
		return worker.Question{Task: worker.Missed, Game: m.game, Cell: m.number, Time: worker.PuzzleTime}
	}
	return worker.Question{}
}

// Check takes the answer, if the action is one.
func (Checker) Check(a scene.Action, env *activity.Env) {
	answer, ok := a.(activity.Answer)
	if !ok {
		return
	}
	for m := range Mistakes(env.Save, unchecked) {
		state := unproven
		m.number = 0
		if puzzle := answer.Response.Puzzle; puzzle != nil {
			state, m.number = Untried, puzzle.WinIn
		}
		m.Become(state, env)
		return
	}
}
