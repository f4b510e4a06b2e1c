package link

import (
	"net/url"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// These are released: people have sent them. Add rows, never change one.
var frozen = map[string]string{
	"":                      "#/",
	"#":                     "#/",
	"#/":                    "#/",
	"#/play":                "#/",
	"#/judge":               "#/judge",
	"#/Judge/":              "#/judge",
	"#/puzzles":             "#/puzzles",
	"#/puzzles/classic:4.1": "#/puzzles/classic:4.1",
	"#/play/classic":        "#/play/classic",
	"#/play/classic-o:4":    "#/play/classic-o:4",
	"#/play/15x15k5:112":    "#/play/15x15k5:112",

	"#/play/ultimate:40.30?computer=o&level=best":             "#/play/ultimate:40.30?computer=o&level=best",
	"#/play/misere?level=EASY&computer=X&utm_source=chat":     "#/play/misere?computer=x&level=easy",
	"#/play/vanishing?computer=o":                             "#/play/vanishing?computer=o&level=medium",
	"#/play/classic?level=hard":                               "#/play/classic",
	"#/play/classic%3A4.0":                                    "#/play/classic:4.0",
	"#%2Fplay%2Fclassic%3A4%3Fcomputer%3Do%26level%3Dhard%20": "#/play/classic:4?computer=o&level=hard",
}

func TestFrozenLinks(t *testing.T) {
	for fragment, want := range frozen {
		if l, err := Parse(fragment); err != nil || l.String() != want {
			t.Errorf("%q opens %q, %v; want %q", fragment, l, err, want)
		}
	}
	l, _ := Parse("#/play/classic:4?computer=o&level=best")
	if l.Page != Play || l.Game.Position().At(4) != engine.X || l.Computer != engine.O || l.Level != coach.Best {
		t.Errorf("got %+v", l)
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for fragment, want := range map[string]string{
		"#/play/classic:4.4":                    "move 2 (cell 4): the cell is taken",
		"#/play/chess":                          `unknown rules "chess"`,
		"#/play/classic?computer=z":             "must play x or o",
		"#/play/classic?computer=o&level=grand": "1 to 10, easy, medium, hard, best or match",
		"#/play/100%":                           "a %",
		"#/nowhere":                             "no such page",
		"#/judge/classic":                       "no such page",
		"#" + strings.Repeat("4.", 1e6):         "too long",
	} {
		if _, err := Parse(fragment); err == nil || !strings.Contains(Explain(err).String(), want) {
			t.Errorf("%.40q fails with %v, want %q", fragment, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for fragment := range frozen {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		l, err := Parse(fragment)
		if err != nil {
			return
		}
		for _, written := range []string{l.String(), url.QueryEscape(l.String()[1:])} {
			if again, err := Parse(written); err != nil || again.String() != l.String() {
				t.Errorf("%q was written as %q, which opens %q, %v", fragment, written, again, err)
			}
		}
	})
}
