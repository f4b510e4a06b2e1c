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

func roleOf(name string) role {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	switch name {
	case "#", "id", "index", "no", "nr", "number", "game", "row", "unnamed0":
		return numbering
	case "board", "boards", "cells", "grid", "position", "squares":
		return boarding
	}
	switch {
	case has("correct", "expected"): // the teacher's, not the pupil's
		return labelling
	case has("winner", "answer", "verdict", "result", "outcome", "whowon", "whowins", "guess"):
		return answering
	case has("name", "pupil", "student", "class", "group", "note", "comment", "label", "turn", "player", "next", "tomove"):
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
	h := header{written: slices.Clone(fields), names: make([]string, len(fields))}
	var whole []int
	for i, field := range fields {
		if h.names[i] = plain(field); h.names[i] != "" {
			h.filled++
		}
		if role := roleOf(h.names[i]); role != unknown {
			if h.known++; role == boarding {
				whole = append(whole, i)
			}
		}
	}
	if len(whole) > 1 {
		whole = nil
	}
	for _, columns := range [...][]int{whole, h.places(), h.series(cells), h.series(side)} {
		if columns != nil {
			h.boards, h.known = append(h.boards, columns), h.known+len(columns)
		}
	}
	h.saved = len(fields) >= len(csvColumns) && slices.Equal(h.names[:len(csvColumns)], csvColumns[:])
	return h
}

func (h header) namesBoard() bool { return h.boards != nil }

func (h header) is(column int, name string) bool {
	return column < len(h.names) && h.names[column] == name
}

func (h header) role(column int) role {
	if column >= len(h.names) {
		return unknown
	}
	return roleOf(h.names[column])
}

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

// places returns the columns of the nine places, as the UCI data set names them
// (TL or top-left-square), if every place has one.
func (h header) places() []int {
	if len(h.names) < cells {
		return nil
	}
	columns := make([]int, 0, cells)
	for _, down := range [...]string{"top", "middle", "bottom"} {
		for _, across := range [...]string{"left", "middle", "right"} {
			column := slices.IndexFunc(h.names, func(name string) bool {
				name = strings.TrimSuffix(name, "square")
				for _, word := range [...]string{"centre", "center"} {
					name = strings.ReplaceAll(name, word, "middle")
				}
				return name == down+across || name == down[:1]+across[:1] || name == down && down == across
			})
			if column < 0 {
				return nil
			}
			columns = append(columns, column)
		}
	}
	return columns
}

// series returns the columns of exactly size headings that differ only in a
// number or a letter: 1 to 9, Box 0 to Box 8, a to i, A1 to C3, Row 1 to Row 3.
// Those with one digit are put in its order.
func (h header) series(size int) []int {
	if h.filled < size {
		return nil
	}
	stems := make([]string, len(h.names))
	counts := map[string]int{}
	for i, name := range h.names {
		switch stem := strings.Map(dropDigit, name); {
		case name == "" || name == "#":
		case len(stem) <= 1 && len(name) <= side:
			stems[i] = "?"
		case stem != name:
			stems[i] = stem
		}
		counts[stems[i]]++
	}
	for _, stem := range stems {
		if stem == "" || counts[stem] != size || size == side && stem != "row" {
			continue
		}
		var columns []int
		byDigit := make([]int, len(digits))
		for i, name := range h.names {
			if stems[i] == stem {
				if columns = append(columns, i); len(name) == len(strings.TrimRight(name, digits))+1 {
					byDigit[name[len(name)-1]-'0'] = i + 1
				}
			}
		}
		if byDigit = slices.DeleteFunc(byDigit, func(n int) bool { return n == 0 }); len(byDigit) == size {
			for i, n := range byDigit {
				columns[i] = n - 1
			}
		}
		return columns
	}
	return nil
}

func dropDigit(r rune) rune {
	if r >= '0' && r <= '9' {
		return -1
	}
	return r
}
