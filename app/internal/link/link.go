// Package link reads and writes the address fragments that open a page or a
// game. Everything is in the fragment, so any static host and any path will do.
package link

import (
	"strings"

	"tictactoe/app/internal/scene"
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
	Play      Page = iota // none, or #/play/GAME?computer=o&level=best
	Judge                 // #/judge
	Puzzles               // #/puzzles?variant=RULES&theme=NAME
	Puzzle                // #/puzzles/GAME?theme=NAME, or #/puzzles/today
	Analysis              // #/analysis/GAME, with the options of Play
	Replay                // #/history/ID
	Learn                 // #/learn?variant=RULES
	Lesson                // #/learn/NAME
	Progress              // #/progress?variant=RULES
	Mistakes              // #/puzzles/mistakes
	Worksheet             // #/puzzles/print, with the options of Puzzles
	Friends               // #/friend?variant=RULES, or #/play/GAME?you=o&game=ID
	Friend                // #/friend/ID

	Pages // how many there are
)

// Receiver names the page's activity, for the actions that are its own.
func (p Page) Receiver() scene.Receiver { return scene.Receiver(p) }

// A Link is what a fragment asks for. The zero value is the game in progress.
type Link struct {
	Page     Page
	HasGame  bool
	Game     engine.Game
	Computer engine.Player // Nobody for two players
	Level    coach.Level
	Match    bool         // "Match me" is to choose the level
	Stored   string       // the ID of a game in the history: to look at, or to play on
	Rules    engine.Rules // the variant that a page without a game is about
	HasRules bool         // the day's puzzle is of that variant, even if that is Classic
	Name     string       // of a lesson or a theme, or a friend's identity
	History  bool         // the game is to have Games and scores in front of it
	Shared

	// No fragment says these: one activity asks them of another.
	Practice bool // the game is not to count
	Review   bool // the analysis is to open on the decisive mistake
}

// Parse reads a fragment, with or without its "#".
func Parse(fragment string) (Link, error) {
	if len(fragment) > MaxLength {
		return Link{}, errTooLong
	}
	path, options, err := split(fragment)
	if err != nil {
		return Link{}, err
	}
	page, notation, _ := strings.Cut(strings.Trim(strings.ToLower(path), "/"), "/")

	if l, ok := parsePage(page, notation, options); ok {
		return l, nil
	}
	switch {
	case page == "" || page == "play" && notation == "":
		return Link{}, nil
	case page == "judge" && notation == "":
		return Link{Page: Judge}, nil
	case page == "history" && notation == "":
		return Link{History: true}, nil
	case page == "history" && isName(notation):
		return Link{Page: Replay, Stored: notation}, nil
	case page != "play" && page != "puzzles" && page != "analysis":
		return Link{}, errNoSuchPage
	}
	game, err := engine.ParseGame(notation)
	if err != nil {
		return Link{}, err
	}
	if page == "puzzles" {
		return Link{Page: Puzzle, HasGame: true, Game: game, Name: option(options, "theme")}, nil
	}
	if page == "analysis" {
		return withOptions(Link{Page: Analysis, HasGame: true, Game: game}, options)
	}
	return withOptions(Link{HasGame: true, Game: game}, options)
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
	case paths[l.Page] != "" && l.You == engine.Nobody:
		return l.pageString()
	case l.Page == Replay:
		return "#/history/" + l.Stored
	case l.History:
		return "#/history"
	case !l.HasGame:
		return "#/"
	}
	path := "#/play/" + l.Game.String()
	if l.Page == Analysis {
		path = "#/analysis/" + l.Game.String()
	}
	return path + l.query()
}

// ToPuzzle writes the fragment that opens a puzzle.
func ToPuzzle(p coach.Puzzle) string { return "#/puzzles/" + p.Game }
