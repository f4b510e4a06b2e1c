package link

import (
	"net/url"
	"strings"
	"unicode"
)

// split decodes a fragment into its path and its options, without what a chat
// app has left around them. It may encode any part, even "/" and "?", add its
// own options after any of "?", "&" and "#", and take in the sentence's full stop.
func split(fragment string) (path string, options []string, err error) {
	for i, encoded := range cutAtSeparators(strings.TrimPrefix(fragment, "#")) {
		decoded, err := url.PathUnescape(encoded)
		if err != nil && i == 0 {
			return "", nil, errBadEscape
		}
		for _, part := range cutAtSeparators(decoded) { // nothing, of an option that has a stray "%"
			options = append(options, strings.TrimRightFunc(strings.TrimSpace(part), isTrailing))
		}
	}
	return options[0], options[1:], nil
}

func cutAtSeparators(text string) []string {
	return strings.Split(strings.NewReplacer("?", "&", "#", "&").Replace(text), "&")
}

// isTrailing reports whether no part of a link can end in r.
func isTrailing(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// Pasted returns the fragment of a link to any copy of the game, perhaps within
// a message, or nothing if there is none.
func Pasted(text string) string {
	for _, start := range []string{"#/", "#%2F", "#%2f"} {
		if i := strings.Index(text, start); i >= 0 {
			return strings.Fields(text[i:])[0]
		}
	}
	return ""
}
