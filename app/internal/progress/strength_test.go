package progress

import (
	"strings"
	"testing"
)

// games reads results such as "3w 3t 4l": a level, then won, tied or lost.
func games(results string) (all []Game) {
	for i, result := range strings.Fields(results) {
		all = append(all, Game{int(result[0] - '0'), result[1] == 'w', result[1] == 'l', int64(i)})
	}
	return all
}

func TestTheLevelHeldNeedsEvidenceAndFollowsTheLatestGames(t *testing.T) {
	for results, want := range map[string]struct{ held, beaten int }{
		"9w 9w":                {0, 9},
		"2l 2l 2w":             {0, 2},
		"2l 2l 2w 2w":          {2, 2},
		"9t 9t 9t":             {9, 0},
		"2w 2w 2w 7l 7l 7l 7w": {2, 7},
		"7w 7w 7w " + strings.Repeat("2w ", Window-3): {7, 7},
		"7w 7w 7w " + strings.Repeat("2w ", Window-2): {2, 7},
	} {
		points := Held(games(results))
		if held, beaten := points[len(points)-1].Level, Beaten(games(results)); held != want.held || beaten != want.beaten {
			t.Errorf("%s: holds %d and has beaten %d, want %+v", results, held, beaten, want)
		}
	}
}
