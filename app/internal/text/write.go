package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// String returns the message in the language in use.
func (m Msg) String() string { return current.Say(m) }

// Say returns the message in this language, or in English if its catalogue lacks
// it. An unknown ID is written as ⟦id⟧, and a blank without a usable value as ⟦blank⟧.
func (l *Language) Say(m Msg) string {
	pattern, literal := l.pattern(m)
	if literal {
		return pattern
	}
	var buffer [256]byte // on the stack, and enough for nearly every message
	return string(l.fill(buffer[:0], pattern, m))
}

// pattern finds the message's entry. It is literal if there is nothing to fill in.
func (l *Language) pattern(m Msg) (pattern string, literal bool) {
	switch m.ID {
	case "":
		return "", true
	case verbatim:
		label, _ := m.Arg("text").(string)
		return label, true
	}
	if pattern = l.entry(m); pattern == "" {
		pattern = English.entry(m)
	}
	if pattern == "" {
		return "⟦" + m.ID + "⟧", true
	}
	return pattern, !strings.Contains(pattern, "{")
}

// entry returns the catalogue's line for the message, or "".
func (l *Language) entry(m Msg) string {
	if pattern, found := l.Catalogue[m.ID]; found {
		return pattern
	}
	n, counted := m.Arg("n").(int)
	if !counted {
		return ""
	}
	if pattern, found := l.Catalogue[m.ID+"["+l.Plural(n)+"]"]; found {
		return pattern
	}
	return l.Catalogue[m.ID+"[other]"] // Spanish, for one, has a rare form for millions.
}

// isolate appends a name or a label so that its direction cannot reorder the
// sentence around it, nor the sentence it.
func (l *Language) isolate(out []byte, value string) []byte {
	if value == "" || !l.IsRightToLeft() && !strings.ContainsFunc(value, isRightToLeft) {
		return append(out, value...)
	}
	return append(append(append(out, "\u2068"...), value...), "\u2069"...)
}

// isRightToLeft covers the blocks from Hebrew to Arabic, and their presentation forms.
func isRightToLeft(r rune) bool { return 0x0590 <= r && r <= 0x08ff || 0xfb1d <= r && r <= 0xfefc }

// fill appends the pattern, with the message's values in its blanks.
func (l *Language) fill(out []byte, pattern string, m Msg) []byte {
	for pattern != "" {
		var before, blank string
		before, blank, pattern = nextBlank(pattern)
		out = append(out, before...)
		if blank == "" {
			continue
		}
		name, capital := strings.CutPrefix(blank, "^")
		start := len(out)
		switch value := m.Arg(name).(type) {
		case string:
			out = l.isolate(out, value)
		case int:
			out = append(out, l.Number(value)...)
		case Date:
			out = append(out, l.Date(value)...)
		case Msg:
			if inner, _ := l.pattern(value); value.ID == verbatim {
				out = l.isolate(out, inner)
			} else {
				out = l.fill(out, inner, value)
			}
		default:
			out = append(out, "⟦"+name+"⟧"...)
		}
		if capital && len(out) > start {
			first, size := utf8.DecodeRune(out[start:])
			out = append(out[:start], string(unicode.ToTitle(first))+string(out[start+size:])...)
		}
	}
	return out
}

// nextBlank splits a pattern around its first {blank}, if it has one.
func nextBlank(pattern string) (before, blank, after string) {
	before, rest, _ := strings.Cut(pattern, "{")
	blank, after, _ = strings.Cut(rest, "}")
	return before, blank, after
}
