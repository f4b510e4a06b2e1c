package engine_test

import (
	"errors"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

// These are released: links, saves and scripts hold them. Add rows, never change one.
var frozenNotation = map[string]string{
	"classic":             "classic",
	"classic:":            "classic",
	"classic:4.0.8":       "classic:4.0.8",
	"classic-o":           "classic-o",
	" Classic-O:4\r\n":    "classic-o:4",
	"misere:4.0":          "misere:4.0",
	"vanishing-o:1.2":     "vanishing-o:1.2",
	"ULTIMATE:40.30":      "ultimate:40.30",
	"4X4K4:5.10":          "4x4k4:5.10",
	"3x3k3":               "3x3k3",
	"3x15k15-o:44":        "3x15k15-o:44",
	"15x15k5:224.0.0112":  "15x15k5:224.0.112",
	"15x15k5:h8.i9":       "15x15k5:112.128",
	"15x15k5:H8I9":        "15x15k5:112.128",
	"15x15k5:A15o1.7.O15": "15x15k5:210.14.7.224",
	"4x3k3-o:d1a3":        "4x3k3-o:3.8",
	"ultimate:e5d4":       "ultimate:40.30",
}

func TestFrozenNotation(t *testing.T) {
	for text, want := range frozenNotation {
		if got := enginetest.Parse(t, text).String(); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestNotationErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `unknown rules ""`,
		"chess:4":                              `unknown rules "chess"`,
		"classic-x":                            "unknown rules",
		"+4x4k4":                               "unknown rules",
		"2x3k3":                                "3 to 15 cells each way, not 2x3",
		"3x259k3":                              "not 3x259",
		"4x4k5":                                "3 to 4 cells long, not 5",
		"4x4k2":                                "not 2",
		"classic:4.4":                          "move 2 (cell 4): the cell is taken",
		"classic:9":                            "move 1 (cell 9): there is no such cell",
		"classic:4..0":                         `move 2: "" is not a cell number`,
		"classic:-1":                           `move 1: "-1" is not`,
		"classic:99999999999999999999":         "is not a cell number",
		"classic:d1":                           "move 1 (d1): there is no such cell",
		"classic:a1a0":                         "move 2 (a0): there is no such cell",
		"4x3k3:a4":                             "move 1 (a4): there is no such cell",
		"classic:b2b":                          `move 2: "b" is not`,
		"classic:4a1":                          `move 1: "4a1" is not`,
		"classic:ab1":                          `move 1: "ab1" is not`,
		"classic:a1,b2":                        `move 1: "a1,b2" is not`,
		"classic:a1.":                          `move 2: "" is not`,
		"classic:b2B2":                         "move 2 (cell 4): the cell is taken",
		"classic:0.3.1.4.2.5":                  "move 6 (cell 5): the game is over",
		"ultimate:40.0":                        "move 2 (cell 0): the cell is not on a small board",
		"classic:" + strings.Repeat("4.", 1e6): "too long",
		strings.Repeat("z", 500):               "zzz…",
	} {
		if _, err := engine.ParseGame(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q fails with %v, want %q", text, err, want)
		}
	}
}

func FuzzParseGame(f *testing.F) {
	for text := range frozenNotation {
		f.Add(text)
	}
	f.Add(ultimateTie)
	f.Fuzz(func(t *testing.T, text string) {
		game, err := engine.ParseGame(text)
		if err != nil {
			if len(err.Error()) > 400 {
				t.Errorf("the error is %d bytes long", len(err.Error()))
			}
			return
		}
		if again := enginetest.Parse(t, game.String()); again.String() != game.String() || keyOf(again) != keyOf(game) {
			t.Errorf("%q does not survive being written as %q", text, game)
		}
	})
}

func TestInputErrorsCarryTheirFacts(t *testing.T) {
	for text, want := range map[string]engine.InputError{
		"Chess:4":                  {Fault: engine.UnknownRules, Text: "chess"},
		"2x4k3":                    {Fault: engine.BadSize, Width: 2, Height: 4, K: 3},
		"4x5k6":                    {Fault: engine.BadK, Width: 4, Height: 5, K: 6},
		strings.Repeat("4", 10001): {Fault: engine.TooLong, Limit: 10000},
		"classic:4.?":              {Fault: engine.NotACell, Move: 2, Text: "?"},
		"classic:0.4.4":            {Fault: engine.IllegalMove, Move: 3, Cell: 4, Err: engine.ErrOccupied},
	} {
		_, err := engine.ParseGame(text)
		if got, ok := errors.AsType[*engine.InputError](err); !ok || *got != want || want.Err != nil && !errors.Is(err, want.Err) {
			t.Errorf("%.30q fails with %#v, want %#v", text, err, want)
		}
	}
}
