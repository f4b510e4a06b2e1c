package link

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"tictactoe/app/internal/name"
	"tictactoe/engine"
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

// read takes one option, if it is one of these and makes sense. Their names are
// ones that no tracking parameter has.
func (s *Shared) read(option, value string) {
	switch lower := strings.ToLower(value); option {
	case "xname":
		s.Names[0] = unescapeName(value)
	case "oname":
		s.Names[1] = unescapeName(value)
	case "you":
		s.You = ParseMark(lower)
	case "results":
		s.Results = lower
	case "secret":
		s.Secret = lower
	case "counts":
		s.Uncounted = lower == "no"
	case "game":
		if IsIdentity(lower) {
			s.Identity = lower
		}
	}
}

// options writes the seat first, so that a link that is cut short is known, and the identity last,
// where what a chat app adds cannot be taken
// for the end of a name.
func (s Shared) options() (options []string) {
	add := func(option, value string) {
		if value != "" {
			options = append(options, option+"="+value)
		}
	}
	add("you", s.You.String())
	add("xname", escapeName(s.Names[0]))
	add("oname", escapeName(s.Names[1]))
	add("results", s.Results)
	add("secret", s.Secret)
	if s.Uncounted {
		add("counts", "no")
	}
	if IsIdentity(s.Identity) {
		add("game", s.Identity)
	}
	return options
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
