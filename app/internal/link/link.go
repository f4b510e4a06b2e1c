// Package link reads and writes the address fragments that open a page or a
// game. Everything is in the fragment, so any static host and any path will do.
package link

import (
	"net/url"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// MaxLength is the longest fragment that is read, in bytes. The longest game
// fits with every character percent-encoded.
const MaxLength = 16_000

// A Page is one of the game's screens.
type Page int

// The pages, with their fragments.
const (
	Play     Page = iota // none, or #/play/GAME?computer=o&level=best
	Judge                // #/judge
	Puzzles              // #/puzzles, or #/puzzles?variant=RULES
	Puzzle               // #/puzzles/GAME
	Analysis             // #/analysis/GAME, with the options of Play

	Pages // how many there are
)

// A Link is what a fragment asks for. The zero value is the game in progress.
type Link struct {
	Page     Page
	HasGame  bool
	Game     engine.Game
	Computer engine.Player // Nobody for two players
	Level    coach.Level
}

// Parse reads a fragment, with or without its "#".
func Parse(fragment string) (Link, error) {
	if len(fragment) > MaxLength {
		return Link{}, errTooLong
	}
	// Chat apps encode any part of a link, even its "/" and "?".
	text, err := url.PathUnescape(strings.TrimPrefix(fragment, "#"))
	if err != nil {
		return Link{}, errBadEscape
	}
	path, query, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "?")
	page, notation, _ := strings.Cut(strings.Trim(path, "/"), "/")

	switch {
	case page == "" || page == "play" && notation == "":
		return Link{}, nil
	case page == "judge" && notation == "":
		return Link{Page: Judge}, nil
	case page == "puzzles" && notation == "":
		return puzzleList(query), nil
	case page != "play" && page != "puzzles" && page != "analysis":
		return Link{}, errNoSuchPage
	}
	game, err := engine.ParseGame(notation)
	if err != nil {
		return Link{}, err
	}
	if page == "puzzles" {
		return Link{Page: Puzzle, HasGame: true, Game: game}, nil
	}
	if page == "analysis" {
		return withOpponent(Link{Page: Analysis, HasGame: true, Game: game}, query)
	}
	return withOpponent(Link{HasGame: true, Game: game}, query)
}

// puzzleList reads the list's variant, as an empty game. Without one that it
// knows, the list stays as it was.
func puzzleList(query string) Link {
	for option := range strings.SplitSeq(query, "&") {
		if name, ok := strings.CutPrefix(option, "variant="); ok {
			if rules, err := engine.ParseRules(name); err == nil {
				return Link{Page: Puzzles, HasGame: true, Game: engine.NewGame(rules, engine.X)}
			}
		}
	}
	return Link{Page: Puzzles}
}

// withOpponent reads the options of a game link. It skips any that it does not
// know, because sites that pass links on add their own.
func withOpponent(l Link, query string) (Link, error) {
	l.Level = coach.Medium
	for option := range strings.SplitSeq(query, "&") {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "computer":
			l.Computer = ParseMark(value)
			if l.Computer == engine.Nobody {
				return Link{}, errBadComputer
			}
		case "level":
			var err error
			if l.Level, err = coach.ParseLevel(value); err != nil {
				return Link{}, errBadLevel
			}
		}
	}
	return l, nil
}

// ParseMark reads "x" or "o". Anything else is Nobody.
func ParseMark(text string) engine.Player {
	for _, player := range [...]engine.Player{engine.X, engine.O} {
		if text == player.String() {
			return player
		}
	}
	return engine.Nobody
}

// String writes the fragment, with its "#".
func (l Link) String() string {
	switch {
	case l.Page == Judge:
		return "#/judge"
	case l.Page == Puzzles && l.HasGame:
		return "#/puzzles?variant=" + l.Game.Rules().String()
	case l.Page == Puzzles:
		return "#/puzzles"
	case l.Page == Puzzle:
		return ToPuzzle(coach.Puzzle{Game: l.Game.String()})
	case !l.HasGame:
		return "#/"
	}
	path := "#/play/" + l.Game.String()
	if l.Page == Analysis {
		path = "#/analysis/" + l.Game.String()
	}
	if l.Computer == engine.Nobody {
		return path
	}
	return path + "?computer=" + l.Computer.String() + "&level=" + l.Level.String()
}

// ToPuzzle writes the fragment that opens a puzzle.
func ToPuzzle(p coach.Puzzle) string { return "#/puzzles/" + p.Game }
