package link

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// badLinks has a link for each message.
var badLinks = map[string]string{
	"link.too-long":      "#" + strings.Repeat("4.", MaxLength),
	"link.bad-escape":    "#/play/100%",
	"link.no-such-page":  "#/nowhere",
	"link.bad-computer":  "#/play/classic?computer=z",
	"link.bad-level":     "#/play/classic?computer=o&level=grand",
	"link.unknown-rules": "#/play/\"ch%E2%80%AEess{text}" + strings.Repeat("s", 30),
	"link.bad-size":      "#/play/3x2590k3",
	"link.bad-k":         "#/play/4x5k1000",
	"link.game-too-long": "#/play/classic:" + strings.Repeat("4.", 6000) + "4",
	"link.not-a-cell":    "#/play/classic:4.%FF.0",
	"link.no-such-cell":  "#/play/classic:9000",
	"link.cell-taken":    "#/play/classic:4.4",
	"link.wrong-board":   "#/puzzles/ultimate:40.0",
	"link.game-over":     "#/play/classic:0.3.1.4.2.5",
}

func TestEachFaultHasItsMessage(t *testing.T) {
	for id, fragment := range badLinks {
		if _, err := Parse(fragment); Explain(err).ID != id {
			t.Errorf("%.40q: %s, want %s", fragment, Explain(err).ID, id)
		}
	}
	if got := Explain(io.EOF).String(); got != "That link does not work." {
		t.Errorf("an error from elsewhere is explained as %q", got)
	}
}

func TestEveryVariantsRefusalsHaveAMessage(t *testing.T) {
	for _, v := range variant.Named {
		game := engine.NewGame(v.Rules, engine.X)
		for range 3 {
			game, _ = game.Play(game.Position().Legal()[0])
			for cell := range v.Rules.Cells() {
				if _, err := Parse("#/play/" + game.String() + "." + strconv.Itoa(cell)); err != nil && Explain(err).Arg("move") == nil {
					t.Fatalf("%v: refusals lacks %q", v.Rules, err)
				}
			}
		}
	}
}

// In English the message gives the same cause as the engine's error.
func FuzzExplain(f *testing.F) {
	for _, fragment := range badLinks {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		if _, err := Parse(fragment); errors.As(err, new(*engine.InputError)) {
			if got, want := Explain(err).String(), "That link does not work: "+err.Error()+"."; got != want {
				t.Errorf("%.40q: %q, want %q", fragment, got, want)
			}
		}
	})
}
