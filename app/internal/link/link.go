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
	Practice   bool   // the game is not to count
	Review     bool   // the analysis is to open on the decisive mistake
	Variations string // of the game to analyse, with spaces between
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
	path = strings.Trim(strings.ToLower(path), "/")
	if l, ok := parsePage(path, options); ok {
		return l, nil
	}
	folder, notation, _ := strings.Cut(path, "/")
	page, hasGame := gamePages[folder]
	if !hasGame {
		return Link{}, errNoSuchPage
	}
	game, err := engine.ParseGame(notation)
	if err != nil {
		return Link{}, err
	}
	l := Link{Page: page, HasGame: true, Game: game}
	if page == Puzzle {
		l.Name = option(options, "theme")
		return l, nil
	}
	return withOptions(l, options)
}

// gamePages are those whose path goes on with a game.
var gamePages = map[string]Page{"play": Play, "embed": Play, "puzzles": Puzzle, "analysis": Analysis}

// ParseMark reads "x" or "o". Anything else is Nobody.
func ParseMark(text string) engine.Player {
	switch text {
	case "x":
		return engine.X
	case "o":
		return engine.O
	}
	return engine.Nobody
}

// String writes the fragment, with its "#".
func (l Link) String() string {
	switch {
	case paths[l.Page] != "" && l.You == engine.Nobody:
		return l.pageString()
	case l.Page == Replay:
		return "#/history/" + l.Stored
	case l.History:
		return "#/history"
	case !l.HasGame:
		return "#/"
	case l.Page == Analysis:
		return "#/analysis/" + l.Game.String() + l.query()
	}
	return "#/play/" + l.Game.String() + l.query()
}

// ToEmbed writes the fragment of a game's board alone.
func (l Link) ToEmbed() string { return "#/embed/" + l.Game.String() + l.query() }

// ToPuzzle writes the fragment that opens a puzzle.
func ToPuzzle(p coach.Puzzle) string { return "#/puzzles/" + p.Game }

// ToReplay leads to a game of the history.
func ToReplay(id string) Link { return Link{Page: Replay, Stored: id} }

// ToFriend leads to a friend's board.
func ToFriend(identity string) Link { return Link{Page: Friend, Name: identity} }

// Names that a Puzzle's link may have.
const (
	Today       = "today"    // in place of a game
	OwnMistakes = "mistakes" // in place of a theme
)

var paths = [Pages]string{
	Judge: "judge", Learn: "learn", Lesson: "learn", Progress: "progress", Friends: "friend", Friend: "friend",
	Puzzles: "puzzles", Puzzle: "puzzles", Worksheet: "puzzles/print", Mistakes: "puzzles/" + OwnMistakes,
}

// parsePage reads the links that hold no game.
// A variant that it does not know is taken as none.
func parsePage(path string, options []string) (Link, bool) {
	rules, err := engine.ParseRules(option(options, "variant"))
	theme := option(options, "theme")
	fixed := map[string]Link{
		"":                 {},
		"play":             {},
		"judge":            {Page: Judge},
		"history":          {History: true},
		"learn":            {Page: Learn, Rules: rules},
		"friend":           {Page: Friends, Rules: rules},
		"progress":         {Page: Progress, Rules: rules},
		"puzzles":          {Page: Puzzles, Rules: rules, Name: theme},
		"puzzles/print":    {Page: Worksheet, Rules: rules, Name: theme},
		"puzzles/today":    {Page: Puzzle, Name: Today, Rules: rules, HasRules: err == nil},
		"puzzles/mistakes": {Page: Mistakes},
	}
	if l, ok := fixed[path]; ok {
		return l, true
	}
	folder, name, _ := strings.Cut(path, "/")
	switch folder {
	case "friend":
		return ToFriend(name), IsIdentity(name)
	case "history":
		return ToReplay(name), isName(name)
	}
	return Link{Page: Lesson, Name: name}, folder == "learn" && isName(name)
}

// option returns an option's value, if it is a name.
func option(options []string, name string) string {
	for _, option := range options {
		if value, ok := strings.CutPrefix(strings.ToLower(option), name+"="); ok && isName(value) {
			return value
		}
	}
	return ""
}

func isName(text string) bool {
	return text != "" && text[len(text)-1] != '-' && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// pageString writes what parsePage reads, and the link of a puzzle.
func (l Link) pageString() string {
	path := "#/" + paths[l.Page]
	switch {
	case l.HasGame:
		path += "/" + l.Game.String()
	case l.HasRules:
		return path + "/" + Today + "?variant=" + l.Rules.String()
	case l.Page == Lesson || l.Page == Puzzle || l.Page == Friend:
		return path + "/" + l.Name
	}
	if l.Rules != (engine.Rules{}) {
		path += "&variant=" + l.Rules.String()
	}
	if l.Name != "" {
		path += "&theme=" + l.Name
	}
	return strings.Replace(path, "&", "?", 1)
}
