package session

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/replay"
	"tictactoe/engine"
)

func (b *tab) named(x, o string) *tab {
	return b.do(play.SetName{Player: engine.X, Name: x}, play.SetName{Player: engine.O, Name: o})
}

// rows returns the history's games, as the dialog lists them.
func (b *tab) rows() (rows []scene.Choice) {
	rows = b.do(activity.HistoryDialog).Screen().Dialog.Parts[1].(scene.Section).Rows
	b.do(activity.NoDialog)
	return rows
}

func (b *tab) lists(labels ...string) {
	b.t.Helper()
	var got []string
	for _, row := range b.rows() {
		got = append(got, row.Label.String())
	}
	if !slices.Equal(got, labels) {
		b.t.Fatalf("the history lists %q, want %q", got, labels)
	}
}

func TestLookingAtAnOldGameChangesNothing(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.NewGame{}).play(8, 4, 0).do(play.Undo{})
	stored, table := maps.Clone(b.storage.Items), b.table().Record()

	b.do(b.rows()[1].Action).shows("classic:0.3.1.4.2", "Player 1 won")
	b.do(replay.Step{Moves: -1}, replay.Step{Moves: -1}).play(8).shows("classic:0.3.1", "Move 3 of 5")
	b.do(replay.Step{Moves: -9}).shows("classic", "The start").reload().shows("classic:0.3.1.4.2", "Player 1 won")
	b.do(activity.Go{}).shows("classic-o:8.4", player2)
	if !maps.Equal(b.storage.Items, stored) || b.table().Record().Time != table.Time {
		t.Errorf("%q has become %q", stored, b.storage.Items)
	}

	b.do(b.rows()[1].Action, play.ClearHistory{}).keeps("classic-o:8.4.0")
	b.reload().shows("classic-o:8.4", player2).says("no longer in the history")
}

func TestAnUnfinishedGameCanBePlayedOnAsItWasLeft(t *testing.T) {
	b := open(t, "").play(4, 0, 8).do(play.Undo{}, play.NewGame{}).play(2)
	b.do(b.rows()[1].Action).shows("classic:4.0.8", "Move 3 of 3")
	b.do(b.Screen().Controls[2].Action).shows("classic:4.0", player1).do(play.Redo{}).keeps("classic:4.0.8", "classic-o:2")
}

func TestTheHistoryListsOlderGamesOnRequest(t *testing.T) {
	b := open(t, "")
	for range 25 {
		b.play(4).do(play.NewGame{})
	}
	if first, all := len(b.rows()), len(b.do(play.ShowOlder{}).rows()); first != 20 || all != 25 {
		t.Errorf("%d games, then %d", first, all)
	}
}

func TestAGameKeepsItsNamesAndEachPairItsScore(t *testing.T) {
	b := open(t, "").named("Ann", "Bo").play(0, 3, 1, 4, 2).scores(1, 0, 0)
	b.named("Cy", "Di").reload().shows("classic:0.3.1.4.2", "Ann wins!").scores(1, 0, 0)
	b.do(play.NewGame{}).scores(0, 0, 0).play(0, 3, 1, 4, 2).lists("Di won", "Ann won")

	score := b.do(play.NewGame{}).named("Bo", "Ann").Screen().Strip.(scene.Score)
	if score.X.Wins != 0 || score.O.Wins != 1 {
		t.Errorf("with their marks swapped, Bo has %d and Ann %d", score.X.Wins, score.O.Wins)
	}
}

func TestAGameThatWillNotCountSaysSo(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.Undo{}).says("A new ending will not count")
	b.play(8).says("does not count").reload().says("does not count")
	b.play(5).says("does not count").scores(1, 0, 0)

	b.do(activity.Go{Link: link.Link{Game: b.shown().Seek(2), Practice: true}}).play(1).says("Practice")
	b.do(Navigate{Fragment: "#/play/misere:0.3.1.4.2"}).says("does not count").scores(0, 0, 0)
	b.lists("Player 2 won · Not in the score", "Unfinished · Practice, not in the score", "Player 2 won · Second try, not in the score", "Player 1 won")
}

func TestRedoAlwaysLeadsBackFromAnEarlierGame(t *testing.T) {
	b := open(t, "").play(4, 0, 8).do(play.Undo{}, play.NewGame{}, play.Undo{}).shows("classic:4.0", player1).says("the game before")
	b.do(play.Undo{}).reload().do(play.Redo{}).shows("classic:4.0", player1).do(play.Redo{}).shows("classic-o", player2)

	b = open(t, "#/play/classic?computer=o").play(4).do(play.SetRules{Rules: engine.Misere}, play.Undo{}).shows("classic:4", thinking)
	if b.settle().says("the game before").do(play.Redo{}); b.shown().Rules() != engine.Misere {
		t.Errorf("after the computer's move, Redo leads to %v", b.shown())
	}
}

func TestChangingTheOpponentOffersToKeepThePosition(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4).do(play.SetOpponent{Computer: true}).settle()
	b.do(b.Screen().Detail.Offer.Action).shows("classic:0.3.1.4", yourTurn).says("does not count")
	b.do(play.SetOpponent{Computer: false}).do(b.Screen().Detail.Offer.Action).shows("classic:0.3.1.4", player1)
	if b.play(2).scores(0, 0, 0).do(play.SetOpponent{Computer: true}).Screen().Detail.Offer != nil {
		t.Error("a game that has ended is offered")
	}
}

func TestClearingTheHistoryInOneTabLeavesAnothersGame(t *testing.T) {
	a := open(t, "").play(4, 0)
	a.another().do(Navigate{Fragment: "#/play/misere:8"}, play.ClearHistory{})
	a.do().reload().shows("classic:4.0", player1)
}

func TestEveryScreenSaysWhenItCannotSave(t *testing.T) {
	b := open(t, "")
	b.storage.Full = true
	b.play(0, 3, 1, 4, 2)
	for _, fragment := range []string{"#/puzzles", "#/puzzles/classic:4.1", "#/analysis/classic:4", "#/history/" + b.table().Record().ID} {
		b.do(Navigate{Fragment: fragment}).says("cannot save")
	}
	parts := b.do(activity.MenuDialog).Screen().Dialog.Parts
	if last, _ := parts[len(parts)-1].(scene.Paragraph); !strings.Contains(last.Text.String(), "cannot save") {
		t.Error("the menu does not say so")
	}
}

func TestARestoreSaysWhatItDid(t *testing.T) {
	file := open(t, "").named("Ann", "").play(0, 3, 1, 4, 2).do(saveBackup{}).effects[0].(activity.SaveText).Text
	b := open(t, "").do(backupDialog)
	for _, c := range []struct {
		file scene.File
		want string
	}{
		{fileOf([]byte("x,o,x")), "not a backup"},
		{scene.File{Size: 1 << 30}, "at most 16 MB"},
		{scene.File{}, "could not open"},
		{fileOf([]byte("tic-tac-toe backup 3\n")), "newer version"},
		{fileOf([]byte(file)), "Games added: 1. Results added: 1."},
		{fileOf([]byte(file)), "here already"},
		{fileOf([]byte(file[:len(file)-9])), "damaged or missing"},
	} {
		if got := b.do(restore{File: c.file}).outcome.Text.String(); !strings.Contains(got, c.want) {
			t.Errorf("%q, want %q", got, c.want)
		}
	}
	b.shows("classic", "Ann's turn").scores(1, 0, 0)
}

func TestPlayOnSaysWhatHasBecomeOfTheGame(t *testing.T) {
	look := func() (*tab, scene.Action) {
		b := open(t, "").play(0, 3, 1, 4)
		id := b.table().Record().ID
		return b.do(play.NewGame{}, Navigate{Fragment: "#/history/" + id}), activity.Go{Link: link.Link{Stored: id}}
	}
	b, playOn := look()
	b.do(play.ClearHistory{}, activity.NoDialog, playOn).says("no longer in the history")

	b, playOn = look()
	b.another().do(playOn).play(2)
	b.do(playOn).shows("classic:0.3.1.4.2", "Player 1 won")
}
