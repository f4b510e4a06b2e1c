package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
)

const (
	player1  = "Enter cell for Player 1"
	player2  = "Enter cell for Player 2"
	yourTurn = "Your turn"
	thinking = "Nova is thinking…"
	xWon     = "Player 1 wins!"
)

func (b *tab) says(text string) *tab {
	b.t.Helper()
	if detail := b.detail(); !strings.Contains(detail, text) {
		b.t.Fatalf("the detail is %q, want %q", detail, text)
	}
	return b
}

func (b *tab) keeps(games ...string) {
	b.t.Helper()
	if got := b.history(); !slices.Equal(got, games) {
		b.t.Fatalf("the history is %q, want %q", got, games)
	}
}

func TestAnInvalidCellKeepsTheTurn(t *testing.T) {
	b := open(t, "").shows("classic", player1).play(4)
	for _, action := range []scene.Action{activity.Play{Cell: 4}, typeDigit{Digit: 9}} {
		if b.do(action).shows("classic:4", player2).Screen().Refusal.IsZero() {
			t.Errorf("%+v is not called invalid", action)
		}
	}
	if !b.do(typeDigit{Digit: 0}).shows("classic:4.0", player1).Screen().Refusal.IsZero() {
		t.Error("the refusal lingers")
	}
}

func TestEndings(t *testing.T) {
	open(t, "").play(0, 1, 2, 3, 4, 5, 7, 6, 8).shows("classic:0.1.2.3.4.5.7.6.8", xWon).scores(1, 0, 0)
	open(t, "").play(0, 3, 1, 4, 2, 5).shows("classic:0.3.1.4.2", xWon)
	open(t, "#/play/misere").play(0, 3, 1, 4, 2).shows("misere:0.3.1.4.2", "Player 2 wins!").scores(0, 0, 1)
	open(t, "").play(0, 1, 2, 4, 3, 5, 7, 6, 8).shows("classic:0.1.2.4.3.5.7.6.8", "It's a tie!").
		do(play.NewGame{}).shows("classic-o", player2).play(0, 3, 1, 4, 2).shows("classic-o:0.3.1.4.2", "Player 2 wins!").scores(0, 1, 1)
}

func TestTheScoreCannotBeInflated(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).scores(1, 0, 0)
	b.do(play.Undo{}, play.Redo{}).scores(1, 0, 0)
	b.do(play.Undo{}).play(2).scores(1, 0, 0)
	b.do(play.Undo{}).play(8, 5).scores(1, 0, 0)
	b.do(play.NewGame{}, play.Undo{}, play.Undo{}).play(5).scores(1, 0, 0)
	b = b.reload().do(play.Undo{}).play(5).scores(1, 0, 0)
	b.do(Navigate{Fragment: "#/play/classic:0.3.1.4?counts=no"}).play(2).scores(1, 0, 0)
	b.do(Navigate{Fragment: "#/play/classic:4.3.1.5.7"}).scores(1, 0, 0)
	b.review().do(review.Step{Moves: -1}, review.PlayOn{}).play(7).scores(1, 0, 0)
	b.do(play.Clear{Part: store.Scores}, play.Undo{}, play.Redo{}).scores(0, 0, 0)
}

func TestPlayingOnAfterUndoKeepsTheFinishedGameOnce(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(play.Undo{}).play(2)
	b.keeps("classic:0.3.1.4.2")
	b.do(play.Undo{}).play(8).keeps("classic:0.3.1.4.8", "classic:0.3.1.4.2")
}

func TestNewGameCanBeUndoneAndRedone(t *testing.T) {
	b := open(t, "")
	if b.can("u") || b.can("y") {
		t.Error("there is something to undo or redo on a first visit")
	}
	b.play(4, 0).do(play.NewGame{}, play.NewGame{}).shows("classic-o", player2).play(8)
	b = b.reload().do(play.Undo{}, play.Undo{}).shows("classic:4.0", player1).do(play.Undo{}).shows("classic:4", player2)
	b = b.reload().do(play.Redo{}, play.Redo{}).shows("classic-o", player2).do(play.Redo{}).shows("classic-o:8", player1)
	b.do(play.SetRules{Rules: engine.Ultimate}).shows("ultimate", player1).do(play.Undo{}).shows("classic-o:8", player1)
	if b.play(0).can("y") {
		t.Error("a move did not forget what could be redone")
	}
}

func TestWhoStartsCanBeChosen(t *testing.T) {
	b := open(t, "").do(play.SetStarter{Starter: engine.O}).shows("classic-o", player2)
	b.play(4).do(play.NewGame{}).shows("classic-o", player2)
	b.play(4).do(play.SetStarter{Starter: engine.X}).shows("classic-o:4", player1).do(play.NewGame{}).shows("classic", player1)
}

func TestNames(t *testing.T) {
	b := open(t, "").do(play.SetName{Player: engine.X, Name: "  Zoë\n<b>12345678901234567890"})
	b.reload().shows("classic", "Zoë <b>123456789's turn").do(play.SetName{Player: engine.X, Name: " "}).shows("classic", player1)
}

func TestAnUnsureTouchPreviewsAndASecondPlays(t *testing.T) {
	b := open(t, "#/play/ultimate").do(activity.Play{Cell: 0, Unsure: true}, activity.Point{Cell: 40}, activity.Play{Cell: 40, Unsure: true})
	b.shows("ultimate", player1).says("Tap again to play E5. It sends O to the centre board.")
	b.do(activity.Play{Cell: 40, Unsure: true}).shows("ultimate:40", player2).says("O must play in the centre board.")
}

func TestTypedDigitsFindACellOfALargeBoard(t *testing.T) {
	b := open(t, "#/play/15x15k5").do(typeDigit{Digit: 2}, typeDigit{Digit: 1}, typeDigit{Digit: 7}).shows("15x15k5", player1).says("cell 217 (H15)")
	if b.pointer.cell != 217 || b.do(typeDigit{Digit: 5}).pointer.cell != 5 || b.do(moveCursor{Rows: -1, Cols: 99}).pointer.cell != 14 {
		t.Errorf("the cursor is on %d", b.pointer.cell)
	}
}

func TestWhatIsSaidAloud(t *testing.T) {
	for _, c := range []struct {
		game   string
		action scene.Action
		want   string
	}{
		{"classic", activity.Play{Cell: 4}, "X played Cell 4, centre."},
		{"classic:4.0", readBoard, "Row 1: O, empty, empty. Row 2: empty, X, empty. Row 3: empty, empty, empty. " + player1},
		{"vanishing:0.3.1.4.8.6", activity.Play{Cell: 2}, "X played Cell 2, top right. The X at the top left vanished."},
		{"15x15k5:112.113.0", readRow, "Row 8: X on H8, O on I8."},
		{"ultimate:41.43.40.30.11.33.9.47.69.37", activity.Play{Cell: 39}, "X played D5, middle left of the centre board. That board is won by X."},
	} {
		if got := open(t, "#/play/"+c.game).do(c.action).speech.Text.String(); got != c.want {
			t.Errorf("%s, %T: %q, want %q", c.game, c.action, got, c.want)
		}
	}
}

func TestSoundIsOffUntilSwitchedOn(t *testing.T) {
	sounds := func(b *tab) bool {
		return slices.Contains(b.effects, activity.Effect(activity.Sound{Tune: activity.TuneX}))
	}
	if sounds(open(t, "").play(4)) || !sounds(open(t, "").do(switching{"Sound", true}).reload().play(4)) {
		t.Error("the sound does not follow its setting")
	}
}
