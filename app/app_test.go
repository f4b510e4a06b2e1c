package app

import (
	"regexp"
	"strings"
	"testing"
)

func TestPrerenderIsTheRealBoardAndAlwaysTheSame(t *testing.T) {
	html := Prerender()
	for range 5 {
		if Prerender() != html {
			t.Fatal("two renders differ")
		}
	}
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
