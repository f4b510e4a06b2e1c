package judge

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"tictactoe/engine"
)

func TestWhatAnAnswerIsRightFor(t *testing.T) {
	const xWins, tie, open, late = "xxxoo    ", "xxoooxxox", "x        ", "xxxoo oo "
	for _, c := range []struct {
		board, answer string
		want          Agreement
	}{
		{xWins, "X", Agrees}, {xWins, "Player 1 wins!", Agrees}, {xWins, "crosses", Agrees}, {xWins, "O wins", Disagrees}, {xWins, "no winner", Disagrees},
		{tie, "It's a draw", Agrees}, {tie, "nobody", Agrees}, {tie, "unfinished", Disagrees}, {open, "No winner", Agrees}, {open, "tie", Disagrees},
		{open, "in progress", Agrees}, {late, "impossible", Agrees}, {late, "X", Agrees}, {xWins, "impossible", Disagrees},
		{xWins, "X or O", UnclearAnswer}, {xWins, "not X", UnclearAnswer}, {xWins, "", Unanswered}, {"", "X", Unanswered},
	} {
		if got := (Entry{Board: c.board, Answer: c.answer}).Check(); got != c.want {
			t.Errorf("%q answered %q: got %d, want %d", c.board, c.answer, got, c.want)
		}
	}
}

func TestWhichColumnIsMarked(t *testing.T) {
	const ask = -2
	for table, want := range map[string]int{
		"Name,Board,Which player won?\nAnn,xxxoo....,X":             3,
		"Time,Name,Board,Answer,Note\n9:11,Ann,xxxoo....,X,neat":    4,
		"Name,Present,Board,Who won?\nAnn,x,xxxoo....,0":            ask,
		"Name,Board,Antwort,Lösung\nAnn,xxxoo....,Kreis,X":          ask,
		"Name,Board,Winner,Pupil answer\nAnn,xxxoo....,X,":          ask,
		"Name,Board,Note\nAnn,xxxoo....,neat":                       0,
		"Name,Student present,Board,Answer\nAnn,x,xxxoo....,O":      ask,
		"Name,Student present,Board,Answer\nAnn,x,xxxoo....,":       ask,
		"Name,Board,Winner,Answer\nAnn,xxxoo....,X,X":               ask,
		"Name,Board,Winner,Student answer\nAnn,xxxoo....,X,O":       4,
		"Name,Board,Your answer,Student answer\nAnn,xxxoo....,X,O":  ask,
		"Name,Board,Your symbol,Student answers\nAnn,xxxoo....,X,O": ask,
	} {
		layout, doubt := Suggest(table, Layout{})
		got := layout.Answer
		if doubt.About == WhichAnswer && got == 0 {
			got = ask
		}
		if got != want || doubt.HoldsBack() {
			t.Errorf("%q: got column %d and %+v, want %d", table, got, doubt, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, group := range examples {
		for _, e := range group {
			f.Add(e.input)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, format := range append(Formats, "") {
			layout, doubt := Suggest(input, Layout{Format: format})
			line := 1
			for entry := range Read(input, layout) {
				_, malformed := engine.ParseGrid(entry.Board)
				if entry.Line < line || (malformed == nil) != (entry.Fault.Kind == 0 && !entry.Passed) {
					t.Fatalf("%s: got %+v after line %d", format, entry, line)
				}
				line = entry.Line
			}
			for range Read(input, layout) {
				break // yielding again would panic
			}
			if !doubt.HoldsBack() && utf8.ValidString(input) {
				checkReopens(t, input, layout)
			}
		}
	})
}

// scraps are what is hardest on each decoder.
var scraps = []string{
	"x\n", "x,o\n\n", "\n", ",", ",,,,\n", ",,\n", "[", "[x,", `["xo..x...o",`, `"`, "\"a,\n", "\"a\n", "a,b\n", "a;\n", "a,b\nxo..x...o\n", "/**/", "/* ", "# a,b\n",
	"---\n", "-----\n", "a", "\x80", "Name,Board\n", "Name;Board\nx;xo..x...o\n", "Ann,xo..x...o\n", "1 x o .\n",
}

// BenchmarkReadScraps reads each scrap over and over, at two sizes. Time
// is linear if the two read the same number of bytes a second.
func BenchmarkReadScraps(b *testing.B) {
	for _, scrap := range scraps {
		for _, size := range [...]int{1 << 17, 1 << 20} {
			b.Run(fmt.Sprintf("%q/%d", scrap, size), func(b *testing.B) {
				text := strings.Repeat(scrap, size/len(scrap))
				b.SetBytes(int64(size))
				for b.Loop() {
					for _, format := range Formats {
						layout, _ := Suggest(text, Layout{Format: format})
						for entry := range Read(text, layout) {
							_ = entry
						}
					}
				}
			})
		}
	}
}

// BenchmarkRead reads and judges 200,000 boards. The baseline only splits the
// lines of the plainest form and calls engine.IsWinner.
func BenchmarkRead(b *testing.B) {
	boards := someBoards(200_000)
	b.Run("baseline", func(b *testing.B) {
		text := writers["bare"](boards)
		for b.Loop() {
			for line := range strings.Lines(text) {
				if _, err := engine.IsWinner(line[:cells]); err != nil && !errors.Is(err, engine.ErrBothWin) {
					b.Fatal(err)
				}
			}
		}
	})
	for _, name := range [...]string{"bare", "quoted", "uci", "json", "json nested", "three lines", "played", "judged"} {
		b.Run(name, func(b *testing.B) {
			text := writers[name](boards)
			for b.Loop() {
				layout, _ := Suggest(text, Layout{})
				for entry := range Read(text, layout) {
					if entry.Board == "" {
						b.Fatalf("got %+v", entry)
					}
					entry.Verdict()
				}
			}
		})
	}
}
