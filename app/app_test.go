package app

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tictactoe/app/internal/prerender"
)

func prerendered(t *testing.T) []prerender.Language {
	t.Helper()
	languages, err := Prerender()
	if err != nil {
		t.Fatal(err)
	}
	return languages
}

func TestPrerenderHasEachLanguageWithEnglishFirst(t *testing.T) {
	languages := prerendered(t)
	files, err := os.ReadDir("internal/text/catalogues")
	if err != nil || len(languages) != len(files) {
		t.Fatalf("there are %d languages for %d catalogues (%v)", len(languages), len(files), err)
	}
	if first := languages[0]; first.Tag != "en" || first.Direction != "ltr" {
		t.Errorf("the first language is %s, %s", first.Tag, first.Direction)
	}
	arabic := languages[slices.IndexFunc(languages, func(l prerender.Language) bool { return l.Tag == "ar" })]
	if arabic.Direction != "rtl" || strings.Contains(arabic.Opening+arabic.Early, "Player 1") {
		t.Errorf("Arabic is %s, and opens with %s", arabic.Direction, arabic.Opening)
	}
}

func TestPrerenderNamesABadCatalogue(t *testing.T) {
	_, err := PrerenderFrom(fstest.MapFS{"fr.txt": {Data: []byte("wrapped")}})
	if err == nil || !strings.Contains(err.Error(), "fr.txt: line 1") {
		t.Errorf("got error %v", err)
	}
}

func TestPrerenderIsTheRealBoardAndAlwaysTheSame(t *testing.T) {
	languages := prerendered(t)
	if !reflect.DeepEqual(prerendered(t), languages) {
		t.Fatal("two renders differ")
	}
	html := languages[0].Opening
	for text, want := range map[string]int{
		"data-cell=": 9, `tabindex="0"`: 1, "Enter cell for Player 1": 1, `role="status"`: 1, `aria-disabled="true"`: 2, `aria-pressed="true"`: 1,
		"data-mark": 0, " hidden": 0, " style=": 0,
	} {
		if got := strings.Count(html, text); got != want {
			t.Errorf("%s is there %d times, want %d", text, got, want)
		}
	}
	if empty := regexp.MustCompile(`aria-\w+[ >]`).FindString(html); empty != "" {
		t.Errorf("%q has no value", empty)
	}
}
