package judge

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// judgeProse decides whether text that could not be read was meant as a board
// or a row, or is a title. It leans to the first: a title reported as a faulty
// board is a nuisance, but a board skipped in silence is a wrong answer.
func judgeProse(text string) kind {
	text = text[:min(len(text), sample)]
	var width, visible, marks, blanks, letters, others int
	var letter rune
	manyLetters := false
	for _, r := range text {
		width++
		if unicode.IsSpace(r) {
			continue
		}
		visible++
		switch {
		case looksLikeMark(r):
			marks++
		case r == '.' || r == '_':
			blanks++
		case symbolOf(r) != 0 || r == '/' || isDelimiter(r) || isQuote(r):
		case unicode.IsLetter(r):
			manyLetters = manyLetters || letters > 0 && r != letter
			letters, letter = letters+1, r
		default:
			others++
		}
	}
	unbroken := width == visible && width >= cells-1 && width <= cells+1
	switch {
	case unbroken && strings.Trim(text, "012") == "": // numbers for marks
		return badBoard
	case marks == 0:
		return prose
	case visible == side && width <= 2*side && letters == 0 && !strings.ContainsAny(text, "&/+"):
		return badRow // "xo*"
	case (width >= cells-2 || marks > side) && marks+blanks > 2*(letters+others), // "xxoooxxoz"
		unbroken && !manyLetters,                                           // "xoeexeeeo"
		letters+others <= 1 && strings.Count(text, "/") == side-1,          // "xo/x/o"
		width == cells && letters+others == 1,                              // "x   q    "
		marks > 1 && visible >= cells-1 && letters == 0 && !isBanner(text), // "x ? ? o ? ? x ? ?"
		hasRunOfCells(text):
		return badBoard
	}
	return prose
}

// isBanner reports a title such as "=== X & O ===" or "OXO 2024-25".
func isBanner(text string) bool {
	return strings.Contains(text, "==") || strings.Contains(text, "20")
}

// hasRunOfCells looks among words for a stretch too much like a board to be
// chance, as in "o x xox   X wins".
func hasRunOfCells(text string) bool {
	marks, start, end := 0, 0, 0 // of the stretch so far
	wordMarks, wordStart, wordIsCells := 0, 0, true
	for i, r := range text + " " {
		if r >= 'a' && r <= 'z' || !endsWord(r) {
			wordIsCells = wordIsCells && symbolOf(r) != 0
			if isMarkLetter(r) {
				wordMarks++
			}
			continue
		}
		if !wordIsCells {
			marks, start = 0, i+1
		} else if marks, end = marks+wordMarks, i; marks > 4 || wordMarks > 0 && end-wordStart >= cells-2 {
			return true
		}
		// A board that is mostly spaces leaves a wide stretch with a gap in it.
		if marks > 0 && end-start >= cells-1 && (start == 0 || marks > 1) && strings.Contains(text[start:end], "  ") {
			return true
		}
		wordMarks, wordStart, wordIsCells = 0, i+utf8.RuneLen(r), true
	}
	return false
}

func endsWord(r rune) bool {
	return unicode.IsSpace(r) || isDelimiter(r) || isQuote(r) || strings.ContainsRune("/:=()<>*", r)
}

// findBoard looks in unquoted text for a board with a caption before it or a
// label after it, as in "Game 3: xo..x...o" or "xo..x...o -> no winner". If
// there is none it returns p as it is.
func findBoard(p piece) piece {
	if len(p.text) < 2*side || len(p.text) > sample || p.kind != prose && p.kind != badBoard {
		return p
	}
	caption, rest := cutCaption(p.text)
	if caption != "" {
		numbered := strings.ContainsAny(caption, "123456789") // unlike "Winner: X        "
		if found := classify(rest); numbered && found.kind == oneBoard {
			return found
		} else if found.kind == badBoard && hasMarkLetter(rest) || found.kind == oneRow && found.style == spaced {
			return piece{kind: badBoard, text: rest}
		}
	}
	word, label, _ := strings.Cut(strings.TrimSpace(rest), " ")
	found := classify(strings.TrimRight(word, ":"))
	found.label = strings.TrimSpace(strings.TrimLeft(label, " :=->"))
	if found.kind != oneBoard || found.isBlank() && label != "" {
		return p
	}
	// What follows must be words: more cells would make it a board too long.
	if label != "" && (classify(found.label).kind != prose || len(found.label) == 1 && symbolOf(rune(found.label[0])) != 0) {
		return p
	}
	return found
}

// cutCaption splits off a bullet, a number or a name, and the one space after it.
func cutCaption(text string) (caption, rest string) {
	word, after, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
	number := strings.TrimRight(word, ".):")
	if word == "-" || word == "*" || word == "•" || number != "" && len(word) < cells && strings.Trim(number, "0123456789") == "" {
		return word, after
	}
	if at := strings.IndexAny(text, ":="); at > 0 && judgeProse(text[:at]) == prose {
		return text[:at], strings.TrimPrefix(text[at+1:], " ")
	}
	return "", text
}
