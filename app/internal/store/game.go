package store

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// A Game is one game of the history, or one on a tab's board.
type Game struct {
	Identity string      // the same on every device, and in each branch of the game
	ID       string      // of its branch, in a game that comes from the history
	Moves    engine.Game // on a tab's board, with any that can be redone
	Players
	Mine    engine.Player // this device's mark, in a game with a friend
	Friend  string        // that friend's identity. They keep the score, so the game has no [Result]
	Scoring Scoring
	// Given says that a link gave some of the moves, so the result tells nothing of the player's strength.
	Given bool
	// Helped says that a hint or Undo was used.
	Helped bool
	dates
}

// Scoring says whether a game's ending counts, and if not, why.
type Scoring string

// The ways of scoring.
const (
	Counts    Scoring = ""
	Replayed  Scoring = "replayed"  // it was played on after Undo, from a game that had ended
	Practice  Scoring = "practice"  // it began from a position
	Uncounted Scoring = "uncounted" // it came that way, by link or from format 1
	Carried   Scoring = "carried"   // it ended in format 1, which had its own count
)

// Whole returns the game with every undone move played again.
func (g Game) Whole() engine.Game { return g.Moves.Seek(g.Moves.Len()) }

// Ended reports whether the game has reached its end, even if that was undone.
func (g Game) Ended() bool { return g.Whole().Position().Result() != engine.Playing }

// Link leads to the game's position, on that page. A game that is shared keeps
// its level, but one played on from the analysis board is still "Match me".
func (g Game) Link(page link.Page) link.Link {
	matches := g.Matched && page == link.Analysis
	target := link.Link{Page: page, HasGame: true, Game: g.Moves, Computer: g.Computer, Level: g.Level, Match: matches}
	target.Identity = g.Identity
	return target
}

// Review leads to the game's analysis, at its decisive mistake.
func (g Game) Review() link.Link {
	review := g.Link(link.Analysis)
	review.Review = true
	return review
}

// A branch is a Game before its moves have been replayed.
type branch struct {
	Game
	notation string // of the whole game
	undone   int
}

func branchOf(g Game) branch {
	return branch{g, g.Whole().String(), g.Moves.Len() - g.Moves.Position().Plies()}
}

// String writes the game as a record, with how many of its moves are undone.
func (g Game) String() string { return branchOf(g).String() }

func (b branch) String() string {
	var w writer
	w.text("identity", b.Identity)
	w.text("moves", b.notation)
	w.number("undone", b.undone)
	b.encode(&w)
	w.text("mine", b.Mine.String())
	w.text("friend", b.Friend)
	w.text("scoring", string(b.Scoring))
	w.flag("given", b.Given)
	w.flag("helped", b.Helped)
	return w.end(b.dates)
}

// parseGame reads a record. In format 2 its identity could be left to its key.
func parseGame(key, text string) (b branch, ok bool) {
	f := readFields(text)
	b.Identity, b.notation, b.undone = cmp.Or(f.text("identity"), key), f.text("moves"), f.number("undone")
	b.Players, b.Mine, b.Friend = decodePlayers(&f), f.mark("mine"), f.text("friend")
	b.Scoring, b.Given, b.Helped = Scoring(f.text("scoring")), f.flag("given"), f.flag("helped")
	f.check(slices.Contains([]Scoring{Counts, Replayed, Practice, Uncounted, Carried}, b.Scoring))
	for name := range strings.FieldsSeq("before after pending revision started") {
		f.text(name) // format 2 kept a tab's Undo here
	}
	b.dates, ok = f.end()
	return b, ok
}

// replay works the moves out.
func (b branch) replay() (Game, bool) {
	moves, err := engine.ParseGame(b.notation)
	b.Moves = moves.Seek(moves.Len() - b.undone)
	return b.Game, err == nil && b.undone <= moves.Len()
}

// ParseGame reads what [Game.String] wrote.
func ParseGame(text string) (Game, bool) {
	b, ok := parseGame("", text)
	game, isLegal := b.replay()
	return game, ok && isLegal
}
