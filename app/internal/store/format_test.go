package store

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// sample reads a frozen save. Players hold saves like it, so it never changes.
func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func game(t testing.TB, notation string) engine.Game {
	t.Helper()
	g, err := engine.ParseGame(notation)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestVersion1OpensWhole(t *testing.T) {
	want := Save{
		Settings: Settings{Names: [2]string{"Zoë", "<b>"}, Starter: engine.O, Mark: engine.O, Level: coach.Hard, Theme: Dark, Sound: true, Values: true},
		Games: []Record{
			{ID: "c3", Game: game(t, "ultimate-o:40.30.10").Undo(), Computer: engine.X, Level: coach.Hard, Before: "b2", Time: 1798000000300},
			{ID: "b2", Game: game(t, "classic:0.3.1.4.2"), Scored: true, After: "c3", Time: 1798000000200},
			{ID: "a1", Game: game(t, "4x4k4"), Time: 1798000000100},
		},
		Scores: map[ScoreKey]Tally{{Rules: engine.Classic}: {3, 2, 1}, {engine.Ultimate, true, coach.Hard}: {0, 1, 4}},
		Solved: []string{"classic:4.1"},
	}
	text := sample(t, "version-1.json")
	if got, err := decode(text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err := encode(want); err != nil || got != text {
		t.Errorf("the format has changed without a new version:\n%s", got)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	text := sample(t, "version-1.json")
	damaged := []string{"null", "{}", "[]", "7", "not json", text[:len(text)/2], text + "x"}
	for old, broken := range map[string]string{
		`"version":1`: `"version":"1"`, `"starter":"o"`: `"starter":"z"`, `"mark":"o"`: `"mark":""`, `"dark"`: `"pink"`,
		`"level":"hard","theme"`: `"level":"","theme"`, `"level":"hard","before"`: `"before"`, `"computer":"x"`: `"computer":"y"`,
		"40.30.10": "40.40", `"undone":1`: `"undone":4`, `"id":"b2"`: `"id":"c3"`, `"id":"a1"`: `"id":""`,
		`"wins":3`: `"wins":-3`, "ultimate/hard": "ultimate/grand", `"solved":[`: `"solved":[1,`,
	} {
		damaged = append(damaged, strings.Replace(text, old, broken, 1))
	}
	for _, text := range damaged {
		if _, err := decode(text); !errors.Is(err, ErrDamaged) {
			t.Errorf("%v for %s", err, text)
		}
	}
	if _, err := decode(`{"games":"of another shape","version":2}`); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer save: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f, "version-1.json"))
	f.Fuzz(func(t *testing.T, text string) {
		save, err := decode(text)
		if err != nil {
			return
		}
		written, _ := encode(save)
		again, err := decode(written)
		if rewritten, _ := encode(again); err != nil || rewritten != written {
			t.Errorf("%s does not survive being written as %s: %v", text, written, err)
		}
	})
}
