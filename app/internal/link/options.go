package link

import (
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// match is the level that stands for "Match me".
const match = "match"

// withOptions reads the options of a game link. It skips any that it does not
// know, because sites that pass links on add their own.
func withOptions(l Link, options []string) (Link, error) {
	l.Level = coach.Medium
	for _, option := range options {
		switch name, value, _ := strings.Cut(option, "="); strings.ToLower(name) {
		case "computer":
			if l.Computer = ParseMark(strings.ToLower(value)); l.Computer == engine.Nobody {
				return Link{}, errBadComputer
			}
		case "level":
			if l.Match = strings.EqualFold(value, match); l.Match {
				continue
			}
			var err error
			if l.Level, err = coach.ParseLevel(value); err != nil {
				return Link{}, errBadLevel
			}
		default:
			l.read(strings.ToLower(name), value)
		}
	}
	if l.Page == Play && l.You != engine.Nobody && l.Computer == engine.Nobody {
		if l.Page = Friends; !l.IsSeat() {
			return Link{}, errCutShort
		}
	}
	return l, nil
}

// query writes the options of a game link, with their "?".
func (l Link) query() string {
	options := l.options()
	if level := l.Level.String(); l.Computer != engine.Nobody {
		if l.Match {
			level = match
		}
		options = append([]string{"computer=" + l.Computer.String(), "level=" + level}, options...)
	}
	if len(options) == 0 {
		return ""
	}
	return "?" + strings.Join(options, "&")
}
