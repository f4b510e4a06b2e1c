package store

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/name"
	"tictactoe/engine"
	"tictactoe/engine/coach"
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
func (g Game) Ended() bool { return g.Whole().IsOver() }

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

// Undone counts the moves that can be redone.
func (g Game) Undone() int { return g.Moves.Len() - g.Moves.Plies() }

func branchOf(g Game) branch { return branch{g, g.Whole().String(), g.Undone()} }

// String writes the game as a record, with how many of its moves are undone.
func (g Game) String() string { return branchOf(g).String() }

func (b branch) String() string { return write(b.fields) }

func (b *branch) fields(c *codec) {
	c.text("identity", &b.Identity)
	c.text("moves", &b.notation)
	c.number("undone", &b.undone)
	b.Players.fields(c)
	c.mark("mine", &b.Mine)
	c.text("friend", &b.Friend)
	c.text("scoring", (*string)(&b.Scoring))
	c.check(slices.Contains([]Scoring{Counts, Replayed, Practice, Uncounted, Carried}, b.Scoring))
	c.flag("given", &b.Given)
	c.flag("helped", &b.Helped)
	for name := range strings.FieldsSeq("before after pending revision started") {
		c.field(name, "") // format 2 kept a tab's Undo here
	}
	c.end(&b.dates)
}

// parseGame reads a record. In format 2 its identity could be left to its key.
func parseGame(key, text string) (b branch, ok bool) {
	ok = read(text, b.fields)
	b.Identity = cmp.Or(b.Identity, key)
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

// Players says who played a game: two people, or one and the computer.
type Players struct {
	Names    [2]string     // of X and O, between two people; empty for the default
	Computer engine.Player // Nobody for two people
	Level    coach.Level   // at which the computer played
	Matched  bool          // "Match me" chose the Level
}

// Name returns what the person with that mark was called: "" for the default.
func (p Players) Name(mark engine.Player) string { return p.Names[mark-engine.X] }

// Home returns the mark whose wins a [Tally] counts: the person's against the
// computer. Between two people it is that of the name that sorts first, so that
// they keep one score when they swap marks, and X unless both have names.
func (p Players) Home() engine.Player {
	if p.Computer != engine.Nobody {
		return p.Computer.Other()
	}
	if p.Names[1] != "" && p.Names[1] < p.Names[0] {
		return engine.O
	}
	return engine.X
}

// tidy drops what does not apply, so that equal Players compare equal.
func (p Players) tidy() Players {
	if p.Computer == engine.Nobody {
		return Players{Names: [2]string{name.Clean(p.Names[0]), name.Clean(p.Names[1])}}
	}
	return Players{Computer: p.Computer, Level: p.Level, Matched: p.Matched}
}

func (p *Players) fields(c *codec) {
	*p = p.tidy()
	c.text("x", &p.Names[0])
	c.text("o", &p.Names[1])
	c.mark("computer", &p.Computer)
	if p.Computer != engine.Nobody {
		var err error
		p.Level, err = coach.ParseLevel(c.field("level", p.Level.String()))
		c.check(err == nil)
		c.flag("matched", &p.Matched)
	}
	*p = p.tidy()
}
