package session

import (
	"reflect"
	"slices"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func (b *tab) trails(fragments ...string) *tab {
	b.t.Helper()
	if got := b.Trail(); !slices.Equal(got, fragments) {
		b.t.Fatalf("the trail is %q, want %q", got, fragments)
	}
	return b
}

// back is the browser's Back.
func (b *tab) back() *tab {
	trail := b.Trail()
	return b.do(Navigate{Fragment: trail[len(trail)-2]})
}

func TestBackClosesADialogThenLeavesEachPageInTurn(t *testing.T) {
	const learn, list, one = "#/learn?variant=misere", "#/puzzles?variant=misere", "#/puzzles/misere:7.0.4.1"
	b := open(t, one).play(6).settle().do(activity.MenuDialog, activity.HelpDialog).trails("", learn, list, one, one)
	b.back().trails("", learn, list, one).shows("misere:7.0.4.1.6", "Not quite").back().trails("", learn, list).back().trails("", learn).back().trails("")
}

func TestBackLeadsFromACardsGameToTheJudge(t *testing.T) {
	b := open(t, "#/judge").do(Navigate{Fragment: "#/play/classic:0.4"}).play(8).trails("", "#/judge", "")
	b.do(activity.MenuDialog).back().trails("", "#/judge", "").back().trails("", "#/judge").back().trails("")
}

func TestAReloadKeepsTheReviewAndTheListsVariant(t *testing.T) {
	const game = "classic:0.4.8.2.6.3.7?computer=o&level=hard"
	b := open(t, "#/play/"+game)
	b = b.review().reload().trails("", "#/analysis/"+game+"&game="+b.table().Record().Identity)
	b.back().shows("classic:0.4.8.2.6.3.7", "You win!")
	b.do(Navigate{Fragment: "#/puzzles"}, activity.Go{Link: link.Link{Page: link.Puzzles, Rules: engine.Ultimate}}).reload().trails("", "#/learn?variant=ultimate", "#/puzzles?variant=ultimate")
}

func TestWhereTheFocusGoes(t *testing.T) {
	const one = "#/puzzles/misere:7.0.4.1"
	b := open(t, "")
	for _, c := range []struct {
		action scene.Action
		want   activity.Effect
	}{
		{play.SetRules{Rules: engine.Ultimate}, activity.FocusCell{Cell: 40, IfOnBoard: true}},
		{FocusLost{}, activity.FocusCell{Cell: 40}},
		{activity.MenuDialog, activity.ShowDialog{Open: true}},
		{Navigate{Fragment: one}, activity.FocusPage{}},
		{Navigate{Fragment: link.ToPuzzle(coach.Puzzles(engine.Misere)[20])}, activity.FocusPage{}},
		{Navigate{Fragment: one}, activity.FocusPage{}},
		{Navigate{Fragment: "#/puzzles"}, activity.FocusPage{From: one}},
	} {
		if b.do(c.action); !slices.ContainsFunc(b.effects, func(e activity.Effect) bool { return reflect.DeepEqual(e, c.want) }) {
			t.Errorf("%#v leads to %#v, want %#v", c.action, b.effects, c.want)
		}
	}
	if b.do(activity.Go{Link: link.Link{Page: link.Puzzles, Rules: engine.Misere}}); len(b.effects) > 0 {
		t.Errorf("choosing a list leads to %#v", b.effects)
	}
}

func TestAMoveMadeBehindADialogIsSpokenWithItsResult(t *testing.T) {
	b := against(t, "classic:8.4.7.6").play(1).do(activity.MenuDialog)
	if said := b.speech.Text.String(); said != "" {
		t.Errorf("the dialog repeats %q", said)
	}
	if said := b.settle().speech.Text.String(); said != "O played Cell 2, top right. O made a line from the top right to the bottom left. Nova wins!" {
		t.Errorf("it says %q", said)
	}
}
