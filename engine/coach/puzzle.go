package coach

import (
	_ "embed"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// puzzleText has a line "WININ GAME" for each puzzle. The command in
// internal/genpuzzles finds them.
//
//go:embed puzzles.txt
var puzzleText string

// A Puzzle is a position with a task for the player to move.
type Puzzle struct {
	// Game is the position in the notation of [engine.ParseGame]. It is also
	// the puzzle's lasting name, in links and saves.
	Game string
	// WinIn is the number of the player's own moves in which to win, or 0 if the
	// task is to find the only safe move.
	//
	// Every other move is then proven to lose, and the safe move is proven not
	// to. Five in a row is too large for that: there it is proven that the safe
	// move does not lose within four of the opponent's moves.
	WinIn int
}

// Puzzles returns the variant's puzzles, from easy to hard. Classic, Misere,
// Vanishing, Ultimate and FiveInARow have some.
func Puzzles(rules engine.Rules) []Puzzle {
	var puzzles []Puzzle
	prefix := rules.String() + ":"
	for line := range strings.Lines(puzzleText) {
		number, game, _ := strings.Cut(strings.TrimSpace(line), " ")
		if winIn, err := strconv.Atoi(number); err == nil && strings.HasPrefix(game+":", prefix) {
			puzzles = append(puzzles, Puzzle{Game: game, WinIn: winIn})
		}
	}
	return puzzles
}
