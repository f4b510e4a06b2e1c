package session

import (
	"strings"
	"testing"

	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/store/storetest"
)

func TestLinks(t *testing.T) {
	b := open(t, "").play(4).do(Navigate{Fragment: "#/play/misere%3A0.1"}).shows("misere:0.1", player1)
	if b.address() != "" {
		t.Error("the link stays in the address, so a reload would rewind")
	}
	b.play(8).reload().shows("misere:0.1.8", player2).keeps("misere:0.1.8", "classic:4")
	b.do(Navigate{Fragment: "#/play/classic:4.4"}).shows("misere:0.1.8", player2).says("move 2 (cell 4): the cell is taken")
}

func TestEarlyTapsArePlayedInOrderOnlyOnTheBoardThatWasTapped(t *testing.T) {
	early := func(b *tab, fragment string) *tab {
		return openIn(t, b.storage, nil, Start{Fragment: fragment, EarlyCells: []int{8, 8, 4}})
	}
	early(open(t, ""), "").shows("classic:8.4", player1)
	early(open(t, "").play(4), "").shows("classic:4", player2)
	early(open(t, ""), "#/play/misere").shows("misere", player1)
	early(open(t, ""), "#/judge").keeps()
}

func TestTwoTabsKeepEachOthersGamesAndScores(t *testing.T) {
	a := open(t, "").play(0)
	b := a.another().shows("classic:0", player2)
	for i, cell := range []int{3, 1, 4, 2} {
		a.play(cell)
		b.play([]int{1, 3, 4, 6}[i])
	}
	a.do(switching{"Sound", true})
	b.do(switching{"Values", true})
	a = a.reload().shows("classic:0.3.1.4.2", xWon).scores(2, 0, 0)
	b.reload().shows("classic:0.1.3.4.6", xWon).keeps("classic:0.1.3.4.6", "classic:0.3.1.4.2")
	if settings := a.Save.Settings; !settings.Sound || !settings.Values {
		t.Errorf("a setting was lost: %+v", settings)
	}
}

func TestClearingTheHistoryKeepsTheScoreAndAGameUnderWay(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.NewGame{}).play(8).do(play.Clear{Part: store.Games}).scores(1, 0, 0)
	b.keeps("classic-o:8")
	b.play(0, 7, 1, 6).do(play.Clear{Part: store.Games}).keeps()
}

func TestWithFullStorageTheGamePlaysOnAndSaysSo(t *testing.T) {
	b := open(t, "").play(0)
	b.storage.Full = true
	b.play(3, 1, 4, 2).shows("classic:0.3.1.4.2", xWon).scores(1, 0, 0).says("cannot save")
	b.storage.Full = false
	if b.do(play.NewGame{}).Screen().Detail.Warning {
		t.Error("the warning outlasts the trouble")
	}
	b.reload().scores(1, 0, 0).keeps("classic:0.3.1.4.2")
}

func TestASaveThatTheBrowserHasRemovedIsToldOf(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.NewGame{}).play(4)
	clear(b.storage.Records)
	b.do().says("has removed").play(0).keeps("classic-o:4.0")
	clear(b.storage.Records)
	b.reload().says("has removed")
}

func TestATakeOverResumesTheOtherFoldersGameAndIsOfferedOnce(t *testing.T) {
	old := open(t, "").play(4, 0).storage
	found := OtherSave{Folder: "/a/", Database: old, Local: old.Local}
	b := openIn(t, storetest.NewDevice(), nil, Start{}).do(found)
	accept := b.Screen().Detail.Offer.Action
	if got := b.do(accept, accept).outcome.Text.String(); !strings.Contains(got, "Games added: 1") {
		t.Error(got)
	}
	if b.another().do(found).shows("classic:4.0", player1).Screen().Detail.Offer != nil {
		t.Error("it is offered again")
	}
	b.shows("classic:4.0", player1)
}
