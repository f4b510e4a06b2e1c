package terminal

import (
	"strings"
	"testing"
)

func TestPlayTranscript(t *testing.T) {
	input, want := transcript(t, "play.input"), outcome{exitOK, transcript(t, "play.output"), ""}
	for _, typed := range []string{
		input,
		strings.TrimSpace(input),
		"\uFEFF" + strings.ReplaceAll(input, "\n", " \r\n"),
		input + "2\n", // the game is over
	} {
		if got := run(typed); got != want {
			t.Errorf("%q: got %+v", typed, got)
		}
	}
}

func TestPlayEndings(t *testing.T) {
	for moves, want := range map[string]string{
		"0 1 2 3 4 5 7 6 8": "|O|X|X|\n-------\nPlayer 1 wins!\n", // on the ninth move
		"0 1 2 4 3 5 7 6 8": "|O|X|X|\n-------\nIt's a tie!\n",
		"0 3 1 4 8 5":       "Player 2 wins!\n",
		"4":                 "-------\nEnter cell for Player 2\n",
		"":                  "-------\nEnter cell for Player 1\n",
	} {
		if got := run(strings.ReplaceAll(moves, " ", "\n")); got.status != exitOK || got.err != "" || !strings.HasSuffix(got.out, want) {
			t.Errorf("%q: got %+v", moves, got)
		}
	}
}

func TestOnlyAFreeCellIsValid(t *testing.T) {
	const again = "Invalid cell\nEnter cell for Player 2\n"
	want := run("4\n").out + again
	for _, line := range []string{
		"4", "9", "-1", "-0", "+1", "256", "99999999999999999999", "", " ", "a", "1a", "1 2", "1.0", "0x1", "\x00", "\xff",
		strings.Repeat("1", 5*maxLine), strings.Repeat(" ", maxLine) + "1",
	} {
		if got := run("4\n" + line + "\n"); got != (outcome{exitOK, want, ""}) {
			t.Errorf("%.20q: got %+v", line, got)
		}
	}
	if got := run("4\n" + strings.Repeat("1", maxLine)); got.out != want {
		t.Errorf("a long last line: got %+v", got)
	}
}
