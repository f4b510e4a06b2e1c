package judge

import (
	"slices"
	"strings"
	"unicode"
)

// A header is a row that may name a table's columns.
type header struct {
	written []string
	names   []string // in lower case, with only their letters and digits
	filled  int
	known   int     // how many of the names mean something here
	boards  [][]int // the columns that it names as a board, each way in board order
	saved   bool    // it is the one that [WriteCSV] writes
}

// A role is what a heading, or a key of an object, says of its values.
type role uint8

const (
	unknown role = iota
	numbering
	boarding
	answering
	labelling
)

var (
	boardWords  = []string{"board", "boards", "cells", "grid", "position", "squares"}
	answerWords = []string{"winner", "answer", "verdict", "result", "outcome", "whowon", "whowins", "guess"}
	labelWords  = []string{"name", "pupil", "student", "class", "group", "note", "comment", "label", "turn", "player", "next", "tomove"}
)

func roleOf(name string) role {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch name {
	case "#", "id", "index", "no", "nr", "number", "game", "row", "unnamed0":
		return numbering
	}
	switch {
	case slices.Contains(boardWords, name):
		return boarding
	case has("correct", "expected"): // the teacher's, not the pupil's
		return labelling
	case has(answerWords...):
		return answering
	case has(labelWords...):
		return labelling
	}
	return unknown
}

// plain returns a heading without its case, spaces and punctuation.
func plain(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' {
			return unicode.ToLower(r)
		}
		return -1
	}, heading[:min(len(heading), longest)])
}

func readHeader(fields []string) header {
	h := header{written: slices.Clone(fields), names: make([]string, 0, len(fields))}
	for _, field := range fields {
		name := plain(field)
		h.names = append(h.names, name)
		if name != "" {
			h.filled++
		}
		if roleOf(name) != unknown {
			h.known++
		}
	}
	h.boards = namedBoards(h.names)
	h.known += len(slices.Concat(h.boards...))
	h.saved = len(fields) >= len(csvColumns) && slices.Equal(h.names[:len(csvColumns)], csvColumns[:])
	return h
}

func (h header) namesBoard() bool { return h.boards != nil }

// isKnown reports a header that no pupil's row could be taken for.
func (h header) isKnown() bool { return h.namesBoard() || h.known > 1 }

// hasHeading reports a name that is nothing but a usual heading, as "no answer" is not.
func (h header) hasHeading() bool {
	return slices.ContainsFunc(h.names, func(name string) bool {
		return slices.Contains(answerWords, name) || slices.Contains(labelWords, name)
	})
}

func (h header) is(column int, name string) bool {
	return column < len(h.names) && h.names[column] == name
}

func (h header) role(column int) role { return roleOf(fieldAt(h.names, column)) }

// isBetter reports whether h is likelier to be the header than a row above it.
func (h header) isBetter(above header) bool {
	if h.namesBoard() || above.namesBoard() {
		return h.namesBoard() && len(h.names) > 1
	}
	return h.filled > 1 && (h.known > above.known && h.filled >= above.filled || h.filled > above.filled && above.known < 2)
}

// covers reports whether the header has a heading over the last of some columns.
func (h header) covers(columns []int) bool {
	last := slices.Max(columns)
	return last < len(h.names) && (h.known > 1 || strings.Trim(h.names[last], "xo") != "")
}

// Headings that make a board together are of one family. These two are known by
// their words; any other family is what its headings share, such as "box".
const (
	wholeBoard = " board"
	compass    = " top left"
)

// familyOf returns a heading's family, and its number there or else -1.
func familyOf(name string) (family string, number int) {
	if slices.Contains(boardWords, name) {
		return wholeBoard, 0
	}
	if cell := cellNamed(name); cell >= 0 {
		return compass, cell
	}
	number = -1
	if last := len(name) - 1; last >= 0 && len(strings.TrimRight(name, digits)) == last {
		number = int(name[last] - '0')
	}
	switch stem := strings.Join(strings.FieldsFunc(name, unicode.IsDigit), ""); {
	case name != "" && name != "#" && len(stem) <= 1 && len(name) <= side: // 1, a or A1
		return " short", number
	case stem != name:
		return stem, number
	}
	return "", -1
}

var (
	cellNames    = strings.Fields("topleft topmiddle topright middleleft middlemiddle middleright bottomleft bottommiddle bottomright")
	cellInitials = strings.Fields("tl tm tr ml mm mr bl bm br")
)

// cellNamed returns the cell for TL, top-left or top-left-square and so on, or else -1.
func cellNamed(name string) int {
	name = strings.TrimSuffix(name, "square")
	if name = strings.ReplaceAll(strings.ReplaceAll(name, "centre", "middle"), "center", "middle"); name == "middle" {
		return cells / 2
	}
	return max(slices.Index(cellNames, name), slices.Index(cellInitials, name))
}

// namedBoards returns the columns of each family that is just large enough for a
// board. They are in the order of their numbers, if each has its own.
func namedBoards(names []string) (boards [][]int) {
	families, numbers := make([]string, len(names)), make([]int, len(names))
	members := map[string][]int{}
	for i, name := range names {
		families[i], numbers[i] = familyOf(name)
		members[families[i]] = append(members[families[i]], i)
	}
	for _, family := range append([]string{wholeBoard, compass}, families...) {
		columns, size := members[family], cells
		delete(members, family)
		if family == wholeBoard {
			size = 1
		} else if family == "row" && len(columns) == side {
			size = side
		}
		if family == "" || len(columns) < size {
			continue
		}
		sorted := slices.SortedStableFunc(slices.Values(columns), func(a, b int) int { return numbers[a] - numbers[b] })
		sorted = slices.CompactFunc(sorted, func(a, b int) bool { return numbers[a] == numbers[b] })
		if family == compass || len(sorted) == len(columns) && numbers[sorted[0]] >= 0 {
			columns = sorted
		}
		if len(columns) == size {
			boards = append(boards, columns)
		}
	}
	return boards
}
