package learn

import (
	"testing"

	"tictactoe/app/internal/progress"
)

func TestALongChartKeepsBothEnds(t *testing.T) {
	points := make([]progress.Point, 500)
	points[0].Level, points[499].Level = 2, 7
	if levels := chart(points).Levels; len(levels) != 60 || levels[0] != 2 || levels[59] != 7 {
		t.Errorf("the levels are %v", levels)
	}
}
