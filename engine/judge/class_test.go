package judge

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A pupil is a row of a class list.
type pupil struct {
	name, board, answer string
	absent              bool
}

// A classColumn is one heading or several, and their fields for each pupil.
type classColumn struct {
	headings []string
	fields   func(n int, p pupil) []string
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func numbered(format string, first, n int) (headings []string) {
	for i := range n {
		headings = append(headings, fmt.Sprintf(format, first+i))
	}
	return headings
}

func boardColumn(random *rand.Rand) classColumn {
	size, blank := pick(random, 1, side, cells), pick(random, ".", "_", "-", "b")
	headings := []string{pick(random, "Board", "board", "Grid", "Tablero")}
	switch size {
	case side:
		headings = numbered("Row %d", 1, side)
	case cells:
		blank = pick(random, "", "", "b", "-")
		headings = pick(random, numbered("%d", 1, cells), numbered("Box %d", 0, cells), numbered("c%d", 1, cells),
			strings.Fields("TL TM TR ML MM MR BL BM BR"), strings.Fields("A1 B1 C1 A2 B2 C2 A3 B3 C3"))
	}
	return classColumn{headings, func(_ int, p pupil) (fields []string) {
		for part := range slices.Chunk([]byte(p.board), cells/size) {
			if p.absent {
				part = nil
			}
			fields = append(fields, strings.ReplaceAll(string(part), " ", blank))
		}
		return fields
	}}
}

// randomClass returns a class list with its columns in any order, as a spreadsheet saves it.
func randomClass(random *rand.Rand, boards []string) (text string, pupils []pupil) {
	one := func(heading string, field func(n int, p pupil) string) classColumn {
		return classColumn{[]string{heading}, func(n int, p pupil) []string { return []string{field(n, p)} }}
	}
	anyOf := func(fields ...string) func(int, pupil) string {
		return func(int, pupil) string { return pick(random, fields...) }
	}
	columns := []classColumn{
		boardColumn(random),
		one(pick(random, "Name", "Pupil", "Nombre"), func(_ int, p pupil) string { return p.name }),
		one(pick(random, "Answer", "Winner", "Who won?"), func(_ int, p pupil) string { return p.answer }),
	}
	for _, extra := range []classColumn{
		one("No.", func(n int, _ pupil) string { return fmt.Sprint(n + 1) }),
		one("Group", anyOf("A", "B")), one("Turn", anyOf("x", "o")), one("Score", anyOf("0", "7", "10")), one("Spare", anyOf("")),
		one("Notes", anyOf("", "", "good, neat, on time", "late; see me", "said \"oops\"", "two\nlines", "a|b", "# 1")),
	} {
		if random.IntN(3) == 0 {
			columns = append(columns, extra)
		}
	}
	random.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })

	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma, w.UseCRLF = pick(random, ',', ';', '\t'), random.IntN(2) == 0
	var headings []string
	for _, c := range columns {
		headings = append(headings, c.headings...)
	}
	empty := make([]string, len(headings))
	if random.IntN(2) == 0 {
		_ = w.Write(append([]string{"Class 7B, week 3"}, empty[1:]...))
	}
	_ = w.Write(headings)
	for n := range 1 + random.IntN(12) {
		p := pupil{
			name:   pick(random, "Ann", "Bo", "Bob", "Bob Cox", "Clark, Amy", "O", "Xo Ox", "Zoë", "李明", "10234", "Jan van 't Hof", "Ann [EAL]", "(new) Oz", "O'Box", "@ann"),
			board:  pick(random, boards...),
			answer: pick(random, "X", "O", "o wins", "tie", "no winner", ""),
			absent: random.IntN(8) == 0,
		}
		var fields []string
		for _, c := range columns {
			fields = append(fields, c.fields(n, p)...)
		}
		_ = w.Write(fields)
		if pupils = append(pupils, p); random.IntN(10) == 0 {
			_ = w.Write(pick(random, empty, nil))
		}
	}
	w.Flush()
	return out.String(), pupils
}

func TestRandomClassListsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	boards := slices.DeleteFunc(someBoards(500), isEmpty)
	failures := 0
	for range 3000 {
		text, pupils := randomClass(random, boards)
		if !slices.ContainsFunc(pupils, func(p pupil) bool { return !p.absent }) {
			continue
		}
		entries := readAll(t, text)
		if !slices.EqualFunc(entries, pupils, func(e Entry, p pupil) bool {
			right := e.Board == p.board && e.Answer == p.answer
			if p.absent {
				right = errors.Is(e.Err, Fault{Kind: NoBoard})
			}
			return right && strings.Contains(e.Label, p.name)
		}) {
			t.Errorf("%q\ngot %v", text, entries)
			if failures++; failures == 8 {
				return
			}
		}
	}
}

// With no known header, one row of the table's shape may be taken for it, and is
// counted as a title. Every other row gives an entry.
func TestAtMostOneRowIsTakenForAHeader(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		board := pick(random, "xo..x...o", "xo.,.x.,..o", "x,o,.,.,x,.,.,.,o")
		text, absent := "", 1+random.IntN(5)
		for range absent {
			text += pick(random, "Ben", "Cy", "Di") + "," + pick(random, "absent", "ill", "") +
				strings.Repeat(",", strings.Count(board, ",")+1) + pick(random, "", "late", "has a note") + "\n"
		}
		text += "Ann," + board + ",\n"
		if entries, found := readWith(t, "", text); found.Titles > 1 || len(entries)+found.Titles != absent+1 {
			t.Fatalf("%q: got %q and %d titles", text, summary(entries), found.Titles)
		}
	}
}
