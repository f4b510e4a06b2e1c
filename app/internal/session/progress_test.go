package session

import (
	"slices"
	"strconv"
	"testing"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/lesson"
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
			b.Save = b.Save.Keep("step", l.Name+"/"+strconv.Itoa(step+1), "", 1)
		}
	}
	suggests("#/play/classic?computer=o&level=1")

	xWins, _ := engine.ParseGame("classic:0.3.1.4.2")
	for i, players := range []store.Players{
		{}, {Computer: engine.X, Level: coach.Best}, {Computer: engine.O, Level: coach.Hard},
		{Computer: engine.O, Level: coach.Medium}, {Computer: engine.O, Level: coach.Medium}, {Computer: engine.X, Level: coach.Medium},
	} {
		b.Save = b.Save.Add(store.Game{Identity: "g" + strconv.Itoa(i), Moves: xWins, Players: players}, store.Game{})
	}
	chart, facts := onPage[scene.Chart](b)[0], onPage[scene.Facts](b)[0]
	if !slices.Equal(chart.Levels, []int{0, 0, 0, 0, 4}) || len(chart.Changes) != 1 || chart.Changes[0].Name.String() != "Momo (level 4)" {
		t.Errorf("the chart is %+v", chart)
	}
	if facts[0].Meaning.String() != "Rex (level 7)" || facts[1].Meaning.String() != "5 of 5" {
		t.Errorf("the facts are %+v", facts)
	}
	suggests("#/play/classic?computer=o&level=hard")
	for _, identity := range []string{"h1", "h2"} {
		b.Save = b.Save.Add(store.Game{Identity: identity, Moves: xWins, Players: store.Players{Computer: engine.O, Level: coach.Hard}}, store.Game{})
	}
	suggests("#/puzzles?theme=line")

	for _, set := range progress.Themes(engine.Classic) {
		b.Save = b.Save.Keep(store.Solved, set.Puzzles()[0].Game, "", 1)
	}
	suggests("#/play/classic?computer=o&level=best")
}

func TestAWinThatALinkSetsUpScoresButBeatsNoLevel(t *testing.T) {
	b := open(t, "#/play/classic:0.3.1.4?computer=o&level=best").reload().play(2).scores(1, 0, 0).reload()
	if beaten := onPage[scene.Facts](b.do(Navigate{Fragment: "#/progress"}))[0][0].Meaning.String(); beaten != "None yet" {
		t.Errorf("the highest level beaten is %q", beaten)
	}
	if level := b.do(Navigate{Fragment: "#/play/classic?computer=o&level=match"}).table().Record().Level; level.Number() != 1 {
		t.Errorf("Match me starts at level %v", level)
	}
}

func TestAStrongPlayerIsNotSentToTheFirstLesson(t *testing.T) {
	b := open(t, "#/progress")
	xWins, _ := engine.ParseGame("classic:0.3.1.4.2")
	for i := range 5 {
		b.Save = b.Save.Add(store.Game{Identity: "g" + strconv.Itoa(i), Moves: xWins, Players: store.Players{Computer: engine.O, Level: coach.Hard}}, store.Game{})
	}
	if got := onPage[scene.Paths](b)[0][0].Link; got != "#/puzzles?theme=line" {
		t.Errorf("it suggests %s", got)
	}
}

func TestLessonsPuzzlesAndMistakesSurviveABackup(t *testing.T) {
	const missed, mended, untried, unchecked = "classic-o:0.4.1", "classic-o:4.0.2", "classic-o:6.4.8", "classic-o:0"
	backup := func(b *tab) restore {
		return restore{File: fileOf([]byte(b.do(saveBackup{}).effects[0].(activity.SaveText).Text))}
	}
	try := func(b *tab, game string, cell int) {
		b.do(Navigate{Fragment: "#/puzzles/" + game + "?theme=mistakes"}).settle().play(cell).settle()
	}
	wantDue := func(b *tab, want ...string) {
		t.Helper()
		var due []string
		for _, p := range progress.Due(b.do(Navigate{Fragment: "#/puzzles/mistakes"}).settle().reload().World) {
			due = append(due, p.Game)
		}
		if slices.Sort(due); !slices.Equal(due, want) {
			t.Errorf("%v are due, want %v", due, want)
		}
	}

	old, b := open(t, "#/learn/line"), open(t, "#/learn/block")
	setClock(1, 9)
	b.play(2) // the new device has some progress of its own
	old.play(2).do(lesson.Next{}).play(7)
	solved := coach.Puzzles(engine.Misere)[0]
	old.do(Navigate{Fragment: link.ToPuzzle(solved)}).play(solved.Answers()[0]).settle()
	old.do(reviewed{missed, 8}, reviewed{mended, 8}, reviewed{untried, 0}, Navigate{Fragment: "#/puzzles/mistakes"}).settle()
	earlier := backup(old)
	try(old, missed, 8)
	try(old, mended, 6)
	old.do(reviewed{unchecked, 1})

	b = b.do(backup(old), earlier).reload() // the earlier file must undo nothing
	b.do(Navigate{Fragment: "#/learn/line"}).shows("classic:0.1.4.5", "A line can slant, too.")
	b.do(Navigate{Fragment: "#/learn/block"}).shows("classic-o:4.0.2", "O is about to win. Where must you go?")
	if !onPage[scene.Tiles](b.do(Navigate{Fragment: "#/puzzles?variant=misere"}))[0][0].Chosen {
		t.Error("the puzzle is no longer solved")
	}
	wantDue(b, unchecked, untried)
	if tiles := onPage[scene.Tiles](b); len(tiles) != 3 || !tiles[2][0].Chosen {
		t.Errorf("the mistakes are not due, for later and solved: %+v", tiles)
	}
	setClock(2, 9)
	wantDue(b, unchecked, missed, untried)
}
