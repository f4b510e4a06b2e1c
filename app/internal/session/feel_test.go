package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

func TestEachEndingHasItsOwnLookAndTune(t *testing.T) {
	for _, test := range []struct {
		link   string
		last   int
		ending scene.Ending
		tune   activity.Tune
	}{
		{"classic:0.3.1.4", 2, scene.Won, activity.TuneWin},
		{"classic:0.3.1.4?computer=o", 2, scene.Won, activity.TuneWin},
		{"classic:0.3.1.4?computer=x", 2, scene.Lost, activity.TuneLoss},
		{"misere:0.3.1.4?computer=o", 2, scene.Lost, activity.TuneLoss},
		{"classic:0.1.2.4.3.5.7.6", 8, scene.Tied, activity.TuneTie},
	} {
		b := open(t, "#/play/"+test.link).do(switching{"Sound", true}).script(test.last)
		if board := b.Screen().Board; board.Ending != test.ending || !board.Fresh || !slices.Contains(b.effects, activity.Effect(activity.Sound{Tune: test.tune})) {
			t.Errorf("%s: ends %q, fresh %v, with %v", test.link, board.Ending, board.Fresh, b.effects)
		}
		if board := b.reload().Screen().Board; board.Ending != test.ending || board.Fresh {
			t.Errorf("%s: after a reload it ends %q, fresh %v", test.link, board.Ending, board.Fresh)
		}
	}
}

func TestTheScoreTicksOnlyWhenItGrows(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2)
	if score := b.Screen().Strip.(scene.Score); !score.X.JustWon || score.O.JustWon || score.JustTied {
		t.Errorf("after a win: %+v", score)
	}
	if score := b.do(play.Undo{}).play(2).Screen().Strip.(scene.Score); score.X.JustWon || score.X.Wins != 1 {
		t.Errorf("after the same win again: %+v", score)
	}
}

func TestOnlyTheDefaultNamesGetTheExercisesWords(t *testing.T) {
	b := open(t, "").play(4, 4)
	if got := b.Screen().Refusal.String(); got != "Invalid cell" {
		t.Errorf("Player 2 is told %q", got)
	}
	b.do(play.SetName{Player: engine.X, Name: "Zoë"}).play(4).shows("classic:4", "Player 2's turn").says("The centre is taken.")
	if got := b.Screen().Refusal.String(); got != "That one is taken" {
		t.Errorf("with a name it is %q", got)
	}
}

func TestCustomKeepsEveryNumberAndRemembersItsBoard(t *testing.T) {
	b := open(t, "").do(customDialog, play.SetCustom{Width: 15, Height: 3, K: 5})
	choose := func(field, n int) { b.do(partsOf[scene.Selects](b)[0][field].Options[n-engine.MinSide].Action) }
	choose(0, 3)
	if notice, button := partsOf[scene.Notice](b)[0], partsOf[scene.Button](b)[0]; !notice.Warning || !button.Off {
		t.Errorf("five on 3x3 says %q, and Play is off: %v", notice.Text, button.Off)
	}
	choose(1, 15)
	if says := partsOf[scene.Notice](b)[0].Text.String(); !strings.Contains(says, "only fits down") {
		t.Errorf("3x15 with five says %q", says)
	}
	b.do(partsOf[scene.Button](b)[0].Action).shows("3x15k5", player1).do(play.SetRules{Rules: engine.Classic})
	b = b.reload().do(customDialog)
	b.do(partsOf[scene.Button](b)[0].Action).shows("3x15k5", player1)
}

func TestEveryHelpSaysHowAGameTies(t *testing.T) {
	for _, v := range append(slices.Clone(variant.Named), variant.Of(mustRules("15x3k5"))) {
		last := v.Help[len(v.Help)-1]
		if !strings.Contains(last.Text.String(), "a tie") {
			t.Errorf("%v ends with %q", v.Rules, last.Text)
		}
		game, err := engine.ParseGame(string(last.Picture.(variant.Picture)))
		if named := v.Rules.Width() == v.Rules.Height(); err != nil || named && game.Position().Result() != engine.Tie {
			t.Errorf("%v pictures %v, error %v", v.Rules, game, err)
		}
	}
}

func TestTheConfirmingTapCanBeTurnedOff(t *testing.T) {
	b := open(t, "#/play/15x15k5").do(switching{"NoConfirm", true}).reload()
	b.do(activity.Play{Cell: 112, Unsure: true}).shows("15x15k5:112", player2)
}

func TestZoomLastsAsLongAsTheVariant(t *testing.T) {
	b := open(t, "#/play/15x15k5").do(toggleZoom).play(112).do(play.NewGame{})
	if !b.Screen().Board.Zoomed || b.do(play.SetRules{Rules: engine.Classic}, toggleZoom).Screen().Board.Zoomed {
		t.Error("want Five in a row zoomed, and Classic not")
	}
}

func TestReadyOfflineShowsOnceAndThenInTheMenu(t *testing.T) {
	ready := func(b *tab) *tab {
		b.Device.OfflineReady = true
		return b.do(Refresh{})
	}
	b := ready(open(t, ""))
	if !b.Screen().Footer.OfflineReady || b.play(4).Screen().Footer.OfflineReady {
		t.Error("want it shown until the first move")
	}
	b = ready(b.reload()).do(activity.MenuDialog)
	inMenu := slices.ContainsFunc(partsOf[scene.Paragraph](b), func(p scene.Paragraph) bool { return p.Text.String() == "Ready offline" })
	if b.Screen().Footer.OfflineReady || !inMenu {
		t.Errorf("on a second visit it is in the footer: %v, and the menu: %v", b.Screen().Footer.OfflineReady, inMenu)
	}
}
