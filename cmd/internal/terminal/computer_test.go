package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAnalyze(t *testing.T) {
	want := `{"game":"classic:8.4.7.6.1","result":"playing","turn":"o","best":2,"moves":[{"cell":0,"value":"win","plies":3},` +
		`{"cell":2,"value":"win","plies":1},{"cell":3,"value":"win","plies":3},{"cell":5,"value":"win","plies":3}]}
{"game":"classic:1.4.2.8.5.3.7","result":"playing","turn":"o","best":0,"moves":[{"cell":0,"value":"win","plies":1},{"cell":6,"value":"loss","plies":2}]}
{"game":"classic-o:0.1.2.4.3.5.7.6","result":"playing","turn":"o","best":8,"moves":[{"cell":8,"value":"draw"}]}
{"game":"classic:0.3.1.4.2","result":"x","turn":"o","moves":[]}
`
	got := run(" Classic:8.4.7.6.1\r\nclassic:1.4.2.8.5.3.7\nclassic-o:0.1.2.4.3.5.7.6\nclassic:0.3.1.4.2", "analyze")
	if got != (outcome{exitOK, want, ""}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachBadLineGetsOneError(t *testing.T) {
	input := "classic:4.4\n\n" + strings.Repeat("4.", maxLine) + "\nclassic:0.3.1.4.2\nclassic:8.4.7.6.1\n"
	want := `{"error":"move 2 (cell 4): the cell is taken"}
{"error":"the line is empty: give a game such as classic:4.0.8"}
{"error":"the line is longer than 16 KiB"}
{"error":"the game is over"}
2
`
	if got := run(input, "move"); got != (outcome{exitFailed, want, ""}) {
		t.Errorf("got %+v", got)
	}
	if got := run(input, "analyze"); got.status != exitFailed || strings.Count(got.out, `{"error"`) != 3 || strings.Count(got.out, "\n") != 5 {
		t.Errorf("analyze: got %+v", got)
	}
}

func TestOnlyASeedRepeatsThePlay(t *testing.T) {
	moves := func(args ...string) string {
		return run(strings.Repeat("classic\n", 60), append([]string{"move", "-level", "easy"}, args...)...).out
	}
	if a, b := moves("-seed", "0"), moves("-seed", "0"); a != b || a == moves("-seed", "1") {
		t.Errorf("seed 0 gave %q and %q, seed 1 %q", a, b, moves("-seed", "1"))
	}
	if a, b := moves(), moves(); a == b {
		t.Errorf("two runs without a seed both gave %q", a)
	}
}

func TestLevelIsUsed(t *testing.T) {
	input, blocks := strings.Repeat("classic:0.4.1\n", 100), strings.Repeat("2\n", 100)
	if best, easy := run(input, "move", "-seed", "1"), run(input, "move", "-seed", "1", "-level", "easy"); best.out != blocks || easy.out == blocks {
		t.Errorf("best played %q and easy %q", best.out, easy.out)
	}
}

// converse waits for each answer before it asks again, as a referee does.
func converse(t *testing.T, in io.WriteCloser, out io.Reader) {
	t.Helper()
	answers := bufio.NewReader(out)
	for game, want := range map[string]string{"classic:8.4.7.6.1": "2\n", "classic:0.4.3": "6\n", "misere": "4\n"} {
		if _, err := fmt.Fprintln(in, game); err != nil {
			t.Fatal(err)
		}
		if got, err := answers.ReadString('\n'); got != want {
			t.Errorf("%s: got %q, %v, want %q", game, got, err, want)
		}
	}
	if err := in.Close(); err != nil {
		t.Error(err)
	}
}

func TestMoveAnswersBeforeItReadsOn(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- Run([]string{"move"}, stdin, stdout, io.Discard) }()
	converse(t, questions, answers)
	if got := <-status; got != exitOK {
		t.Errorf("got status %d", got)
	}
}

func TestMoveUnderNode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil || runtime.GOOS == "js" || testing.Short() {
		t.Skip("this builds the program and needs Node")
	}
	wasm := filepath.Join(t.TempDir(), "tictactoe.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", wasm, "tictactoe/cmd/tictactoe")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	loader := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	node := exec.CommandContext(t.Context(), "node", loader, wasm, "move")
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // the loader has room for only a small environment
	in, errIn := node.StdinPipe()
	out, errOut := node.StdoutPipe()
	if err := errors.Join(errIn, errOut, node.Start()); err != nil {
		t.Fatal(err)
	}
	converse(t, in, out)
	if err := node.Wait(); err != nil {
		t.Error(err)
	}
}

func TestALevelMayBeGivenByNumber(t *testing.T) {
	input := strings.Repeat("classic:0.4.1\n", 20)
	byName, byNumber := run(input, "move", "-seed", "1", "-level", "easy"), run(input, "move", "-seed", "1", "-level", "2")
	if weakest := run(input, "move", "-seed", "1", "-level", "1"); byNumber.out != byName.out || weakest.out == "" || weakest.out == byName.out {
		t.Errorf("easy plays %q, level 2 %q and level 1 %q", byName.out, byNumber.out, weakest.out)
	}
}
