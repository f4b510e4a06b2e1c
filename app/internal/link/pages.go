package link

import (
	"strings"

	"tictactoe/engine"
)

// Names that a Puzzle's link may have.
const (
	Today       = "today"    // in place of a game
	OwnMistakes = "mistakes" // in place of a theme
)

var paths = [Pages]string{
	Learn: "learn", Lesson: "learn", Progress: "progress", Friends: "friend", Friend: "friend",
	Puzzles: "puzzles", Puzzle: "puzzles", Worksheet: "puzzles/print", Mistakes: "puzzles/" + OwnMistakes,
}

// parsePage reads the links that hold no game.
// A variant that it does not know is taken as none.
func parsePage(page, name string, options []string) (Link, bool) {
	rules, err := engine.ParseRules(option(options, "variant"))
	switch page + "/" + name {
	case "learn/":
		return Link{Page: Learn, Rules: rules}, true
	case "friend/":
		return Link{Page: Friends, Rules: rules}, true
	case "progress/":
		return Link{Page: Progress, Rules: rules}, true
	case "puzzles/":
		return Link{Page: Puzzles, Rules: rules, Name: option(options, "theme")}, true
	case "puzzles/print":
		return Link{Page: Worksheet, Rules: rules, Name: option(options, "theme")}, true
	case "puzzles/" + Today:
		return Link{Page: Puzzle, Name: Today, Rules: rules, HasRules: err == nil}, true
	case "puzzles/" + OwnMistakes:
		return Link{Page: Mistakes}, true
	}
	if page == "friend" {
		return Link{Page: Friend, Name: name}, IsIdentity(name)
	}
	return Link{Page: Lesson, Name: name}, page == "learn" && isName(name)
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
	path, separator := "#/"+paths[l.Page], "?"
	switch {
	case l.HasGame:
		path += "/" + l.Game.String()
	case l.HasRules:
		return path + "/" + Today + "?variant=" + l.Rules.String()
	case l.Page == Lesson || l.Page == Puzzle || l.Page == Friend:
		return path + "/" + l.Name
	}
	if l.Rules != (engine.Rules{}) {
		path, separator = path+"?variant="+l.Rules.String(), "&"
	}
	if l.Name != "" {
		path += separator + "theme=" + l.Name
	}
	return path
}
