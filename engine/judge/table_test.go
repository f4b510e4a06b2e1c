package judge

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

// A class is a table as someone might write it, with what is truly in it.
type class struct {
	text   string
	layout Layout
	want   []Entry
}

func randomClass(random *rand.Rand) class {
	format := pick(random, Commas, Semicolons, Tabs, Bars)
	parts, blank := pick(random, 1, 1, side, cells), pick(random, ".", ".", "_", "b", "-")
	if parts == cells {
		blank = pick(random, blank, "")
	}
	boardHeadings := map[int][]string{
		1: {pick(random, "Board", "Brett")}, side: strings.Fields(pick(random, "Row1 Row2 Row3", "oben mitte unten")),
		cells: strings.Fields(pick(random, numbered("Box", 0), partHeadings[1], "m n p q r s t u v")),
	}[parts]
	others := []string{pick(random, "Name", "Pupil"), pick(random, "Answer", "Student answer", "Who won?")}
	for _, extra := range [...]string{"Present", "Your symbol", "Note", "Group", "Key"} {
		if random.IntN(4) == 0 {
			others = append(others, extra)
		}
	}
	name, answer := others[0], others[1]
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	headings := slices.Insert(slices.Clone(others), random.IntN(len(others)+1), boardHeadings...)
	hasHeader := random.IntN(4) > 0
	if hasHeader && random.IntN(4) == 0 {
		random.Shuffle(len(headings), func(i, j int) { headings[i], headings[j] = headings[j], headings[i] })
	}

	c := class{layout: Layout{Format: format, Header: None, Answer: slices.Index(headings, answer) + 1}}
	for _, heading := range boardHeadings {
		c.layout.Board = append(c.layout.Board, slices.Index(headings, heading)+1)
	}
	var lines []string
	write := func(fields []string) {
		var line strings.Builder
		w := csv.NewWriter(&line)
		w.Comma = rune(separators[format][0])
		_ = w.WriteAll([][]string{fields})
		frame := map[Format]string{Bars: "|"}[format]
		lines = append(lines, frame+strings.TrimSuffix(line.String(), "\n")+frame)
	}
	if hasHeader {
		lines = pick(random, nil, []string{"Class 7B"}, []string{"Class 7B" + separators[format], ""})
		write(headings)
		c.layout.Header = len(lines)
	}
	for range 2 + random.IntN(12) {
		want := Entry{Line: len(lines) + 1, Board: pick(random, strings.Fields(practice)...), Answer: pick(random, "X", "O", "tie")}
		row := map[string]string{
			name: pick(random, "Ann", "Bo", "Clark, Amy", "Zoë", "=1+1", "Bob Cox", "10234"), answer: want.Answer, "Present": "x", "Key": pick(random, "X", "O"),
			"Your symbol": pick(random, "X", "O"), "Note": pick(random, "", "", "late; ill", "ok"), "Group": pick(random, "A", "B"),
		}
		for i, heading := range boardHeadings {
			row[heading] = strings.ReplaceAll(want.Board[i*cells/parts:(i+1)*cells/parts], ".", blank)
		}
		want.Board = strings.ReplaceAll(want.Board, ".", " ")
		if isMistyped := random.IntN(8) == 0 && len(c.want) > 0; isMistyped {
			row[pick(random, boardHeadings...)], want.Board = pick(random, "absent", "xz", "?"), ""
		}
		var fields []string
		for _, heading := range headings {
			fields = append(fields, row[heading])
		}
		write(fields)
		c.want = append(c.want, want)
		if random.IntN(9) == 0 {
			write(make([]string, len(fields)))
		}
	}
	c.text = strings.Join(lines, pick(random, "\n", "\r\n"))
	return c
}

func entriesOf(text string, l Layout) []Entry {
	return slices.DeleteFunc(slices.Collect(Read(text, l)), func(e Entry) bool { return e.Passed })
}

// With its layout stated, a table reads back whole. With none, whatever is not
// asked about is right.
func TestRandomTablesReadBackOrRaiseAQuestion(t *testing.T) {
	const tables = 4000
	random, sure := rand.New(rand.NewPCG(3, 4)), 0
	for range tables {
		c := randomClass(random)
		for _, stated := range []Layout{c.layout, {}} {
			layout, doubt := Suggest(c.text, stated)
			if doubt.About != 0 && stated.Format != "" {
				t.Fatalf("%s\nwith %+v there is still %+v", c.text, stated, doubt)
			}
			if doubt.HoldsBack() {
				continue
			}
			same := func(got, want Entry) bool {
				return got.Line == want.Line && got.Board == want.Board && (got.Answer == want.Answer || doubt.About == WhichAnswer && got.Answer == "")
			}
			if got := entriesOf(c.text, layout); !slices.EqualFunc(got, c.want, same) {
				t.Fatalf("%s\nread as %+v gives %s", c.text, layout, summary(got))
			}
			checkReopens(t, c.text, layout)
			sure++
		}
	}
	if sure -= tables; sure < tables/3 {
		t.Errorf("only %d of %d tables were read with no question", sure, tables)
	}
}

func saved(text string, l Layout) string {
	var sheet strings.Builder
	_ = WriteSheet(&sheet, text, l, ',', func(Entry) string { return "" })
	return strings.TrimPrefix(sheet.String(), "\uFEFF")
}

// checkReopens wants the same results from the saved sheet, with no question.
func checkReopens(t *testing.T, text string, l Layout) {
	t.Helper()
	sheet := saved(text, l)
	layout, doubt := Suggest(sheet, Layout{})
	same := func(a, b Entry) bool { return a.Board == b.Board && a.Check() == b.Check() }
	if got := entriesOf(sheet, layout); doubt.HoldsBack() || !slices.EqualFunc(got, entriesOf(text, l), same) {
		t.Fatalf("%q as %+v\nis saved as %q\nand reopens as %s, with %+v", text, l, sheet, summary(got), doubt)
	}
}

func TestASheetKeepsItsColumnsAndAddsTheResults(t *testing.T) {
	const table = "Class 7B;;\nName;Board;Answer\n=cmd();---xo----;tie\nClark, Amy;xxxoo....;X\nBen,@x;xo;\n"
	const want = `Name;Board;Answer;"board as read {""Headings"":2916290679,""Board"":[2],""Answer"":3}";verdict;state;lines;note;check
'=cmd();'---xo----;tie;...xo....;No winner;unfinished;;;disagrees
Clark, Amy;xxxoo....;X;xxxoo....;X wins!;;X 0-1-2;;agrees
Ben,'@x;xo;;;;unreadable;;;
`
	layout, _ := Suggest(table, Layout{})
	sheet := saved(table, layout)
	if sheet != strings.ReplaceAll(want, "\n", "\r\n") {
		t.Fatalf("got\n%s", sheet)
	}
	layout, _ = Suggest(sheet, Layout{})
	if again := saved(sheet, layout); again != sheet {
		t.Errorf("saved again, it is\n%s", again)
	}
	// A correction counts, and a new column shifts nothing.
	corrected := strings.ReplaceAll("\n"+strings.Replace(sheet, ";xo;", ";xo.......;", 1), "\n", "\n7B;")
	if got := outcome(t, corrected); got != "...xo....=7B, =cmd() xxxoo....=7B, Clark, Amy xo.......=7B, Ben,@x !6" {
		t.Errorf("corrected, it reads as %s", got)
	}
}

func TestStatedMarksAreReadAndSaved(t *testing.T) {
	for marks, input := range map[string]string{
		"1,-1,0": "1,-1,0,0,1,0,0,0,-1", "X,O,E": "XOEEXEEEO", "❌,⭕,⬜": "❌⭕⬜️/⬜❌⬜/⬜⬜⭕", "1,2,0": "[[1,2,0],[0,1,0],[0,0,2]]",
		"p1,p2,": "p1|p2|\n|p1|\n||p2", "o,x,-": "ox--o---x",
	} {
		stated, err := ParseMarks(marks)
		layout, doubt := Suggest(input, Layout{Marks: stated})
		if got := summary(entriesOf(input, layout)); got != one || err != nil || doubt.About != 0 {
			t.Errorf("%s with %s: got %q, %v, %+v", input, marks, got, err, doubt)
		}
		checkReopens(t, input, layout)
	}
}

func TestThePracticeSetMarksItself(t *testing.T) {
	var sheet strings.Builder
	if err := WritePractice(&sheet, ';', true); err != nil {
		t.Fatal(err)
	}
	lines := map[string]bool{}
	entries := readAll(t, strings.TrimPrefix(sheet.String(), "\uFEFF"))
	for _, e := range entries {
		if e.Check() != Agrees || e.Obstacle().Kind != 0 {
			t.Errorf("got %+v", e)
		}
		for _, line := range e.Lines() {
			lines[fmt.Sprint(e.Verdict(), line)] = true
		}
	}
	if len(entries) != 30 || len(lines) != 16 {
		t.Errorf("%d boards have %d of the 16 lines", len(entries), len(lines))
	}
}

func TestASheetWhoseColumnsHaveMovedAsksAgain(t *testing.T) {
	const table = "Name,Board,Key,Pupil\nAnn,xxxoo....,X,O\nBen,xxxoo....,X,O,late\n"
	layout, _ := Suggest(table, Layout{Answer: 4})
	sheet := saved(table, layout)
	if !strings.HasSuffix(sheet, "Ben,xxxoo....,X,O,,,unreadable,,,,late\r\n") {
		t.Errorf("a long row is not kept as it was:\n%s", sheet)
	}
	if _, doubt := Suggest(strings.NewReplacer("Key,Pupil", "Pupil,Key", "X,O", "O,X").Replace(sheet), Layout{}); doubt.About != WhichAnswer {
		t.Errorf("got %+v", doubt)
	}
}
