package judge

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
)

// allBoards returns the 19,683 ways to fill a grid.
func allBoards() []string {
	boards := []string{""}
	for range cells {
		var longer []string
		for _, board := range boards {
			longer = append(longer, board+" ", board+"x", board+"o")
		}
		boards = longer
	}
	return boards
}

// someBoards returns n of them, the same on every run.
func someBoards(n int) []string {
	all, random := allBoards(), rand.New(rand.NewPCG(1, 2))
	boards := make([]string, n)
	for i := range boards {
		boards[i] = all[random.IntN(len(all))]
	}
	return boards
}

// A writer is one way that people write a list of boards.
type writer func(boards []string) string

// pattern writes each board by putting its cells in place of the question marks.
func pattern(template, blank string) writer {
	return func(boards []string) string {
		var text strings.Builder
		for _, board := range boards {
			for i, part := range strings.Split(template, "?") {
				if i > 0 {
					text.WriteString(strings.Replace(board[i-1:i], " ", blank, 1))
				}
				text.WriteString(part)
			}
		}
		return text.String()
	}
}

func within(before string, w writer, after string) writer {
	return func(boards []string) string { return before + w(boards) + after }
}

// stripped is w as an editor saves it, without spaces at the ends of lines.
func stripped(w writer) writer {
	return func(boards []string) string {
		lines := strings.Split(w(boards), "\n")
		for i, line := range lines {
			lines[i] = strings.TrimRight(line, " ")
		}
		return strings.Join(lines, "\n")
	}
}

func asJSON(indent string, shape func(board string) any) writer {
	return func(boards []string) string {
		var values []any
		for _, board := range boards {
			values = append(values, shape(board))
		}
		text, _ := json.Marshal(values)
		if indent != "" {
			text, _ = json.MarshalIndent(values, "", indent)
		}
		return string(text)
	}
}

func whole(board string) any   { return board }
func byCells(board string) any { return strings.Split(board, "") }
func byRows(board string) any  { return []string{board[:3], board[3:6], board[6:]} }
func nested(board string) any {
	return []any{byCells(board[:3]), byCells(board[3:6]), byCells(board[6:])}
}

func asPlayed(boards []string) string {
	var text strings.Builder
	for _, board := range boards {
		grid, _ := engine.ParseGrid(board)
		_ = grid.DisplayGrid(&text)
	}
	return text.String()
}

func asJudged(boards []string) string {
	var text strings.Builder
	for i, board := range boards {
		text.WriteString(pattern(" ? ? ?\n ? ? ?\n ? ? ?\n", " ")(boards[i : i+1]))
		fmt.Fprintf(&text, "Game %d: %s\n\n", i+1, Entry{Board: board}.Verdict())
	}
	return text.String()
}

func asSaved(boards []string) string {
	return saved(pattern("?????????\n", ".")(boards), Layout{Format: Lines})
}

var writers = map[string]writer{
	"bare":              pattern("?????????\n", " "),
	"dots":              pattern("?????????\n", "."),
	"dashes":            pattern("?????????\n", "-"),
	"quoted":            pattern("\"?????????\",\n", " "),
	"curly":             pattern("“?????????”,\n", "\u00a0"),
	"slashes":           pattern("???/???/???\n", " "),
	"labelled":          pattern("?????????,label\n", "_"),
	"uci":               pattern("?,?,?,?,?,?,?,?,?,positive\n", "b"),
	"empty fields":      within("1;2;3;4;5;6;7;8;9;Name\n", pattern("?;?;?;?;?;?;?;?;?;label\n", ""), ""),
	"tabs":              pattern("?\t?\t?\t?\t?\t?\t?\t?\t?\tlabel\n", "."),
	"winner column":     within("a,b,c,d,e,f,g,h,i,winner\n", pattern("?,?,?,?,?,?,?,?,?,x\n", ""), ""),
	"quoted fields":     pattern(strings.Repeat(`"?",`, cells)+"\"label\"\n", "_"),
	"c array":           within("char *games[] = {\n", pattern("\t\"?????????\",\n", " "), "};\n"),
	"c grids":           within("char g[][3][3] = {\n", pattern("{{'?','?','?'},{'?','?','?'},{'?','?','?'}},\n", " "), "};\n"),
	"json":              asJSON("", whole),
	"json cells":        asJSON("", byCells),
	"json rows":         asJSON("", byRows),
	"json nested":       asJSON("", nested),
	"json indented":     asJSON(" ", nested),
	"json rows by line": asJSON("\t", byRows),
	"three lines":       pattern("???\n???\n???\n", "."),
	"three and a gap":   pattern("???\n???\n???\n\n", "-"),
	"three spaced":      pattern("? ? ?\n? ? ?\n? ? ?\n\n", "_"),
	"ruled":             stripped(pattern("?|?|?\n-+-+-\n?|?|?\n-+-+-\n?|?|?\n\n", " ")),
	"played":            asPlayed,
	"judged":            asJudged,
	"judged, stripped":  stripped(asJudged),
	"saved":             asSaved,
}

func TestEveryBoardInEveryForm(t *testing.T) {
	boards := allBoards()
	for name, write := range writers {
		entries := readAll(t, write(boards))
		if len(entries) != len(boards) {
			t.Errorf("%s: got %d entries, want %d", name, len(entries), len(boards))
		}
		for i, entry := range entries[:min(len(entries), len(boards))] {
			if entry.Board != boards[i] {
				t.Errorf("%s: got %+v, want %q", name, entry, boards[i])
				break
			}
		}
	}
}

// isShown reports whether something is said of an input: an entry, or a question.
func isShown(input string) bool {
	layout, doubt := Suggest(input, Layout{})
	return doubt.HoldsBack() || len(slices.Collect(Read(input, layout))) > 0
}

// Web pages and editors eat spaces. What is left must be the same board or an
// error: never another board, and never nothing.
func TestEatenSpacesAreNotGuessed(t *testing.T) {
	squeeze := func(line string) string {
		for strings.Contains(line, "  ") {
			line = strings.ReplaceAll(line, "  ", " ")
		}
		return line
	}
	damages := map[string]func(string) string{
		"stripped": func(line string) string { return strings.TrimRight(line, " ") },
		"trimmed":  strings.TrimSpace,
		"squeezed": squeeze,
		"rendered": func(line string) string { return squeeze(strings.TrimSpace(line)) },
	}
	forms := map[string]writer{"rows": pattern("???\n???\n???\n", " "), "labelled": pattern("?????????,label\n", " ")}
	for _, name := range [...]string{"bare", "quoted", "slashes", "json", "json rows", "played", "ruled", "judged"} {
		forms[name] = writers[name]
	}
	for name, write := range forms {
		for how, damage := range damages {
			if name == "judged" && how == "squeezed" {
				continue // " o   o" becomes " o o", which is a good row that was stripped
			}
			for _, board := range someBoards(1500) {
				lines := strings.Split(write([]string{board}), "\n")
				for i := range lines {
					lines[i] = damage(lines[i])
				}
				input := strings.Join(lines, "\n")
				entries := readAll(t, input)
				wrong := func(e Entry) bool { return e.Fault.Kind == 0 && e.Board != board }
				if slices.ContainsFunc(entries, wrong) || !isShown(input) && strings.Count(board, " ") < cells-1 {
					t.Errorf("%s, %s: %q became %q, read as %q", name, how, board, input, summary(entries))
					break
				}
			}
		}
	}
}

// A board with one cell mistyped, lost or doubled must be reported, and the
// boards on either side of it must still be read.
func TestSlipsAreReported(t *testing.T) {
	templates := []string{
		"?????????\n", "\"?????????\",\n", "???/???/???\n", "?????????,label\n", "[\"?????????\"],\n", "[\"???\",\"???\",\"???\"],\n",
		"???\n???\n???\n\n", "?,?,?,?,?,?,?,?,?,label\n", "?;?;?;?;?;?;?;?;?\n", "?,?,?\n?,?,?\n?,?,?\n\n",
		"[['?','?','?'],['?','?','?'],['?','?','?']],\n", "['?','?','?','?','?','?','?','?','?'],\n", "|?|?|?|\n|?|?|?|\n|?|?|?|\n\n",
	}
	const good = "xxoooxxox"
	for _, template := range templates {
		parts := strings.Split(template, "?")
		slips := []string{"q", "!", "xx"}
		if strings.Contains(template, "??") {
			slips = append(slips, "") // in a field of its own that would be a blank
		}
		around, failures := pattern(template, " ")([]string{good}), 0
		for i, board := range someBoards(1800) {
			if strings.Count(board, " ") > 6 || failures > 2 {
				continue // with a single mark left, some of these are titles
			}
			at, blank := i%cells+1, []string{" ", ".", "b", "-"}[i%4]
			for _, slip := range slips {
				if slip == "xx" && blank == " " && strings.Contains(template, "??") {
					continue // enough cells and a space at one end are only padded
				}
				before := pattern(strings.Join(parts[:at], "?"), blank)([]string{board})
				after := pattern(strings.Join(parts[at:], "?"), blank)([]string{board[at:]})
				entries := readAll(t, around+before+slip+after+around)
				read := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Fault.Kind != 0 })
				if len(entries) == 2 || len(read) != 2 || read[0].Board != good || read[1].Board != good {
					failures++
					t.Errorf("%q was read as %q", before+slip+after, summary(entries))
				}
			}
		}
	}
}
