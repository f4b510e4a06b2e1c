package session

import (
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

func twoDevices(t *testing.T) (a, b *tab) {
	return open(t, ""), openIn(t, storetest.NewDevice(), nil, Start{})
}

// copyLink presses Share on a device that has only a clipboard.
func (b *tab) copyLink() *tab {
	shared := effectsOf[activity.ShareLink](b.share())[0]
	return b.do(Shared{Copied: true, Says: shared.Copied})
}

// link presses Share, and returns the opening of that link.
func (b *tab) link() Navigate {
	for _, effect := range b.share().effects {
		if shared, ok := effect.(activity.ShareLink); ok {
			return Navigate{Fragment: shared.Fragment}
		}
	}
	b.t.Fatal("nothing was shared")
	return Navigate{}
}

func TestTwoDevicesShowTheSamePlayersWinnerAndScore(t *testing.T) {
	ann, bo := twoDevices(t)
	bo.named("Cy", "Di")
	bo.do(ann.named("Ann", "").play(0).link()).shows("classic:0", "Player 2's turn").says("You play O.")
	ann.do(bo.do(play.SetName{Player: engine.O, Name: "Bo"}).play(3).link()).says("You play X, as Ann.")
	ann.do(bo.do(ann.play(1).link()).play(4).link())
	last := ann.play(2).link()
	for _, b := range []*tab{ann, bo} {
		b.do(last, last).shows("classic:0.3.1.4.2", "Ann wins!").scores(1, 0, 0).lists("Ann won")
	}

	// The rematch is between the same two.
	ann.do(bo.do(play.NewGame{}).play(4).link()).shows("classic-o:4", "Ann's turn").scores(1, 0, 0)
}

func TestALinkFindsItsGameWhateverWasPlayedBetween(t *testing.T) {
	a, b := twoDevices(t)
	reply := b.do(a.play(4).link()).play(0).link()
	a.do(play.NewGame{}).play(0, 3, 1, 4, 2).do(play.SetRules{Rules: engine.Misere}).play(8)
	a.reload().do(reply).shows("classic:4.0", player1).keeps("classic:4.0", "misere:8", "classic:0.3.1.4.2")
}

func TestALinkNeverTakesOverAnotherGame(t *testing.T) {
	a, b := twoDevices(t)
	b.play(4).do(a.play(4, 0).link()).keeps("classic:4.0", "classic:4")

	// Nor does one that has lost its identity, but names other people.
	open(t, "").play(4).do(Navigate{Fragment: "#/play/classic:4.0?xname=Ann&oname=Bo"}).shows("classic:4.0", "Ann's turn").keeps("classic:4.0", "classic:4")

	// A new game that opens like one that has ended still counts.
	a, b = twoDevices(t)
	b.play(4, 0, 3, 1, 5).do(a.play(4).link()).play(0, 3, 1, 5).scores(2, 0, 0)

	// What a friend makes of my game against the computer is their game.
	a, b = twoDevices(t)
	mine := a.do(Navigate{Fragment: "#/play/classic:0.3.1.4?computer=o"}).link()
	a.do(b.do(mine).play(2).scores(1, 0, 0).link()).scores(0, 0, 0).keeps("classic:0.3.1.4.2", "classic:0.3.1.4")
}

func TestAnOlderSharedLinkRewindsNothing(t *testing.T) {
	a, b := twoDevices(t)
	first := a.play(4).link()
	b.do(first).play(0).do(play.NewGame{}, first).shows("classic:4.0", player1).says("from earlier").keeps("classic:4.0")
}

func TestASecondTryCountsOnNeitherDevice(t *testing.T) {
	a, b := twoDevices(t)
	b.do(a.play(0, 3, 1, 4, 2).link())
	a.do(b.do(play.Undo{}).play(8, 5).link())
	for _, b := range []*tab{a, b} {
		b.shows("classic:0.3.1.4.8.5", "Player 2 wins!").says("does not count").scores(1, 0, 0)
	}
}

func TestTabsThatLinksHaveOpenedShowOneGame(t *testing.T) {
	a, b := twoDevices(t)
	a.another().do(b.do(a.play(4).link()).play(0).link())
	a.do(b.do(a.play(8).link()).play(2).link()).keeps("classic:4.0.8.2")
}

func TestReleasedLinksStillCarryAGameOn(t *testing.T) {
	players := [2]*tab{}
	players[0], players[1] = twoDevices(t)
	for i, cell := range []int{0, 3, 1, 4, 2} {
		players[1-i%2].do(Navigate{Fragment: "#/play/" + players[i%2].play(cell).shown().String()})
	}
	for _, b := range players {
		b.shows("classic:0.3.1.4.2", xWon).scores(1, 0, 0).keeps("classic:0.3.1.4.2")
	}
}

func TestAPastedLinkOpensOrSaysWhyNot(t *testing.T) {
	a, b := twoDevices(t)
	for _, text := range []string{"classic:4.4", "https://example.org/"} {
		if b.do(pasteDialog, paste{Text: text}, openPasted{}); !b.outcome.Warning || b.dialog != pasteDialog {
			t.Errorf("%q is not refused", text)
		}
	}
	b.do(paste{Text: "Your go: https://example.org/" + a.play(4).link().Fragment + "!"}, openPasted{}).shows("classic:4", player2).says("You play O")
}

func TestAStrayTapDoesNotSwapTheFriends(t *testing.T) {
	ann, bo := twoDevices(t)
	first := ann.named("Ann", "Bo").play(0).link()
	ann.play(8).do(play.Undo{})
	ann.do(bo.do(first).play(3).link()).says("You play X, as Ann.")

	// She invites him to an empty board, and then moves first after all.
	ann, bo = twoDevices(t)
	bo.do(ann.link()).says("You play X.")
	bo.do(ann.play(4).link()).says("You play O.")
}

func TestWhoeverAsksForARematchStartsIt(t *testing.T) {
	for _, rematch := range []scene.Action{play.NewGame{}, play.SetRules{Rules: engine.Misere}} {
		for asker, name := range []string{"Ann", "Bo"} {
			ann, bo := twoDevices(t)
			friends := [2]*tab{ann.named("Ann", "Bo"), bo}
			for i, cell := range []int{0, 3, 1, 4, 2} {
				friends[1-i%2].do(friends[i%2].play(cell).link())
			}
			if got := friends[asker].do(rematch).status(); got != name+"'s turn" {
				t.Errorf("%T by %s: %q", rematch, name, got)
			}
			friends[1-asker].do(friends[asker].play(4).link()).says([]string{"You play O, as Bo.", "You play X, as Ann."}[asker])
		}
	}
}

func TestOnlyAMoveForAFriendIsSaidToBringAReply(t *testing.T) {
	a, b := twoDevices(t)
	b.do(a.play(0).link()).play(3).says("Share sends your move")
	b.copyLink().says("send one back")
	for _, fragment := range []string{"#/play/classic:0.3.1.4.2", "#/play/classic:4.0?computer=o"} {
		if got := open(t, fragment).copyLink().detail(); got != "Link copied." {
			t.Errorf("%s: %q", fragment, got)
		}
	}
	if got := a.play(3, 1).detail(); got != "" {
		t.Errorf("two people at one device are told %q", got)
	}
}

func TestMatchMeOutlastsPlayingOnFromAReview(t *testing.T) {
	b := open(t, "#/play/classic:0.3.1.4?computer=o&level=match").play(2).review().reload()
	if game := b.do(review.Step{Moves: -9}, review.PlayOn{}, play.NewGame{}).table().Record(); !game.Matched || game.Moves.Len() > 0 {
		t.Errorf("the next game is %+v", game)
	}
}

func TestARestoreOfSettingsAloneSaysSo(t *testing.T) {
	a, b := twoDevices(t)
	b.do(backupDialog, restore{File: fileOf([]byte(a.do(setSound{On: true}).backup()))})
	if got := b.outcome.Text.String(); got != "Settings and progress restored. No game or result was new." || !b.Save.Settings.Sound {
		t.Errorf("it says %q, with %+v", got, b.Save.Settings)
	}
}

func TestSomeoneWhoIsOnlyShownAGameDidNotPlayIt(t *testing.T) {
	ann, cy := twoDevices(t)
	cy.named("Cy", "Di").do(ann.named("Ann", "Bo").play(0, 3, 1, 4, 2).link()).shows("classic:0.3.1.4.2", "Ann wins!")
	if got := cy.detail(); got != ann.detail() || cy.table().Record().Mine != engine.Nobody {
		t.Errorf("the onlooker is told %q", got)
	}
	cy.do(play.NewGame{}).shows("classic-o", "Di's turn")
	ann.do(play.NewGame{}).shows("classic-o", "Bo's turn")
}
