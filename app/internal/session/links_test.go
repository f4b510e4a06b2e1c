package session

import (
	"testing"

	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/store/storetest"
)

func twoDevices(t *testing.T) (a, b *tab) {
	return open(t, ""), openIn(t, storetest.NewDevice(), nil, Start{})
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

func TestAGameThatIsOnlyShownCountsForNobody(t *testing.T) {
	ann, cy := twoDevices(t)
	shown := ann.named("Ann", "Bo").play(0, 3, 1, 4).link()
	cy.named("Cy", "Di").do(shown, shown).shows("classic:0.3.1.4", "Ann's turn").play(2).says("does not count").keeps("classic:0.3.1.4.2")
	ann.do(cy.link()).shows("classic:0.3.1.4.2", "Ann wins!").keeps("classic:0.3.1.4.2", "classic:0.3.1.4")
	for _, b := range []*tab{ann, cy} {
		if len(b.Save.Scores())+len(b.Save.Friends) > 0 {
			t.Errorf("it has the scores %v and the friends %v", b.Save.Scores(), b.Save.Friends)
		}
	}
	cy.do(play.NewGame{}).shows("classic-o", "Di's turn")
}

func TestALinkIsNeverMatchedToAGameByItsMoves(t *testing.T) {
	open(t, "").play(4).do(Navigate{Fragment: "#/play/classic:4.0"}).play(8).keeps("classic:4.0.8", "classic:4")
}

func TestAPastedLinkOpensOrSaysWhyNot(t *testing.T) {
	a, b := twoDevices(t)
	for _, text := range []string{"classic:4.4", "https://example.org/"} {
		if b.do(activity.PasteDialog, paste{Text: text}, openPasted{}); !b.outcome.Warning || b.dialog != activity.PasteDialog {
			t.Errorf("%q is not refused", text)
		}
	}
	b.do(paste{Text: "Your go: https://example.org/" + a.play(4).link().Fragment + "!"}, openPasted{}).shows("classic:4", player2).says("does not count")
}

func TestMatchMeOutlastsPlayingOnFromAReview(t *testing.T) {
	b := open(t, "#/play/classic:0.3.1.4?computer=o&level=match").play(2).review().reload()
	if game := b.do(review.Step{Moves: -9}, review.PlayOn{}, play.NewGame{}).table().Record(); !game.Matched || game.Moves.Len() > 0 {
		t.Errorf("the next game is %+v", game)
	}
}

func TestARestoreOfSettingsAloneSaysSo(t *testing.T) {
	a, b := twoDevices(t)
	b.do(backupDialog, restore{File: fileOf([]byte(a.do(switching{"Sound", true}).backup()))})
	if got := b.outcome.Text.String(); got != "Settings and progress restored. No game or result was new." || !b.Save.Settings.Sound {
		t.Errorf("it says %q, with %+v", got, b.Save.Settings)
	}
}
