package judge

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// A visit is the page, and the last Read that it asked for.
type visit struct {
	Page
	job Read
}

func start() *visit {
	return new(visit).do(activity.Resume{Tab: func(string) string { return "" }}, activity.Enter{})
}

func (v *visit) do(actions ...scene.Action) *visit {
	for _, action := range actions {
		var env activity.Env
		v.Page = v.Update(action, &env).(Page)
		for _, effect := range env.Effects {
			if job, ok := effect.(Read); ok {
				v.job = job
			}
		}
	}
	return v
}

func TestAFilesResultsAreKeptAndUnreachableBoardsFound(t *testing.T) {
	v := start().do(Open{Name: text.Name("class.txt")})
	v.do(Progress{Number: v.job.Number, Rows: []Row{NewRow(judge.Entry{Board: "xxxoo    "})}, Done: 1})
	v.do(TapSketch{0}, TapSketch{1}, AddSketch{}, Filter{Unreachable})
	if v.tally != [kinds]int{All: 2, XWins: 1, Unfinished: 1, Unreachable: 1} || !slices.Equal(v.shown(), []int{1}) || v.box != judge.Examples {
		t.Errorf("tally %v, showing %v, with the text %q", v.tally, v.shown(), v.box)
	}
}

func TestItTalliesPagesAndDropsStaleResults(t *testing.T) {
	v := start()
	stale := v.job
	job := v.do(TapSketch{0}, TapSketch{4}, TapSketch{4}, AddSketch{}).job
	if want := judge.Examples + "x...o....\n"; string(job.Data) != want {
		t.Fatalf("reads %q, want %q", job.Data, want)
	}
	rows := slices.Repeat([]Row{NewRow(judge.Entry{Board: "xxxoo    "}), NewRow(judge.Entry{Err: errors.New("eight cells")})}, 30)
	if v.do(Progress{Number: job.Number, Rows: rows[:7], Done: 0.1}, Progress{Number: stale.Number, Done: 1}).canExport() {
		t.Error("half the results can be saved")
	}
	v.do(Progress{Number: job.Number, Rows: rows, Done: 1}, Filter{Unread}, Turn{9}, Open{Size: judge.MaxBytes + 1})
	if v.tally != [kinds]int{All: 60, XWins: 30, Unread: 30} || !slices.Equal(v.shown(), []int{49, 51, 53, 55, 57, 59}) || !v.canExport() {
		t.Errorf("tally %v, showing %v", v.tally, v.shown())
	}
}
