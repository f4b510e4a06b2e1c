package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/engine/judge"
)

func TestJudgeTranscript(t *testing.T) {
	input, output := transcript(t, "judge.input"), transcript(t, "judge.output")
	if input != judge.Examples {
		t.Errorf("the examples are %q, want %q", judge.Examples, input)
	}
	for name, got := range map[string]outcome{
		"standard input": run(input, "judge"),
		"a dash":         run(input, "judge", "-"),
		"a file":         run("", "judge", filepath.Join("testdata", "judge.input")),
		"its own output": run(output, "judge"),
	} {
		if got != (outcome{exitOK, output, ""}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestJudgeReadsAPlayedGame(t *testing.T) {
	got := run(transcript(t, "play.output"), "judge")
	if got.status != exitOK || !strings.HasPrefix(got.err, `line 8: passed over: "Enter cell for Player 1"`) || !strings.HasSuffix(got.out, " x o  \n x o  \n x    \nGame 6: X wins!\n\n") {
		t.Errorf("got %+v", got)
	}
}

func TestJudgeWarns(t *testing.T) {
	want := outcome{
		exitOK,
		" x x x\n      \n o o o\nGame 1: Impossible: both players have a line\n\n",
		"line 1: passed over: \"Title\"\n" +
			"line 2: warning: game 1 could not have happened: the game would have ended at the first line\n",
	}
	if got := run("Title\nxxx...ooo\n", "judge"); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestJudgeGoesOnAfterAnUnreadableBoard(t *testing.T) {
	got := run("\" xo ox o\",\n\"xxoooxxox\",\n", "judge")
	if got.status != exitFailed || got.out != " x x o\n o o x\n x o x\nGame 2: No winner\n\n" ||
		!strings.HasPrefix(got.err, "line 1: error: found 8 cells") || strings.Count(got.err, "\n") != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestJudgeTakesOtherMarks(t *testing.T) {
	const input = "1,1,1,-1,-1,0,0,0,0\n"
	if got := run(input, "judge"); got.status == exitOK || got.out != "" || !strings.Contains(got.err, "-marks") {
		t.Errorf("without -marks: got %+v", got)
	}
	if got := run(input, "judge", "-marks", "1,-1,0"); got != (outcome{exitOK, " x x x\n o o  \n      \nGame 1: X wins!\n\n", ""}) {
		t.Errorf("with -marks: got %+v", got)
	}
	for _, marks := range []string{"", "1,2", "1,1,0", "a,b,c,d", ",,"} {
		if got := run(input, "judge", "-marks", marks); got.status != exitUsage || !strings.Contains(got.err, "three different marks") {
			t.Errorf("-marks %q: got %+v", marks, got)
		}
	}
}

func TestJudgeChecksAnswers(t *testing.T) {
	const right = "Name;Board;Answer\nAnn;xxxoo....;X\nBen;xxoooxxox;draw\n"
	const marked, oneLeft = "marked: column 3, \"Answer\"\n", "1 of the 3 rows could not be marked; of the rest, 0 of 2 disagree\n"
	for input, want := range map[string]outcome{
		right:                          {status: exitOK, err: marked + "0 of 2 disagree\n"},
		right + "Cy;x........;\n":      {status: exitOK, err: marked + oneLeft},
		right + "Cy;x........;tie\n":   {status: exitFailed, err: `line 4: disagreement: game 3 is answered "tie", but it is unfinished ("Cy")` + "\n" + marked + "1 of 3 disagree\n"},
		right + "Cy;x........;dunno\n": {status: exitFailed, err: `line 4: error: game 3 is answered "dunno"`},
		right + "Cy;;\n":               {status: exitFailed, err: `line 4: error: found nothing where the board should be ("Cy")` + "\n" + marked + oneLeft},
		"xxxoo....\n":                  {status: exitFailed, err: "tictactoe: no answer to check"},
	} {
		got := run(input, "judge", "-check")
		if got.status != want.status || !strings.HasPrefix(got.err, want.err) || got.out != run(input, "judge").out {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
		}
	}
}

func TestJudgeAsksAndTakesTheReply(t *testing.T) {
	const table = "Wer,Brett,\"Sieger, laut Schlüssel\",Tipp\nAnn,xxxoo....,X,O\n"
	for _, c := range []struct {
		flags  []string
		status int
		says   string
	}{
		{nil, exitUsage, "-header 1\n  -header 0"},
		{[]string{"-header", "1"}, exitOK, ""},
		{[]string{"-header", "1", "-check"}, exitUsage, `-answer 4  (column 4, "Tipp")`},
		{[]string{"-check", "-answer", "tipp"}, exitFailed, "1 of 1 disagree"},
		{[]string{"-check", "-board", "Brett", "-answer", "Sieger, laut Schlüssel"}, exitOK, "0 of 1 disagree"},
		{[]string{"-answer", "Tip"}, exitUsage, `no column is headed "Tip"`},
		{[]string{"-board", "2-3"}, exitUsage, "1, 3 or 9 columns"},
		{[]string{"-board", "2,2,2"}, exitUsage, "1, 3 or 9 columns"},
		{[]string{"-header", "1", "-answer", "2", "-check"}, exitFailed, `is answered "xxxoo...."`},
		{[]string{"-format", "sheet"}, exitUsage, "use one of"},
		{[]string{"-encoding", "klingon"}, exitUsage, "unknown encoding"},
	} {
		got := run(table, append([]string{"judge"}, c.flags...)...)
		if got.status != c.status || !strings.Contains(got.err, c.says) || (got.out == "") != (c.status == exitUsage) {
			t.Errorf("%q: got %+v", c.flags, got)
		}
	}
}

func TestJudgeDecodesByTheByteOrderMarkAndGuessesNoEncoding(t *testing.T) {
	for input, status := range map[string]int{
		"\uFEFFxxxoo....": exitOK, "\xff\xfex\x00x\x00x\x00o\x00o\x00.\x00.\x00.\x00.\x00": exitOK, "\xfe\xff\x00x\x00x\x00x\x00o\x00o\x00.\x00.\x00.\x00.": exitOK,
		"Zo\uFFFD: xxxoo....": exitOK, "Zo\xeb: xxxoo....": exitUsage, "\uFEFFZo\xeb: xxxoo....": exitUsage, "x\x00x\x00x\x00o\x00o\x00.\x00.\x00.\x00.\x00": exitUsage,
	} {
		if got := run(input, "judge"); got.status != status || strings.Contains(got.err, "-encoding") != (status == exitUsage) {
			t.Errorf("%q: got %+v", input, got)
		}
	}
}

// endless is a stream that never ends.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestJudgeRefusals(t *testing.T) {
	large := filepath.Join(t.TempDir(), "large")
	if err := os.WriteFile(large, make([]byte, maxFile+1), 0o600); err != nil {
		t.Fatal(err)
	}
	var stream endless
	for _, c := range []struct {
		got  outcome
		want string
	}{
		{run("", "judge"), errNoBoards.Error()},
		{run("Only a title\n", "judge"), errNoBoards.Error()},
		{run("", "judge", large), errTooLarge.Error()},
		{runOn(&stream, "judge"), errTooLarge.Error()},
		{run("", "judge", "missing.txt"), "missing.txt"},
		{run("", "judge", "testdata"), "testdata"},
		{run("", "judge", "\x1b[2Ja\u202Eb"), "\uFFFD[2Ja\uFFFDb"},
	} {
		if c.got.status != exitFailed || c.got.out != "" || !strings.Contains(c.got.err, c.want) {
			t.Errorf("got %+v, want %q", c.got, c.want)
		}
	}
	if stream.read > maxFile+1 {
		t.Errorf("read %d bytes of an endless stream", stream.read)
	}
}

func TestMessagesSayWhatWasFound(t *testing.T) {
	for input, want := range map[string]string{
		`" xo ox o",`:                      `found 8 cells in " xo ox o", not 9: spaces are easily lost, so write blanks as dots`,
		"xxoooxxoxx":                       `found 10 cells in "xxoooxxoxx", not 9`,
		"xxoooxxoz":                        `found "z" in "xxoooxxoz", where a cell must be x, o or a blank`,
		"хxoooxxox":                        `found "\u0445"`,
		"xxoo\x1bxxox":                     `found "\x1b" in "xxoo\x1bxxox"`,
		"xo/x/o":                           `found 2 cells in "xo/x/o", not 3`,
		"xo./.x.":                          `found 2 rows in "xo./.x."`,
		"XXO OX. .X.":                      "side by side",
		"['x','o','x','o']":                `found 4 cells in`,
		"x0o......":                        "could be an O or a blank",
		"Name,Board\nClark, Amy,xo..x...o": "found 3 columns where the table has 2",
		"xo.\n.x.\n..o\nTry xo..x...o":     "not written like the other boards",
		strings.Repeat("x", 1000):          `found 1000 cells in "` + strings.Repeat("x", 60) + `"`,
	} {
		if got := run(input, "judge"); got.status != exitFailed || !strings.Contains(got.err, want) {
			t.Errorf("%q: got %+v, want %q", input, got, want)
		}
	}
}

func TestJudgeSaysWhyNoGameReachesABoard(t *testing.T) {
	for board, want := range map[string]string{
		"xxxo.....": "X has 3 marks and O has 1 mark, but players take turns",
		"xxxoo.oo.": "O has more marks, so O moved after X had won",
		"oxxoxxo..": "X has more marks, so X moved after O had won",
	} {
		if got := run(board, "judge"); got.status != exitOK || !strings.HasSuffix(got.err, want+"\n") {
			t.Errorf("%s: got %+v", board, got)
		}
	}
}
