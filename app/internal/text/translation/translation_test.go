package translation

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"tictactoe/app/internal/text"
)

// check one language with -run TestCatalogues/de
func TestCatalogues(t *testing.T) {
	paths, err := filepath.Glob("../catalogues/*")
	if err != nil || len(paths) == 0 {
		t.Fatal("found no catalogues:", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			tag, l, err := Read(os.DirFS("../catalogues"), filepath.Base(path))
			if err != nil {
				t.Fatal(err)
			}
			if tag != "en" && l.Catalogue["language.name"] == text.English.Catalogue["language.name"] {
				t.Error("language.name is still English")
			}
			for _, fault := range check(l, text.English.Catalogue) {
				t.Error(fault)
			}
		})
	}
}

func read(t *testing.T, name, content string) (*text.Language, error) {
	t.Helper()
	_, l, err := Read(fstest.MapFS{name: {Data: []byte(content)}}, name)
	return l, err
}

func TestEachKindOfFaultIsNamed(t *testing.T) {
	original := text.Catalogue{"a.wins": "{name} wins", "a.moves[one]": "{n} move", "a.moves[other]": "{n} moves"}
	const wins, moves = "a.wins = {^name}!\n", "a.moves[one] = one\na.moves[other] = {n}\n"
	for _, c := range []struct{ name, content, want string }{
		{"de.txt", wins + moves, ""},
		{"ja.txt", wins + "a.moves = {n}", ""},
		{"de.txt", moves, "a.wins is missing"},
		{"de.txt", wins + moves + "a.old = x", "a.old is not used: English has no such entry"},
		{"de.txt", moves + "a.wins = {Name}", "a.wins has the unknown blank {Name}; a.wins lacks the blank {name}"},
		{"ja.txt", wins + "a.moves = some", "a.moves lacks the blank {n}"},
		{"ru.txt", wins + moves, "a.moves lacks the plural form [few]; a.moves lacks the plural form [many]"},
		{"ar.txt", wins + moves + "a.moves[few] = x\na.moves[many] = x", "a.moves lacks the plural form [two]; a.moves lacks the plural form [zero]"},
		{"de.txt", wins + "a.moves = {n}", "a.moves lacks the plural form [one]; a.moves lacks the plural form [other]"},
		{"de.txt", wins + moves + "a.moves[two] = x", "a.moves has the plural form [two], but the language's are [one other]"},
		{"de.txt", wins + moves + "a.moves = {n}", "a.moves has both a plain entry and plural forms"},
		{"ja.txt", "a.moves = {n}\na.wins[other] = {name}", "a.wins has plural forms, but no {n} to choose one"},
	} {
		l, err := read(t, c.name, c.content)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(check(l, original), "; "); got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.name, c.content, got, c.want)
		}
	}
}

func TestABadFileIsNamed(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"german.txt", "", "not a language's tag"},
		{"pt_BR.txt", "", "not a language's tag"},
		{"fr.txt", "a.b = \xe9", "UTF-8"},
		{"fr.txt", "a.b = x\nwrapped", "fr.txt: line 2"},
	} {
		if _, err := read(t, c.name, c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %q: got error %v", c.name, c.content, err)
		}
	}
}
