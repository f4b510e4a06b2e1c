package session

import (
	"testing"

	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/store/storetest"
	"tictactoe/engine"
)

func twoDevices(t *testing.T) (a, b *tab) {
	return open(t, ""), openIn(t, storetest.NewDevice(), nil, Start{})
}

// link presses Share, and returns the opening of that link.
func (b *tab) link() Navigate {
	for _, effect := range b.share().effects {
		if shared, ok := effect.(activity.ShareLink); ok {
			return Navigate(shared)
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
	a.reload().do(reply).shows("classic:4.0", player1).keeps("classic:4.0", "misere:8", "classic-o:0.3.1.4.2")
}

func TestALinkNeverTakesOverAnotherGame(t *testing.T) {
	a, b := twoDevices(t)
	b.play(4).do(a.play(4, 0).link()).keeps("classic:4.0", "classic:4")

	// A new game that opens like one that has ended still counts.
	a, b = twoDevices(t)
	b.play(4, 0, 3, 1, 5).do(a.play(4).link()).play(0, 3, 1, 5).scores(2, 0, 0)

	// What a friend makes of my game against the computer is their game.
	a, b = twoDevices(t)
	mine := a.do(Navigate{"#/play/classic:0.3.1.4?computer=o"}).link()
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
		players[1-i%2].do(Navigate{"#/play/" + players[i%2].play(cell).shown().String()})
	}
	for _, b := range players {
		b.shows("classic:0.3.1.4.2", xWon).scores(1, 0, 0).keeps("classic:0.3.1.4.2")
	}
}

func TestAPastedLinkOpensOrSaysWhyNot(t *testing.T) {
	a, b := twoDevices(t)
	for _, text := range []string{"classic:4.4", "https://example.org/"} {
		if b.do(activity.PasteDialog, Paste{text}, OpenPasted{}); !b.outcome.Warning || b.dialog != activity.PasteDialog {
			t.Errorf("%q is not refused", text)
		}
	}
	b.do(Paste{"Your go: https://example.org/" + a.play(4).link().Fragment + "!"}, OpenPasted{}).shows("classic:4", player2).says("You play O")
}
