package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func readWith(t *testing.T, marks, input string) ([]Entry, Summary) {
	t.Helper()
	var options Options
	if marks != "" {
		var err error
		if options.Marks, err = ParseMarks(marks); err != nil {
			t.Fatal(err)
		}
	}
	entries, found, err := options.Read([]byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(entries), *found
}

func TestStatedMarks(t *testing.T) {
	for _, c := range []struct{ marks, input, want string }{
		{"1,-1,0", readCase(t, "numbers.csv"), "...oxxoox ......... xxxoo...."},
		{"X,O,0", readCase(t, "zero-is-blank.txt"), "xo..x...."},
		{"1,2,3", "id;1;2;3;4;5;6;7;8;9\n1;1;2;3;3;1;3;3;3;2", one},
		{"1,2,0", "120010002", one},
		{"1,-1,0", "1 -1 0 0 1 0 0 0 -1", one},
		{"1,-1,0", "[[1,-1,0],[0,1,0],[0,0,-1]]", one},
		{"1,2,0", "1 2 0\n0 1 0\n0 0 2", one},
		{"x,o,e", `Ann,"['X', 'O', 'E', 'E', 'X', 'E', 'E', 'E', 'O']"`, one + "=Ann"},
		{"x,o,blank", "x,o,blank,blank,x,blank,blank,blank,o", one},
		{"❌,⭕️,⬜", "❌⭕️⬜\n⬜❌⬜\n⬜⬜⭕", one},
		{"1,-1,0", "[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0 -1]]", one},
		{"1,-1,0", "[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [ 0.  0. -1.]]", one},
		{"1,2,0", "1.0,2.0,0.0,0.0,1.0,0.0,0.0,0.0,2.0", one},
		{"A,B,C", "Ann;A;B;C;C;A;C;C;C;B", one + "=Ann"},
	} {
		if got, _ := readWith(t, c.marks, c.input); summary(got) != c.want {
			t.Errorf("%q with %s: got %v, want %q", c.input, c.marks, got, c.want)
		}
		unstated, _ := readWith(t, "", c.input)
		if len(unstated) == 0 || slices.ContainsFunc(unstated, func(e Entry) bool {
			fault, _ := errors.AsType[Fault](e.Err)
			return fault.Kind != UnknownMark && fault.Kind != UnclearZero
		}) {
			t.Errorf("%q without marks: got %v", c.input, unstated)
		}
	}
	for _, blank := range []string{"*", "#"} { // a row of them is otherwise a rule, or a comment
		if got, _ := readWith(t, "x,o,"+blank, strings.ReplaceAll("xxx\noo.\n...", ".", blank)); summary(got) != "xxxoo...." {
			t.Errorf("%s for a blank: got %v", blank, got)
		}
	}
	if _, _, err := (Options{Marks: Marks{X: "a", O: "A"}}).Read(nil); !errors.Is(err, ErrBadMarks) {
		t.Errorf("marks that are alike: got %v", err)
	}
}

func TestFaultsCarryTheirFacts(t *testing.T) {
	for input, want := range map[string]Fault{
		"x,x,x,b,o,o,b,b,b,b":                    {Kind: UnclearColumns, Want: 9, Columns: [2]int{1, 2}},
		"Ann,xxxoo....,ooox.xx..":                {Kind: UnclearColumns, Want: 1, Columns: [2]int{2, 3}},
		"x0o......":                              {Kind: UnclearZero, Text: "x0o......"},
		"Name;Board\nCara;absent":                {Kind: NoBoard, Text: "absent"},
		"xox\nxqx\nxox":                          {Kind: UnknownMark, Text: "xqx", Found: "q", Line: 2},
		"xo..x...":                               {Kind: WrongCount, Text: "xo..x...", Count: 8, Want: 9},
		"xox\noxo":                               {Kind: WrongHeight, Count: 2, Line: 2},
		"1,2,3,4,5,6,7,8,9\nx,o,x,o,x,o,x,o,x,o": {Kind: WrongWidth, Count: 10, Want: 9},
		"x" + strings.Repeat(",o", maxRecord):    {Kind: TooLong, Text: "x," + strings.Repeat("o,", 19) + "…"},
	} {
		if got := readAll(t, input); len(got) != 1 || !errors.Is(got[0].Err, want) {
			t.Errorf("%.50q: got %#v, want %#v", input, got, want)
		}
	}
}

func TestTitlesAreCounted(t *testing.T) {
	for input, want := range map[string]Summary{
		"xo..x...o\n\nWeek 3\n# mine\nxxoooxxox":   {Titles: 2, FirstTitle: 3},
		"Class 7B;\nName;Board\n;\nAnn;xo..x...o":  {Titles: 1, FirstTitle: 1, Separator: ';'},
		"-----\nx|o|.\n-----\n.|x|.\n-----\n.|.|o": {},
	} {
		if _, got := readWith(t, "", input); got != want {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestAnswersAreCompared(t *testing.T) {
	// X has won, O has won, a tie, unfinished, and both have a line.
	boards := []string{"xxxoo    ", "ooox xx  ", two, "x        ", "xxxooo   "}
	for answers, want := range map[string]string{
		"X|x wins!|Winner: X|X won|Player 1 wins!|crosses": "ADDDD",
		"O|O wins|player 2|Noughts win":                    "DADDD",
		"tie|Draw|It's a tie!|No winner: a tie":            "DDADD",
		"unfinished|in progress|No winner: unfinished":     "DDDAD",
		"No winner|none|nobody won":                        "DDAAD",
		"both|impossible|" + BothWin.String():              "DDDDA",
		"X loses|not X|X or O|no|no tie|7|?|-|winner":      "?????",
		"": "-----",
	} {
		for answer := range strings.SplitSeq(answers, "|") {
			got := ""
			for _, board := range boards {
				got += string("-AD?"[Entry{Board: board, Answer: answer}.Check()])
			}
			if got != want {
				t.Errorf("%q: got %s, want %s", answer, got, want)
			}
		}
	}
}

func TestAnswersAreFound(t *testing.T) {
	for input, want := range map[string]string{
		"Board,Correct answer,Answer\nxxxoo....,X,O":      "O",
		"Name,Board,Answer\nClark, Amy,xxxoo....,O":       "O",
		"Board,Turn\nxxxoo....,O":                         "",
		"Board,Mark\nxxxoo....,O":                         "",
		"Board,Mine\nxxxoo....,O wins":                    "O wins",
		"xxxoo....,O":                                     "O",
		"xxxoo.... O wins":                                "O wins",
		`[{"board":"xxxoo....","turn":"x","winner":"o"}]`: "o",
		`[("xxxoo....", "tie")]`:                          "tie",
		" x x x\n o o\n\nGame 1: O wins!":                 "O wins!",
		"x,x,x,o,o,b,b,b,b,positive":                      "",
		"Name,Board,Result\nAnn,xxxoo....,7/10":           "",
	} {
		if got := readAll(t, input); len(got) != 1 || got[0].Err != nil || got[0].Answer != want {
			t.Errorf("%q: got %+v, want %q", input, got, want)
		}
	}
}

func TestAScoreIsNoAnswerInStatedMarks(t *testing.T) {
	got, _ := readWith(t, "1,2,0", "Board,Answer,Score\n"+strings.Repeat("111220000,X,2\n", 3))
	if len(got) != 3 || got[0].Check() != Agrees {
		t.Errorf("got %+v", got)
	}
}

func TestPracticeSetCoversEverything(t *testing.T) {
	var with, without strings.Builder
	if err := errors.Join(WritePractice(&with, ';', true), WritePractice(&without, ',', false)); err != nil {
		t.Fatal(err)
	}
	questions, covered := readAll(t, without.String()), map[string]bool{}
	for i, e := range readAll(t, with.String()) {
		if e.Check() != Agrees || e.Unreachable() != "" || questions[i] != (Entry{Line: e.Line, Board: e.Board}) {
			t.Errorf("got %+v and %+v", e, questions[i])
		}
		for _, line := range e.Lines() {
			covered[fmt.Sprint(e.Verdict(), line)] = true
		}
		covered[fmt.Sprint(int(e.Verdict()), strings.Contains(e.Board, " "))] = true
	}
	// Sixteen lines; wins by X and by O before the ninth move, one on it, a tie and an unfinished game.
	if len(questions) != 30 || len(covered) != 16+5 {
		t.Errorf("%d boards cover %v", len(questions), covered)
	}
}

func TestSheetIsReadyForExcel(t *testing.T) {
	entries, found := readWith(t, "", "Name;Board;Answer\nZoë;xxxoo....;O\n=Ben;;\n")
	var text strings.Builder
	sheet := Sheet{Separator: found.Separator, Answers: true, Note: func(Entry) string { return "fehlt" }}
	if err := sheet.Write(&text, slices.Values(entries)); err != nil {
		t.Fatal(err)
	}
	want := "\uFEFFgame;line;board;verdict;state;lines;note;label;answer;check\r\n" +
		"1;2;xxxoo....;X wins!;;X 0-1-2;;Zoë: O;O;disagrees\r\n2;3;;;unreadable;;fehlt;'=Ben;;\r\n"
	if text.String() != want {
		t.Errorf("got %q, want %q", text.String(), want)
	}
	if again := readAll(t, want); !slices.Equal(again, entries) {
		t.Errorf("read back as %+v, want %+v", again, entries)
	}
}
