package terminal

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"tictactoe/engine"
)

type outcome struct {
	status   int
	out, err string
}

func run(input string, args ...string) outcome {
	return runOn(strings.NewReader(input), args...)
}

func runOn(in io.Reader, args ...string) outcome {
	var out, err strings.Builder
	status := Run(args, in, &out, &err)
	return outcome{status, out.String(), err.String()}
}

func transcript(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestHelpAndVersion(t *testing.T) {
	for _, args := range []string{"help", "-h", "--help", "judge -h", "move -help", "analyze --help"} {
		if got := run("", strings.Fields(args)...); got != (outcome{exitOK, help(), ""}) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
	for _, arg := range []string{"version", "-version", "--version"} {
		if got := run("", arg); got != (outcome{exitOK, "tictactoe " + engine.Version + "\n", ""}) {
			t.Errorf("%s: got %+v", arg, got)
		}
	}
}

func TestBadCommandLines(t *testing.T) {
	for args, want := range map[string]string{
		"jugde":               `unknown command "jugde"`,
		"-level easy move":    "flags come after the command",
		"judge a b":           "one file at a time",
		"judge -x":            "-x",
		"move classic:4":      "standard input",
		"move -level genius":  "easy",
		"move -level":         "needs an argument",
		"move -time 100":      "such as 100ms",
		"move -time 0s":       "above zero",
		"analyze -time -1s":   "above zero",
		"move -seed soon":     "whole number",
		"analyze -level easy": "-level",
	} {
		got := run("", strings.Fields(args)...)
		if got.status != exitUsage || got.out != "" || !strings.Contains(got.err, want) || !strings.Contains(got.err, "tictactoe help") {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}

func TestBrokenStreamsFail(t *testing.T) {
	for command, input := range map[string]string{"": "0\n", "judge": "xo..x...o", "move": "classic", "analyze": "classic"} {
		args := strings.Fields(command)
		if got := runOn(iotest.ErrReader(io.ErrNoProgress), args...); got.status != exitFailed || !strings.Contains(got.err, io.ErrNoProgress.Error()) {
			t.Errorf("%q with no input: got %+v", command, got)
		}
		r, w := io.Pipe()
		_ = r.Close()
		if status := Run(args, strings.NewReader(input), w, io.Discard); status != exitFailed {
			t.Errorf("%q with no output: got status %d", command, status)
		}
	}
}
