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
	if got.status != exitOK || !strings.HasPrefix(got.err, "note: ") || strings.Count(got.err, "\n") != 1 || !strings.HasSuffix(got.out, " x o  \n x o  \n x    \nGame 6: X wins!\n\n") {
		t.Errorf("got %+v", got)
	}
}

func TestJudgeWarns(t *testing.T) {
	want := outcome{
		exitOK,
		" x x x\n      \n o o o\nGame 1: Impossible: both players have a line\n\n",
		"line 2: warning: game 1 could not have happened: the game would have ended at the first line\n" +
			"note: line 1 was passed over as a title or comment\n",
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
	if got := run(input, "judge"); got.status != exitFailed || got.out != "" || !strings.Contains(got.err, `found "1"`) || !strings.Contains(got.err, "-marks") {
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
	for input, want := range map[string]outcome{
		right:                                {status: exitOK, err: "0 of 2 disagree\n"},
		right + "Cy;x........;\n":            {status: exitOK, err: "0 of 2 disagree; 1 more could not be compared\n"},
		right + "Cy;x........;tie\n":         {status: exitFailed, err: `line 4: disagreement: game 3 is answered "tie", but it is unfinished ("Cy: tie")` + "\n1 of 3 disagree\n"},
		right + "Cy;x........;dunno\n":       {status: exitFailed, err: `line 4: error: game 3 is answered "dunno"`},
		right + "Cy;;\n":                     {status: exitFailed, err: `line 4: error: found nothing where the board should be ("Cy")`},
		"xxxoo....\n":                        {status: exitFailed, err: "tictactoe: no answer to check"},
		"Board,Winner,Answer\nxxxoo....,X,O": {status: exitFailed, err: `line 2: error: game 1 has answers that differ, "Winner: X ≠ Answer: O": head`},
	} {
		got := run(input, "judge", "-check")
		if got.status != want.status || !strings.HasPrefix(got.err, want.err) || got.out != run(input, "judge").out {
			t.Errorf("%q: got %+v, want %+v", input, got, want)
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
	if err := os.WriteFile(large, make([]byte, judge.MaxBytes+1), 0o600); err != nil {
		t.Fatal(err)
	}
	var stream endless
	for _, c := range []struct {
		got  outcome
		want string
	}{
		{run("", "judge"), judge.ErrNoBoards.Error()},
		{run("Only a title\n", "judge"), judge.ErrNoBoards.Error()},
		{run("", "judge", large), judge.ErrTooLarge.Error()},
		{runOn(&stream, "judge"), judge.ErrTooLarge.Error()},
		{run("", "judge", "missing.txt"), "missing.txt"},
		{run("", "judge", "testdata"), "testdata"},
	} {
		if c.got.status != exitFailed || c.got.out != "" || !strings.Contains(c.got.err, c.want) {
			t.Errorf("got %+v, want %q", c.got, c.want)
		}
	}
	if stream.read > judge.MaxBytes+1 {
		t.Errorf("read %d bytes of an endless stream", stream.read)
	}
}
