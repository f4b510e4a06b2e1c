package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
)

const (
	player1 = "Enter cell for Player 1"
	player2 = "Enter cell for Player 2"
	xWon    = "Player 1 wins!"
)

func (b *tab) says(text string) *tab {
	b.t.Helper()
	if detail := b.Scene().Detail.Text; !strings.Contains(detail, text) {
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
	for _, action := range []Action{Play{Cell: 4}, Type{9}} {
		if !b.do(action).shows("classic:4", player2).Scene().Invalid {
			t.Errorf("%+v is not called invalid", action)
		}
	}
	if b.do(Type{0}).shows("classic:4.0", player1).Scene().Invalid {
		t.Error("the refusal lingers")
	}
}

func TestEndings(t *testing.T) {
	open(t, "").play(0, 1, 2, 3, 4, 5, 7, 6, 8).shows("classic:0.1.2.3.4.5.7.6.8", xWon).scores(1, 0, 0)
	open(t, "").play(0, 3, 1, 4, 2, 5).shows("classic:0.3.1.4.2", xWon)
	open(t, "#/play/misere").play(0, 3, 1, 4, 2).shows("misere:0.3.1.4.2", "Player 2 wins!").scores(0, 0, 1)
	open(t, "").play(0, 1, 2, 4, 3, 5, 7, 6, 8).shows("classic:0.1.2.4.3.5.7.6.8", "It's a tie!").
		do(NewGame{}).shows("classic-o", player2).play(0, 3, 1, 4, 2).shows("classic-o:0.3.1.4.2", "Player 2 wins!").scores(0, 1, 1)
}

func TestTheScoreCannotBeInflated(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).scores(1, 0, 0)
	b.do(Undo{}, Redo{}).scores(1, 0, 0)
	b.do(Undo{}).play(2).scores(1, 0, 0)
	b.do(Undo{}).play(8, 5).scores(1, 0, 0)
	b.do(NewGame{}, Undo{}, Undo{}).play(5).scores(1, 0, 0)
	b = b.reload().do(Undo{}).play(5).scores(1, 0, 0)
	b.do(Navigate{"#/play/classic:0.3.1.4"}).play(2).scores(1, 0, 0)
	b.do(Navigate{"#/play/classic:4.3.1.5.7"}).scores(1, 0, 0)
	b.do(OpenReview{}, StepReview{-1}, PlayOn{}).play(7).scores(1, 0, 0)
	b.do(ClearScores{}, Undo{}, Redo{}).scores(0, 0, 0)
}

func TestPlayingOnAfterUndoKeepsTheFinishedGameOnce(t *testing.T) {
	b := open(t, "").play(0, 3, 1, 4, 2).do(Undo{}).play(2)
	b.keeps("classic:0.3.1.4.2")
	b.do(Undo{}).play(8).keeps("classic:0.3.1.4.8", "classic:0.3.1.4.2")
}

func TestNewGameCanBeUndoneAndRedone(t *testing.T) {
	b := open(t, "")
	if b.CanUndo() || b.CanRedo() {
		t.Error("there is something to undo or redo on a first visit")
	}
	b.play(4, 0).do(NewGame{}, NewGame{}).shows("classic-o", player2).play(8)
	b = b.reload().do(Undo{}, Undo{}).shows("classic:4.0", player1).do(Undo{}).shows("classic:4", player2)
	b = b.reload().do(Redo{}, Redo{}).shows("classic-o", player2).do(Redo{}).shows("classic-o:8", player1)
	b.do(SetRules{engine.Ultimate}).shows("ultimate", player1).do(Undo{}).shows("classic-o:8", player1)
	if b.play(0).CanRedo() {
		t.Error("a move did not forget what could be redone")
	}
}

func TestWhoStartsCanBeChosen(t *testing.T) {
	b := open(t, "").do(SetStarter{engine.O}).shows("classic-o", player2)
	b.play(4).do(NewGame{}).shows("classic-o", player2)
	b.play(4).do(SetStarter{engine.X}).shows("classic-o:4", player1).do(NewGame{}).shows("classic", player1)
}

func TestNames(t *testing.T) {
	b := open(t, "").do(SetName{engine.X, "  Zoë\n<b>12345678901234567890"})
	b.reload().shows("classic", "Enter cell for Zoë <b>123456789").do(SetName{engine.X, " "}).shows("classic", player1)
}

func TestAnUnsureTouchPreviewsAndASecondPlays(t *testing.T) {
	b := open(t, "#/play/ultimate").do(Play{Cell: 0, Unsure: true}, Point{40}, Play{Cell: 40, Unsure: true})
	b.shows("ultimate", player1).says("Tap again to play E5. It sends O to the centre board.")
	b.do(Play{Cell: 40, Unsure: true}).shows("ultimate:40", player2).says("O must play in the centre board.")
}

func TestTypedDigitsFindACellOfALargeBoard(t *testing.T) {
	b := open(t, "#/play/15x15k5").do(Type{2}, Type{1}, Type{7}).shows("15x15k5", player1).says("cell 217 (H15)")
	if b.Cursor != 217 || b.do(Type{5}).Cursor != 5 || b.do(MoveCursor{Rows: -1, Cols: 99}).Cursor != 14 {
		t.Errorf("the cursor is on %d", b.Cursor)
	}
}

func TestWhatIsSaidAloud(t *testing.T) {
	for _, c := range []struct {
		game   string
		action Action
		want   string
	}{
		{"classic", Play{Cell: 4}, "X played Cell 4, centre."},
		{"classic:4.0", ReadBoard{}, "Row 1: O, empty, empty. Row 2: empty, X, empty. Row 3: empty, empty, empty. " + player1},
		{"vanishing:0.3.1.4.8.6", Play{Cell: 2}, "X played Cell 2, top right. The X on cell 0 vanished."},
		{"15x15k5:112.113.0", ReadRow{}, "Row 8: X on H8, O on I8."},
		{"ultimate:41.43.40.30.11.33.9.47.69.37", Play{Cell: 39}, "X played D5, middle left of the centre board. That board is won by X."},
	} {
		if got := open(t, "#/play/"+c.game).do(c.action).Speech.Text; got != c.want {
			t.Errorf("%s, %T: %q, want %q", c.game, c.action, got, c.want)
		}
	}
}

func TestKeysStayOutOfDialogsAndOtherPages(t *testing.T) {
	b := open(t, "")
	for key, want := range map[Key]Action{
		{Name: "4"}: Type{4}, {Name: "N"}: NewGame{}, {Name: "z", Control: true}: Undo{}, {Name: "Z", Control: true, Shift: true}: Redo{},
		{Name: "ArrowUp", OnBoard: true}: MoveCursor{Rows: -1}, {Name: "ArrowUp"}: MoveCursor{},
		{Name: "4", Control: true}: nil, {Name: "r", Control: true}: nil, {Name: "Enter", OnBoard: true}: nil, {Name: "Tab"}: nil,
	} {
		if got := b.ForKey(key); got != want {
			t.Errorf("%+v does %#v, want %#v", key, got, want)
		}
	}
	if b.do(Open{MenuDialog}).ForKey(Key{Name: "4"}) != nil || b.do(Navigate{"#/judge"}).ForKey(Key{Name: "4"}) != nil {
		t.Error("a key reached the board behind")
	}
}

func TestSoundIsOffUntilSwitchedOn(t *testing.T) {
	sounds := func(b *tab) bool { return slices.Contains(b.effects, Effect(Sound{TuneX})) }
	if sounds(open(t, "").play(4)) || !sounds(open(t, "").do(SetSound{true}).reload().play(4)) {
		t.Error("the sound does not follow its setting")
	}
}
