package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// typedClass returns a class list as it is typed by hand: perhaps with no header,
// with no quotation marks, and with slips. A pupil with no board has a damaged one.
func typedClass(random *rand.Rand, boards []string) (text string, pupils []pupil) {
	size, delimiter := pick(random, 1, side, cells), pick(random, ",", ";", "\t")
	blank := pick(random, ".", "-", "b", "e")
	if size == cells {
		blank = pick(random, blank, "")
	}
	extras := map[string][]string{
		"Group": {"A", "B"}, "Turn": {"x", "o"}, "Score": {"0", "7", "10"}, "Notes": {"", "", "good"}, "Winner": {"X", "O", "X", "O", "tie", ""},
	}
	headings := []string{"Name", "Board"}
	for _, extra := range [...]string{"Group", "Turn", "Score", "Notes", "Winner"} {
		if random.IntN(3) == 0 {
			headings = slices.Insert(headings, 1+random.IntN(len(headings)), extra)
		}
	}
	if random.IntN(2) == 0 {
		parts := map[int][]string{1: {"Board"}, side: numbered("Row %d", 1, side), cells: numbered("%d", 1, cells)}[size]
		text = strings.Replace(strings.Join(headings, delimiter), "Board", strings.Join(parts, delimiter), 1) + "\n"
	}
	// A comma too many in a name, and one too few at the end, would leave no trace. So a list has one or the other.
	names, ragged := []string{"Ann", "Bo", "Bob Cox", "Clark, Amy", "Zoë"}, random.IntN(2) == 0
	if !ragged {
		names = append(names, "Li,Wei")
	}
	for n := range 5 + random.IntN(10) {
		p := pupil{name: fmt.Sprint(pick(random, names...), n), board: pick(random, boards...)}
		written := strings.Split(p.board, "")
		if n > 0 && random.IntN(8) == 0 {
			written[random.IntN(cells)], p.board = pick(random, "q", "?", "xx"), ""
		}
		var fields []string
		for _, heading := range headings {
			switch heading {
			case "Name":
				fields = append(fields, p.name)
			case "Board":
				for part := range slices.Chunk(written, cells/size) {
					fields = append(fields, strings.ReplaceAll(strings.Join(part, ""), " ", blank))
				}
			default:
				fields = append(fields, pick(random, extras[heading]...))
			}
		}
		if last := len(fields) - 1; ragged && random.IntN(8) == 0 {
			fields = append(fields, pick(random, "", "see me"))
		} else if ragged && fields[last] == "" && random.IntN(8) == 0 {
			fields = fields[:last]
		}
		text, pupils = text+strings.Join(fields, delimiter)+"\n", append(pupils, p)
	}
	return text, pupils
}

// Such a list cannot always be read. But each pupil gets an entry, and no one gets another board.
func TestTypedClassListsAreNeverMisread(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	boards := slices.DeleteFunc(someBoards(2000), func(board string) bool { return isEmpty(board) || Entry{Board: board}.Obstacle().Kind != 0 })
	read, total, failures := 0, 0, 0
	for range 3000 {
		text, pupils := typedClass(random, boards)
		entries := readAll(t, text)
		if !slices.EqualFunc(entries, pupils, func(e Entry, p pupil) bool { return e.Err != nil || e.Board == p.board }) {
			if failures++; failures <= 8 {
				t.Errorf("%q\ngot %s", text, summary(entries))
			}
		}
		total += len(pupils)
		read += len(slices.DeleteFunc(entries, func(e Entry) bool { return e.Err != nil }))
	}
	if 2*read < total {
		t.Errorf("only %d of %d rows were read", read, total)
	}
}
