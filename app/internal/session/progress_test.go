package session

import (
	"slices"
	"strconv"
	"testing"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestProgressFollowsWhatIsStored(t *testing.T) {
	b := open(t, "#/progress")
	suggests := func(want string) {
		t.Helper()
		if got := onPage[scene.Paths](b)[0][0].Link; got != want {
			t.Errorf("it suggests %s, want %s", got, want)
		}
	}
	if chart := onPage[scene.Chart](b)[0]; len(chart.Levels) > 0 || chart.Summary.IsZero() {
		t.Errorf("an empty chart is %+v", chart)
	}
	suggests("#/learn/line")

	for _, l := range course.Of(engine.Classic) {
		for step := range l.Steps {
			b.Save = b.Save.Keep(store.Note{Kind: "step", Key: l.Name + "/" + strconv.Itoa(step+1)})
		}
	}
	suggests("#/play/classic?computer=o&level=1")

	xWins, _ := engine.ParseGame("classic:0.3.1.4.2")
	for i, players := range []store.Players{
		{}, {Computer: engine.X, Level: coach.Best}, {Computer: engine.O, Level: coach.Hard},
		{Computer: engine.O, Level: coach.Medium}, {Computer: engine.O, Level: coach.Medium}, {Computer: engine.X, Level: coach.Medium},
	} {
		b.Save = b.Save.Count(store.Game{ID: "g" + strconv.Itoa(i), Moves: xWins, Players: players, Time: int64(i + 1)})
	}
	chart, facts := onPage[scene.Chart](b)[0], onPage[scene.Facts](b)[0]
	if !slices.Equal(chart.Levels, []int{0, 0, 0, 0, 4}) || len(chart.Changes) != 1 || chart.Changes[0].Name.String() != "Level 4" {
		t.Errorf("the chart is %+v", chart)
	}
	if facts[0].Meaning.String() != "Level 7" || facts[1].Meaning.String() != "5 of 5" {
		t.Errorf("the facts are %+v", facts)
	}
	suggests("#/puzzles?theme=line")

	for _, set := range puzzle.Themes(engine.Classic) {
		b.Save = b.Save.Solve(set.Puzzles()[0].Game, 1)
	}
	suggests("#/play/classic?computer=o&level=5")
}
