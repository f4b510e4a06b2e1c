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
	"tictactoe/app/internal/store"
	"tictactoe/engine"
	"tictactoe/engine/coach"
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
	stored := maps.Clone(b.storage.Records)

	b.do(Navigate{Fragment: b.rows()[1].Link}).shows("classic:0.3.1.4.2", "Player 1 won")
	b.do(replay.Step{Moves: -1}, replay.Step{Moves: -1}).play(8).shows("classic:0.3.1", "Move 3 of 5")
	b.do(replay.Step{Moves: -9}).shows("classic", "The start").reload().shows("classic:0.3.1.4.2", "Player 1 won")
	b.do(activity.Go{}).shows("classic-o:8.4", player2)
	if !maps.Equal(b.storage.Records, stored) {
		t.Errorf("%q has become %q", stored, b.storage.Records)
	}

	b.do(Navigate{Fragment: b.rows()[1].Link}, play.Clear{Part: store.Games}).keeps("classic-o:8.4.0")
	b.reload().shows("classic-o:8.4", player2).says("no longer in the history")
}

func TestAnUnfinishedGameCanBePlayedOn(t *testing.T) {
	b := open(t, "").play(4, 0, 8).do(play.NewGame{}).play(2)
	b.do(Navigate{Fragment: b.rows()[1].Link}).shows("classic:4.0.8", "Move 3 of 3")
	b.do(b.Screen().Controls[2].Action).shows("classic:4.0.8", player2).keeps("classic-o:2", "classic:4.0.8")
	b.play(1).keeps("classic:4.0.8.1", "classic-o:2")
}

func TestTheHistoryHasPagesAndBackReturnsToThePlace(t *testing.T) {
	b := open(t, "")
	for range 205 {
		b.play(4).do(play.NewGame{})
	}
	if first, last := len(b.rows()), len(b.do(play.TurnPage{To: 10}).rows()); first != 20 || last != 5 {
		t.Errorf("%d games, then %d", first, last)
	}
	row := b.rows()[3].Link
	b = b.do(Navigate{Fragment: row}).reload()
	b.do(Navigate{Fragment: b.Trail()[1]})
	if focus := effectsOf[activity.FocusPage](b); b.dialog != activity.HistoryDialog || focus[0].From != row || b.rows()[3].Link != row {
		t.Errorf("Back from %s leads to %v", row, focus)
	}
}

func TestAWrongClockChangesNoOrder(t *testing.T) {
	b := open(t, "")
	b.skew = 1 << 30
	b.play(0).do(play.NewGame{}).play(1).do(play.NewGame{})
	b.skew = 0
	b.play(2).keeps("classic:2", "classic-o:1", "classic:0")
	b.another().shows("classic:2", player2)
}

func TestUndoRedoAndOldLinksWriteNoGame(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2)
	shared := effectsOf[activity.ShareLink](b.share())[0].Fragment
	const plain = "#/play/misere:0.3.1.4.2"
	before := b.do(Navigate{Fragment: shared}, Navigate{Fragment: plain}, play.NewGame{}).play(4).backup()
	b.do(play.Undo{}, play.Undo{}, play.Undo{}, play.Redo{}, play.Redo{}, Navigate{Fragment: shared}, Navigate{Fragment: plain})
	if after := b.backup(); after != before {
		t.Errorf("%s\nhas become\n%s", before, after)
	}
}

func TestAClearedGameDoesNotComeBackFromAnotherTab(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.NewGame{}).play(4)
	b.another().do(play.NewGame{}, play.Clear{Part: store.Games})
	b.do(play.Undo{}, play.Undo{}, play.Redo{}).reload().shows("classic-o:4", player1).do(play.NewGame{}).keeps()
}

func TestAnalysisInTheMenuIsOfTheOldGame(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.NewGame{}).play(8)
	menu := b.do(Navigate{Fragment: b.rows()[1].Link}, activity.MenuDialog).Screen().Dialog.Parts[2].(scene.Fold).Parts[0].(scene.Menu)
	if got := menu[0].Link; !strings.HasPrefix(got, "#/analysis/classic:0.3.1.4.2") {
		t.Error(got)
	}
}

func TestAfterClearScoresMatchMeHasOneLevel(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true})
	for range 4 {
		b.do(Navigate{Fragment: "#/play/classic?computer=o&level=match"})
		for !b.table().Record().Ended() {
			cell, _ := computer.Move(b.shown(), coach.Best, coach.Budget{Seed: uint64(clock)})
			b.play(cell).settle()
		}
	}
	before := b.do(play.NewGame{}).table().Record().Level.Number()
	picker := b.do(play.Clear{Part: store.Scores}, activity.PlayersDialog).Screen().Dialog.Parts[0].(scene.Levels)
	if board := b.table().Record().Level.Number(); before == 1 || board != 1 || picker[0].Face.Level != 1 {
		t.Errorf("level %d has become %d on the board and %d in the picker", before, board, picker[0].Face.Level)
	}
}

func TestClearingLearningLeavesGamesAndScores(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).review().settle()
	if len(b.Save.Notes(store.Mistake)) == 0 || b.do(activity.Go{}, play.Clear{Part: store.Learning}).reload().Save.HasLearning() {
		t.Error("no mistake was kept, or it still is")
	}
	b.scores(1, 0, 0).keeps("classic:0.3.1.4.2")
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

	b = open(t, "#/play/classic?computer=o").play(4).do(play.SetRules{Rules: engine.Misere}, play.Undo{}).shows("classic:4", "Momo is thinking…")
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
	a.another().do(Navigate{Fragment: "#/play/misere:8"}, play.Clear{Part: store.Games})
	a.do().reload().shows("classic:4.0", player1)
}

func TestEveryScreenSaysWhenItCannotSave(t *testing.T) {
	b := open(t, "")
	b.storage.Full = true
	b.play(0, 3, 1, 4, 2)
	for _, fragment := range []string{"#/puzzles", "#/puzzles/classic:4.1", "#/analysis/classic:4", "#/history/" + b.Save.History()[0]} {
		b.do(Navigate{Fragment: fragment}).says("cannot save")
	}
	parts := b.do(activity.MenuDialog).Screen().Dialog.Parts
	if last, _ := parts[len(parts)-1].(scene.Paragraph); !strings.Contains(last.Text.String(), "cannot save") {
		t.Error("the menu does not say so")
	}
}

func TestARestoreSaysWhatItDid(t *testing.T) {
	file := open(t, "").named("Ann", "").play(0, 3, 1, 4, 2).backup()
	b := open(t, "").do(backupDialog)
	for _, c := range []struct {
		file scene.File
		want string
	}{
		{fileOf([]byte("x,o,x")), "not a backup"},
		{scene.File{Size: 1 << 30}, "at most 300 MB"},
		{scene.File{}, "could not open"},
		{fileOf([]byte("tic-tac-toe backup 4\n")), "newer version"},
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
		id := b.Save.History()[0]
		return b.do(play.NewGame{}, Navigate{Fragment: "#/history/" + id}), activity.Go{Link: link.Link{Stored: id}}
	}
	b, playOn := look()
	b.do(play.Clear{Part: store.Games}, activity.NoDialog, playOn).says("no longer in the history")

	b, playOn = look()
	b.another().do(playOn).play(2)
	b.do(playOn).shows("classic:0.3.1.4.2", "Player 1 won")
}
