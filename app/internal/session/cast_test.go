package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func (b *tab) reacts(mood scene.Mood, words string) *tab {
	b.t.Helper()
	if aside := b.Screen().Aside; aside.Face.Mood != mood || aside.Says.String() != words {
		b.t.Fatalf("at %v the robot is %s and says %q; want %s, %q", b.shown(), aside.Face.Mood, aside.Says, mood, words)
	}
	return b
}

// stamps checks the levels in the collection.
func (b *tab) stamps(want ...int) *tab {
	b.t.Helper()
	var got []int
	for _, robot := range b.Screen().Aside.Collection {
		if robot.Face.Stamped {
			got = append(got, robot.Face.Level)
		}
	}
	if !slices.Equal(got, want) {
		b.t.Fatalf("the stamps are %v, want %v", got, want)
	}
	return b
}

func TestTheRobotReactsToWhatHappensOnTheBoard(t *testing.T) {
	b := open(t, "#/play/classic?computer=o&level=hard").reacts(scene.Calm, "Hi, I'm Rex!")
	b.script(0).reacts(scene.Thinking, "").script(4).reacts(scene.Calm, "").script(1, 2).reacts(scene.Blocking, "Blocked!")
	b.script(6, 3).reacts(scene.Blocking, "Blocked!").script(7, 5).reacts(scene.Glad, "Good try! Another game?").shows("classic:0.4.1.2.6.3.7.5", "Rex wins!")

	const seen = "Uh-oh. I can't stop you!"
	b = open(t, "#/play/classic?computer=o").script(0, 4, 8, 2, 6).reacts(scene.Worried, seen)
	b.script(3).reload().reacts(scene.Worried, seen).script(7).reacts(scene.Amazed, "You got me. Well played!")
	open(t, "#/play/classic?computer=x").script(0, 4, 8, 2, 6).reacts(scene.Sly, "I have two ways to win!")
}

func TestAWinOrATieWithPerfectIsStampedInThatVariant(t *testing.T) {
	tie := []int{0, 1, 2, 4, 3, 5, 7, 6, 8}
	b := open(t, "#/play/classic?computer=o&level=1").script(0, 3, 1, 4, 2).stamps(1).says("gold star")
	if screen := b.Screen(); screen.Aside.Next.Level != 2 {
		t.Errorf("%+v walks on", screen.Aside.Next)
	}
	b.do(b.Screen().Detail.Offer.Action).facing(2, false).script(tie...).stamps(1)
	b.do(play.SetLevel{Level: coach.Best}).script(tie...).reload().stamps(1, 10)
	b.do(play.SetRules{Rules: engine.Misere}).stamps().do(play.SetRules{Rules: engine.Classic}, play.Clear{Part: store.Scores}).stamps()
}

func TestOldWinsAreStamped(t *testing.T) {
	const backup = "tic-tac-toe backup 2\nresult/a 2 rules=classic computer=o level=hard winner=x time=5\nresult/b 2 rules=classic computer=o level=easy wins=3 time=0\nend"
	open(t, "#/play/classic?computer=o").do(restore{File: fileOf([]byte(backup))}).stamps(2, 7)
}

func TestAWinWithHelpScoresButEarnsNothingElse(t *testing.T) {
	for _, help := range []scene.Action{play.Hint{}, play.Undo{}, switching{"Values", true}} {
		b := open(t, "").do(play.SetOpponent{Computer: true}).script(0, 3).do(help).settle().do(play.Redo{}, switching{"Values", false}).reload()
		b.script(1, 4, 2).scores(1, 0, 0).stamps().says("without hints or Undo").do(play.NewGame{}).facing(1, true)
	}
}

func TestATapOnAFinishedBoardStartsTheNextGameAfterAMoment(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2, 2)
	if len(effectsOf[activity.After](b)) > 0 {
		t.Fatal("a double tap starts the next game")
	}
	b.skew = 1000
	next := effectsOf[activity.After](b.play(8, 8))[0].Action
	b.do(next).shows("classic-o", player2).play(4).do(next).shows("classic-o:4", player1)
}

func TestAMatchHasPipsAndATrophy(t *testing.T) {
	b := open(t, "").do(play.SetSeries{FirstTo: 3})
	for range 4 {
		b = b.play(0, 3, 1, 4, 2).do(play.Undo{}).play(8, 5).reload().do(play.NewGame{}) // the second try counts for nothing
	}
	screen := b.play(0, 3, 1, 4, 2).says("Player 1 wins the match!").Screen()
	if score := screen.Strip.(scene.Score); score.X.Pips != 3 || score.O.Pips != 2 || !screen.Aside.Trophy {
		t.Errorf("the score is %+v", score)
	}
	b.do(play.NewGame{}).says("First to 3: X has 0, O has 0.")
}

func TestNeitherUndoNorAnotherOpponentTakesAPipAway(t *testing.T) {
	b := open(t, "").do(play.SetSeries{FirstTo: 3}).play(0, 3, 1, 4, 2).do(play.NewGame{}).play(3, 0, 4, 1, 8, 2)
	for range 7 {
		b.do(play.Undo{})
	}
	b.do(play.NewGame{}, play.SetOpponent{Computer: true}, play.SetOpponent{}).another().says("X has 2, O has 0")
}

func TestInMidMatchNamesAreFixedAndItsLengthTakesBothPlayersWord(t *testing.T) {
	b := open(t, "").do(play.SetSeries{FirstTo: 3}).play(0, 3, 1, 4, 2).do(play.NewGame{}, activity.PlayersDialog)
	if slices.ContainsFunc(b.Screen().Dialog.Parts, func(p scene.Part) bool { _, is := p.(scene.Field); return is }) {
		t.Error("the loser can take the winner's name")
	}
	b.do(play.SetSeries{}, play.Agree{Player: engine.O}, activity.NoDialog).says("First to 3: X has 1, O has 0.")
	b.do(play.SetSeries{FirstTo: 5}, play.Agree{Player: engine.O}, play.Agree{Player: engine.X}).says("First to 5: X has 1, O has 0.")
}

func TestAnOldGameEntersAMatchOnlyWithBothPlayersWord(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4).do(play.SetSeries{FirstTo: 3})
	b.do(play.Undo{}, play.Agree{Player: engine.X}, activity.NoDialog)
	if b.shown().Len() > 0 {
		t.Errorf("one player brought back %v", b.shown())
	}
	b.do(play.Undo{}, play.Agree{Player: engine.X}, play.Agree{Player: engine.O}).play(2).says("X has 1, O has 0")
}

func TestAGameThatTwoTabsEndEarnsOnePip(t *testing.T) {
	first := open(t, "").do(play.SetSeries{FirstTo: 3}).play(0, 3, 1, 4)
	second := first.another()
	first.play(2).says("X has 1, O has 0")
	second.play(2).scores(1, 0, 0).says("X has 1, O has 0")
}

func TestMatchMesScoreIsNotOneRobots(t *testing.T) {
	if name := open(t, "#/play/classic?computer=o&level=match").Screen().Strip.(scene.Score).O.Name.String(); name != "Computer" {
		t.Errorf("the score is against %s", name)
	}
}

func TestAHintStaysWithItsGameInTheHistory(t *testing.T) {
	b := open(t, "#/play/classic?computer=o").script(0, 3, 1, 4).do(play.Hint{}).settle().do(play.NewGame{}).settle()
	b.do(activity.Go{Link: link.Link{Stored: gamesOf(b.Save)[0].ID}}).script(2).stamps()
}

func TestLeavingAGameInAMatchTakesBothPlayersWord(t *testing.T) {
	for _, leave := range [][]scene.Action{
		{play.NewGame{}}, {play.SetRules{Rules: engine.Misere}}, {play.SetOpponent{Computer: true}}, {play.SetSeries{}},
		{Navigate{Fragment: "#/play/ultimate"}}, {play.Undo{}},
	} {
		b := open(t, "").do(play.SetSeries{FirstTo: 5}).play(0, 3, 1, 4, 2).do(play.NewGame{}).play(4)
		game := b.table().Record().String()
		for range 2 { // one player's word is not kept for later
			if b.do(activity.NoDialog).do(leave...).do(play.Agree{Player: engine.X}); b.dialog.Name != "leave" || b.table().Record().String() != game {
				t.Fatalf("%T has left the game", leave[0])
			}
		}
		if b.do(play.Agree{Player: engine.O}); b.dialog != activity.NoDialog || b.table().Record().String() == game {
			t.Errorf("%T stays at %v", leave[0], b.shown())
		}
	}
}

func TestOnAFirstVisitTheRobotAnswersTheTapThatWasMade(t *testing.T) {
	b := open(t, "").play(4).reload()
	b.do(b.Screen().Aside.Opponents[1].Action).settle().facing(1, true)
	if moves := b.shown().Moves(); len(moves) != 2 || moves[0] != 4 || b.Screen().Aside.Opponents != nil || b.another().Screen().Aside.Opponents != nil {
		t.Errorf("it shows %v, and offers %v", b.shown(), b.Screen().Aside.Opponents)
	}
}

func TestWhereTheLineRunsIsOnlySpoken(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2)
	if spoken := b.speech.Text.String(); b.detail() != "" || !strings.Contains(spoken, "from the top left to the top right") {
		t.Errorf("it shows %q, and says %q", b.detail(), spoken)
	}
}
