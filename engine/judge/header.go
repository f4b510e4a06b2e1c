package judge

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// A header is a row that may name a table's columns.
type header struct {
	at      int
	written []string
	names   []string // in lower case, with only their letters and digits
	known   int      // how many of the names mean something here
	boards  []place  // the columns that it names as a board, each way in board order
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

var headings = map[string]role{
	"#": numbering, "id": numbering, "index": numbering, "no": numbering, "nr": numbering, "number": numbering,
	"game": numbering, "row": numbering, "unnamed0": numbering,
	"board": boarding, "boards": boarding, "cells": boarding, "grid": boarding, "position": boarding, "squares": boarding,
	"winner": answering, "answer": answering, "verdict": answering, "result": answering, "outcome": answering,
	"whowon": answering, "whowins": answering, "guess": answering, "response": answering,
	"name": labelling, "pupil": labelling, "student": labelling, "class": labelling, "group": labelling, "note": labelling,
	"comment": labelling, "label": labelling, "turn": labelling, "player": labelling, "next": labelling, "tomove": labelling,
	"players": labelling, "moves": labelling, "history": labelling, "start": labelling, "first": labelling,
}

// roleOf also knows a heading by a word in it, as in "Pupil's answer".
func roleOf(name string) role {
	if found, ok := headings[name]; ok || name == "" {
		return found
	}
	if isKey(name) {
		return labelling
	}
	found := unknown
	for word, role := range headings {
		if role >= answering && found != answering && strings.Contains(name, word) {
			found = role
		}
	}
	return found
}

// isKey reports a heading for the teacher's answer, which is not the one to mark.
func isKey(name string) bool {
	return hasPrefix(name, "correct", "expected", "model", "actual", "real", "true", "right", "solution") ||
		strings.HasSuffix(name, "key") || strings.Contains(name, "teacher")
}

// isPupils reports a heading that says whose answer it is.
func isPupils(name string) bool {
	return hasPrefix(name, "your", "their", "response", "guess", "prediction") || strings.Contains(name, "pupil") || strings.Contains(name, "student")
}

// plain returns a heading without its case, spaces and punctuation.
func plain(heading string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || c == '#' {
			return unicode.ToLower(c)
		}
		return -1
	}, start(heading))
}

func readHeader(rec record) header {
	h := header{at: rec.at, written: slices.Clone(rec.fields)}
	for _, field := range rec.fields {
		name := plain(field)
		if h.names = append(h.names, name); headings[name] != unknown {
			h.known++
		}
	}
	h.boards = namedBoards(h.names)
	if h.namesParts() {
		h.known += side
	}
	return h
}

// over returns a header of two rows, whose second names only the board's parts.
func (h header) over(second header) header {
	for i, name := range second.names {
		if name == "" {
			second.written[i] = fieldAt(h.written, i)
		}
	}
	return readHeader(record{at: second.at, fields: second.written})
}

// namesParts reports headings for a board's cells or rows.
func (h header) namesParts() bool {
	return slices.ContainsFunc(h.boards, func(p place) bool { return len(p) > 1 })
}

// places returns the boards that it names. A heading that is merged over several columns has empty ones after it.
func (h header) places() []place {
	places := slices.Clone(h.boards)
	for _, p := range h.boards {
		for _, span := range [...]int{side, cells} {
			var merged place
			for _, i := range p {
				for j := i; j < min(i+span, len(h.names)) && (j == i || h.names[j] == ""); j++ {
					merged = append(merged, j)
				}
			}
			if len(merged) == span*len(p) && len(merged) <= cells {
				places = append(places, merged)
			}
		}
	}
	return places
}

// rank is higher for the row that is likelier to be the header.
func (h header) rank() int { return filled(h.names) + 2*h.known }

func (h header) role(column int) role { return roleOf(fieldAt(h.names, column)) }

// isKnown reports a header that no pupil's row could be taken for.
func (h header) isKnown() bool { return h.known > 1 || h.boards != nil }

// startsTable reports a header that names the board, and more. A pupil's note, such as "grid", is not enough.
func (h header) startsTable() bool { return h.known > 1 && h.boards != nil }

// allows reports a place where no heading says that its column is something else.
func (h header) allows(p place) bool {
	return h.known == 0 || !slices.ContainsFunc(p, func(i int) bool { return h.role(i) != unknown && h.role(i) != boarding })
}

// covers reports whether a row has headings over the board, and is not an absent pupil's.
func (h header) covers(board place) bool {
	name := fieldAt(h.names, slices.Max(board))
	return h.isKnown() || name != "" && !isAbsence(name)
}

func isAbsence(word string) bool {
	return slices.Contains([]string{"absent", "away", "ill", "sick", "missing", "na"}, plain(word))
}

// isSaved reports the header that [WriteCSV] writes.
func (h header) isSaved() bool {
	return len(h.names) >= len(csvColumns) && slices.Equal(h.names[:len(csvColumns)], csvColumns[:])
}

var (
	cellNames    = strings.Fields("topleft topmiddle topright middleleft middlemiddle middleright bottomleft bottommiddle bottomright")
	cellInitials = strings.Fields("tl tm tr ml mm mr bl bm br")
)

// namedBoards returns each column headed Board, and each family of headings that
// is just large enough for a board, in the order of their names.
func namedBoards(names []string) (boards []place) {
	families, order := map[string][]int{}, make([]string, len(names))
	for i, name := range names {
		square := strings.TrimSuffix(strings.ReplaceAll(strings.ReplaceAll(name, "centre", "middle"), "center", "middle"), "square")
		if square == "middle" {
			square += square
		}
		stem := strings.Join(strings.FieldsFunc(name, unicode.IsDigit), "")
		switch cell := max(slices.Index(cellNames, square), slices.Index(cellInitials, square)); {
		case headings[name] == boarding:
			boards = append(boards, []int{i})
		case cell >= 0:
			families["top left"], order[i] = append(families["top left"], i), digits[cell:cell+1]
		case stem != name: // Box 0, c1 or 1
			families[stem], order[i] = append(families[stem], i), name
		}
		if len(stem) == 1 && stem >= "a" && stem <= "i" { // a to i, or A1 to C3, stay in file order
			families["a to i"] = append(families["a to i"], i)
		}
	}
	for family, columns := range families {
		if family != "a to i" {
			slices.SortFunc(columns, func(a, b int) int { return cmp.Compare(order[a], order[b]) })
		}
		distinct := map[string]bool{}
		for _, i := range columns {
			distinct[names[i]] = true
		}
		isBoard := len(columns) == cells || len(columns) == side && family == "row"
		if isBoard && len(distinct) == len(columns) && (family != "a to i" || names[columns[0]][0] != names[columns[cells-1]][0]) {
			boards = append(boards, columns)
		}
	}
	slices.SortFunc(boards, slices.Compare)
	return boards
}
