package prerender

import (
	"regexp"
	"strings"
	"testing"
)

func TestEarlyHasEveryPartAndThePublishedCounts(t *testing.T) {
	html := early()
	for text, want := range map[string]int{
		`role="status"`: 5, `data-mark="x"`: 9, `data-mark="o"`: 9, "last": 0,
		"Player 1 wins!": 1, "Player 2 wins!": 1, "a tie!": 1,
	} {
		if got := strings.Count(html, text); got != want {
			t.Errorf("%s is there %d times, want %d", text, got, want)
		}
	}
	table := regexp.MustCompile(`data-statuses="(.*?)"`).FindStringSubmatch(html)[1]
	for status, want := range map[string]int{"-": 19683 - 5478, "2": 626, "3": 316, "4": 16} {
		if got := strings.Count(table, status); got != want {
			t.Errorf("%d boards have the status %s, want %d", got, status, want)
		}
	}
}
