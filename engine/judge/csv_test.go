package judge

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
)

func saved(t testing.TB, entries []Entry) string {
	t.Helper()
	var text strings.Builder
	if err := WriteCSV(&text, slices.Values(entries)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWriteCSV(t *testing.T) {
	got := saved(t, []Entry{
		{Line: 2, Board: "xxoooxxox", Label: `a "tie", really`},
		{Line: 3, Board: "xoxoxoxox", Label: "=1+1"},
		{Line: 4, Board: "xx       ", Label: "a;=1+1"},
		{Line: 9, Err: errors.New("found 8 cells")},
	})
	want := strings.ReplaceAll(`game,line,board,verdict,state,lines,note,label
1,2,xxoooxxox,No winner,tie,,,"a ""tie"", really"
2,3,xoxoxoxox,X wins!,,X 0-4-8 and X 2-4-6,,'=1+1
3,4,xx.......,No winner,unfinished,,"X has 2 marks and O has 0 marks, but players take turns","a;=1+1"
4,9,,,unreadable,,found 8 cells,
`, "\n", "\r\n")
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNoFieldIsAFormula(t *testing.T) {
	for _, label := range []string{"=A1", "+1", "-1", "@SUM(A1)", " =A1", "\t=A1", "\r=A1"} {
		if got := saved(t, []Entry{{Board: two, Label: label}}); !strings.Contains(got, "'"+label) {
			t.Errorf("%q was written as %q", label, got)
		}
	}
}

func TestSavedResultsReadBack(t *testing.T) {
	entries := readAll(t, "\" xo ox o\"\nxo.\n.x.\n")
	for _, label := range []string{"", "x", "xo..x...o", "=it's", "a # b // c /* d", `"quoted", [1]`, "“a", "a|b|c|d|e|f|g|h|i|j", "a│b", "'"} {
		entries = append(entries, Entry{Board: two, Label: label})
	}
	checkReadsBack(t, entries)
}

func checkReadsBack(t testing.TB, entries []Entry) {
	t.Helper()
	text := saved(t, entries)
	same := func(a, b Entry) bool {
		// A byte that no encoding has comes back as the bytes of U+FFFD.
		return a.Board == b.Board && (strings.Trim(a.Label, "' ") == strings.Trim(b.Label, "' ") || strings.Contains(b.Label, "\uFFFD"))
	}
	if got := readAll(t, text); !slices.EqualFunc(got, entries, same) {
		t.Errorf("%q\n got %+v\nwant %+v", text, got, entries)
	}
}

func TestWriteCSVReportsAFailedWrite(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()
	if err := WriteCSV(w, slices.Values([]Entry{{Board: two}})); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
