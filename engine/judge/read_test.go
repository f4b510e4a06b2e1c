package judge

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"tictactoe/engine"
)

func TestSizeLimit(t *testing.T) {
	if _, err := Read(make([]byte, MaxBytes), nil); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := Read(make([]byte, MaxBytes+1), nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestMessagesSayWhatWasFound(t *testing.T) {
	for input, want := range map[string]string{
		`" xo ox o",`:                          `found 8 cells in " xo ox o", not 9: spaces are easily lost, so dots can stand for blanks, as in xo..x...o`,
		"xxoooxxoxx":                           `found 10 cells in "xxoooxxoxx", not 9`,
		"xxoooxxoz":                            `found "z" in "xxoooxxoz", where a cell must be x, o or a blank`,
		"хxoooxxox":                            `found "х" (U+0445)`,
		"xxoo\x1bxxox":                         `found "\x1b" in "xxoo\x1bxxox"`,
		"xo/x/o":                               `found 2 cells in "xo", not 3`,
		"xo./.x.":                              `found "xo./.x.", which is not three rows of three cells`,
		"x,o,x,o,x,o,x,o,positive":             `found "positive" in "x,o,x,o,x,o,x,o,positive"`,
		"x,o,x,o,x,o,x,o":                      `found 8 cells in`,
		"x,o,x,o,x,o,x,o,q":                    `found "q" in`,
		"7,x,o,q,o,x,o,x,o,x,won":              `found "q" in`,
		"1,0,2,0,1,0,0,0,1":                    `found "1" in`,
		"['x','o','x','o']":                    `found 4 cells in`,
		"[" + strings.Repeat("'x',", 90) + "]": `found 90 cells in`,
		"['x','o','x']":                        `found 3 cells in`,
		"xox\nxo\nxox":                         `row on line 2, found 2 cells in "xo", not 3`,
		"xox\noxo":                             "found 2 rows up to line 2",
		strings.Repeat("x", 1000):              `found 1000 cells in "` + strings.Repeat("x", 40) + `…"`,
		`{\rtf1 xo..x...o}`:                    "not plain text",
	} {
		entries := readAll(t, input)
		if len(entries) != 1 || entries[0].Err == nil || !strings.Contains(entries[0].Err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, entries, want)
		}
	}
}

// The page draws and takes input when it is told of progress, so that must come
// steadily however the input is laid out, and stop when it says so.
func TestProgressComesSteadily(t *testing.T) {
	inputs := map[string]string{"prose": strings.Repeat("Nothing to see here.\n", 9999), "empty lines": strings.Repeat("\n", 99_999)}
	for _, name := range [...]string{"bare", "json", "json cells", "json rows", "three lines", "played"} {
		inputs[name] = writers[name](someBoards(maxRun))
	}
	for name, input := range inputs {
		last := 0.0
		seq, _ := Read([]byte(input), func(done float64) bool {
			if done < last || done > last+0.1 || last > 0.75 {
				t.Fatalf("%s: progress went from %v to %v", name, last, done)
			}
			last = done
			return done <= 0.75
		})
		if entries := slices.Collect(seq); last <= 0.75 || len(entries) >= maxRun {
			t.Errorf("%s: stopped at %v with %d entries", name, last, len(entries))
		}
	}
}

// Progress is told once for so many bytes looked at, so it counts the work. Three
// times the input may take three times as much, however its scraps are strung together.
func TestWorkIsLinear(t *testing.T) {
	work := func(input string) (calls int) {
		seq, _ := Read([]byte(input), func(float64) bool { calls++; return true })
		for entry := range seq {
			_ = entry
		}
		return calls
	}
	random := rand.New(rand.NewPCG(9, 10))
	for range 150 {
		head, unit, tail := pick(random, scraps...), pick(random, scraps...)+pick(random, "", "", "\n", pick(random, scraps...)), pick(random, scraps...)
		n := 6000 / len(unit)
		if short, long := work(head+strings.Repeat(unit, n)+tail), work(head+strings.Repeat(unit, 3*n)+tail); long > 4*short+8 {
			t.Errorf("%q, many of %q, %q: the work went from %d to %d", head, unit, tail, short, long)
		}
	}
}

// scraps are what is hardest on each decoder.
var scraps = []string{
	"x\n", "x,o\n\n", "\n", ",", ",,,,\n", ",,\n", "[", "[x,", `["xo..x...o",`, `"`, "\"a,\n", "\"a\n", "a,b\n", "a;\n", "a,b\nxo..x...o\n", "/**/", "/* ", "# a,b\n",
	"---\n", "-----\n", "a", "\x80", "Name,Board\n", "Name;Board\nx;xo..x...o\n", "Ann,xo..x...o\n", "1 x o .\n",
}

func FuzzRead(f *testing.F) {
	for _, group := range examples {
		for _, e := range group {
			f.Add(e.input)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		seq, err := Read([]byte(input), nil)
		if err != nil {
			t.Skip(err)
		}
		var entries []Entry
		line := 1
		for entry := range seq {
			if entry.Line < line || entry.Line > len(input) {
				t.Fatalf("got %+v after line %d", entry, line)
			}
			line, entries = entry.Line, append(entries, entry)
			if _, err := engine.ParseGrid(entry.Board); (err == nil) != (entry.Err == nil) || !utf8.ValidString(entry.Label) {
				t.Fatalf("got %+v", entry)
			}
			if entry.Err != nil && strings.ContainsFunc(entry.Err.Error(), func(r rune) bool { return r < ' ' }) {
				t.Fatalf("the message %q has a control character", entry.Err)
			}
		}
		for range seq {
			break // yielding again would panic
		}
		checkReadsBack(t, entries)
	})
}

// BenchmarkReadScraps reads each scrap over and over, at two sizes. Time
// is linear if the two read the same number of bytes a second.
func BenchmarkReadScraps(b *testing.B) {
	for _, scrap := range scraps {
		for _, size := range [...]int{1 << 17, 1 << 20} {
			b.Run(fmt.Sprintf("%q/%d", scrap, size), func(b *testing.B) {
				data := bytes.Repeat([]byte(scrap), size/len(scrap))
				b.SetBytes(int64(size))
				for b.Loop() {
					seq, _ := Read(data, nil)
					for entry := range seq {
						_ = entry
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
			data := []byte(writers[name](boards))
			for b.Loop() {
				seq, err := Read(data, nil)
				if err != nil {
					b.Fatal(err)
				}
				for entry := range seq {
					entry.Verdict()
				}
			}
		})
	}
}
