// Package name makes what was typed, linked or restored safe to show as a
// player's name in the middle of a sentence.
package name

import (
	"strings"
	"unicode"
)

// MaxLength is the longest name, in characters as a reader counts them: a letter
// with its accents is one, and so is a flag or a family of emoji.
const MaxLength = 16

// MaxTyped is the limit for a text field. A browser counts an emoji as two or
// more, so it is past any name, and the cut is left to [Clean].
const MaxTyped = 4 * maxRunes

const (
	maxRunes = 64 // in a name
	maxParts = 12 // runes in one character; the longest emoji has ten

	nonJoiner = '\u200c' // spells words in Persian and Hindi
	joiner    = '\u200d' // also joins emoji
	blackFlag = '\U0001F3F4'
)

// Clean returns the name with nothing in it that is invisible or that turns the
// direction of text, with single spaces, and cut to MaxLength between
// characters. A name with nothing to see becomes empty.
func Clean(text string) string {
	if isPlain(text) {
		return text
	}
	var name []rune
	for i, character := range characters(text) {
		if i == MaxLength || len(name)+len(character) > maxRunes {
			break
		}
		name = append(name, character...)
	}
	return strings.TrimRight(string(name), " "+string(nonJoiner)+string(joiner))
}

// isPlain spots the usual name, which needs no work.
func isPlain(text string) bool {
	return len(text) <= MaxLength && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

// characters splits the start of a text into what a reader takes for single
// characters, without those that cannot be seen.
func characters(text string) [][]rune {
	var list [][]rune
	for _, r := range text {
		last := []rune{' '}
		if len(list) > 0 {
			last = list[len(list)-1]
		}
		switch end := last[len(last)-1]; {
		case len(list) > MaxLength:
			return list
		case unicode.IsSpace(r) || unicode.IsControl(r):
			if end != ' ' {
				list = append(list, []rune{' '})
			}
		case isInvisible(r) && !isJoiner(r) && (!isTag(r) || last[0] != blackFlag):
		case isJoiner(r) || isTag(r) || isModifier(r):
			if end != ' ' && !isJoiner(end) && len(last) < maxParts {
				list[len(list)-1] = append(last, r)
			}
		case end == joiner && len(last) < maxParts || len(last) == 1 && isRegion(end) && isRegion(r):
			list[len(list)-1] = append(last, r)
		default:
			list = append(list, []rune{r})
		}
	}
	return list
}

func isJoiner(r rune) bool { return r == joiner || r == nonJoiner }

// isTag reports whether r is one of the letters that make a flag Scotland's, say.
func isTag(r rune) bool { return r >= 0xE0020 && r <= 0xE007F }

// isRegion reports whether r is half of a country's flag.
func isRegion(r rune) bool { return r >= 0x1F1E6 && r <= 0x1F1FF }

// isModifier reports whether r changes the character before it: an accent, a
// vowel sign or a skin tone.
func isModifier(r rune) bool { return unicode.IsMark(r) || r >= 0x1F3FB && r <= 0x1F3FF }

// isInvisible covers Unicode's format characters, which include those that set
// the direction, and the letters and symbols that are drawn as nothing.
func isInvisible(r rune) bool {
	const blankBraille, nullNote, objectStandIn = 0x2800, 0x1D159, 0xFFFC
	return unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) ||
		r == blankBraille || r == nullNote || r == objectStandIn || r == unicode.ReplacementChar
}
