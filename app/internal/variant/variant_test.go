package variant

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// all returns the named variants and some custom boards.
func all(t *testing.T) []Variant {
	variants := slices.Clone(Named)
	for _, name := range []string{"4x4k4", "3x15k5", "15x3k15", "7x6k4"} {
		rules, err := engine.ParseRules(name)
		if err != nil {
			t.Fatal(err)
		}
		variants = append(variants, Of(rules))
	}
	return variants
}

func TestEveryVariantIsWholeAndItsPicturesAreGames(t *testing.T) {
	for _, v := range all(t) {
		for field, value := range reflect.ValueOf(v).Fields() {
			if value.IsZero() && field.Name != "Rules" && field.Name != "Entry" && field.Name != "Stones" { // Classic's rules are the zero value
				t.Errorf("%v has no %s", v.Rules, field.Name)
			}
		}
		pictures := []Picture{v.Picture}
		for _, figure := range v.Help {
			pictures = append(pictures, figure.Picture.(Picture))
		}
		for _, picture := range pictures {
			if game, err := engine.ParseGame(string(picture)); err != nil || game.Len() == 0 {
				t.Errorf("%v: the picture %s: %v", v.Rules, picture, err)
			}
		}
	}
}

func TestACustomBoardsPictureIsAWin(t *testing.T) {
	for _, v := range all(t)[len(Named):] {
		if strikes := v.Picture.Drawing().Strikes; len(strikes) != 1 || len(strikes[0]) != v.Rules.K() {
			t.Errorf("%v strikes %v", v.Rules, strikes)
		}
	}
}

func TestAnEmptyCellThatCannotBePlayedLooksSoAndSaysWhy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range all(t) {
		p := engine.NewGame(v.Rules, engine.X).Position()
		for p.Result() == engine.Playing {
			for n, cell := range Board(p, true).Cells {
				_, err := p.Play(n)
				if barred := strings.Contains(cell.Looks, "barred"); p.At(n) == engine.Nobody && barred != (err != nil) {
					t.Fatalf("%v, move %d: cell %d looks %q, and playing it gives %v", v.Rules, p.Plies(), n, cell.Looks, err)
				}
				if err != nil && Refusal(p, n, err).IsZero() {
					t.Fatalf("%v: nothing is said of %v", v.Rules, err)
				}
			}
			legal := p.Legal()
			p, _ = p.Play(legal[random.IntN(len(legal))])
		}
		if text.Join(Situation(p), v.line(p)).IsZero() {
			t.Errorf("%v: nothing says why the game ended", v.Rules)
		}
	}
}

func TestThePickerOffersEveryNamedVariantOnce(t *testing.T) {
	offered := map[engine.Rules]int{}
	Picker(engine.Classic, func(rules engine.Rules) scene.Action { offered[rules]++; return nil })
	offered[engine.FiveInARow]-- // It is an entry, and one of that entry's two rules.
	for _, rules := range engine.Variants() {
		if offered[rules] != 1 {
			t.Errorf("%v is offered %d times", rules, offered[rules])
		}
	}
}
