package link

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"tictactoe/app/internal/name"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Shared is what a game's link says besides the moves.
type Shared struct {
	Identity  string    // of the two friends, or on the analysis board of the game
	Names     [2]string // of X and O; empty for the default
	Uncounted bool      // the game is only shown

	// Between friends.
	You     engine.Player // the receiver's mark
	Results string        // of their earlier games, a letter each: x, o, or t for a tie
	Secret  string        // if they play live: the relay's topic and then the key, in hexadecimal
}

// SecretLength is that of a [Shared.Secret]. Each half has 128 bits.
const SecretLength = 64

// IsSeat reports whether it has all that a game between friends needs.
func (s Shared) IsSeat() bool {
	isSecret := len(s.Secret) == SecretLength && strings.Trim(s.Secret, "0123456789abcdef") == ""
	return s.You != engine.Nobody && IsIdentity(s.Identity) && strings.Trim(s.Results, "xot") == "" && (isSecret || s.Secret == "")
}

// maxIdentity is the longest identity, in characters.
const maxIdentity = 24

// query writes the options of a game link, with their "?". The seat comes before the
// names, so that a link that is cut short is known. The identity comes last, where
// what a chat app adds cannot be taken for the end of a name.
func (l Link) query() (query string) {
	add := func(option, value string) {
		if value != "" {
			query += "&" + option + "=" + value
		}
	}
	level := l.Level.String()
	if l.Match {
		level = match
	}
	if l.Computer != engine.Nobody {
		add("computer", l.Computer.String())
		add("level", level)
	}
	add("you", l.You.String())
	add("xname", escapeName(l.Names[0]))
	add("oname", escapeName(l.Names[1]))
	add("results", l.Results)
	add("secret", l.Secret)
	if l.Uncounted {
		add("counts", "no")
	}
	if IsIdentity(l.Identity) {
		add("game", l.Identity)
	}
	return strings.Replace(query, "&", "?", 1)
}

// IsIdentity reports whether a link can carry the text as a game's identity.
func IsIdentity(text string) bool {
	return text != "" && len(text) <= maxIdentity && strings.Trim(text, "0123456789abcdefghijklmnopqrstuvwxyz") == ""
}

// escapeName is percent-encoding of all but letters and digits, with "~" for
// "%". It stays whole however often a chat app encodes or decodes the link.
func escapeName(text string) string {
	return strings.NewReplacer("%", "~", "+", "~20", "-", "~2D", ".", "~2E", "_", "~5F", "~", "~7E").Replace(url.QueryEscape(text))
}

// unescapeName also takes a name that was typed into a link as it is.
func unescapeName(text string) string {
	if plain, err := url.PathUnescape(strings.ReplaceAll(text, "~", "%")); err == nil && utf8.ValidString(plain) {
		text = plain
	}
	return name.Clean(text)
}

// match is the level that stands for "Match me".
const match = "match"

// withOptions reads the options of a game link. It skips any that it does not
// know, because sites that pass links on add their own. The names of ours are ones
// that no tracking parameter has.
func withOptions(l Link, options []string) (_ Link, err error) {
	l.Level = coach.Medium
	for _, option := range options {
		key, value, _ := strings.Cut(option, "=")
		lower := strings.ToLower(value)
		switch strings.ToLower(key) {
		case "computer":
			if l.Computer = ParseMark(lower); l.Computer == engine.Nobody {
				return Link{}, errBadComputer
			}
		case "level":
			if l.Match = lower == match; l.Match {
				continue
			}
			if l.Level, err = coach.ParseLevel(value); err != nil {
				return Link{}, errBadLevel
			}
		case "xname":
			l.Names[0] = unescapeName(value)
		case "oname":
			l.Names[1] = unescapeName(value)
		case "you":
			l.You = ParseMark(lower)
		case "results":
			l.Results = lower
		case "secret":
			l.Secret = lower
		case "counts":
			l.Uncounted = lower == "no"
		case "game":
			if IsIdentity(lower) {
				l.Identity = lower
			}
		}
	}
	if l.Page == Play && l.You != engine.Nobody && l.Computer == engine.Nobody {
		if !l.IsSeat() {
			return Link{}, errCutShort
		}
		l.Page = Friends
	}
	return l, nil
}
