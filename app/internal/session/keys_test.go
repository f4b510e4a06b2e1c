package session

import (
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
)

func TestKeysWorkOnAnyLayout(t *testing.T) {
	b := open(t, "")
	for key, want := range map[scene.Key]scene.Action{
		{Name: "4"}: typeDigit{Digit: 4}, {Name: "N"}: play.NewGame{}, {Name: "z", Control: true}: play.Undo{}, {Name: "Z", Control: true, Shift: true}: play.Redo{},
		{Name: "ArrowUp", OnBoard: true}: moveCursor{Rows: -1}, {Name: "ArrowUp", Code: "Numpad8"}: moveCursor{},
		{Name: "4", Control: true}: nil, {Name: "r", Control: true}: nil, {Name: "Enter", OnBoard: true}: nil, {Name: "Tab"}: nil, {}: nil,

		{Name: "г", Code: "KeyU"}:                play.Undo{}, // Russian
		{Name: "я", Code: "KeyZ", Control: true}: play.Undo{}, // Russian
		{Name: "۴"}:                              typeDigit{Digit: 4}, // Persian, on screen
		{Name: "؟", Code: "Slash", Shift: true}:  activity.HelpDialog, // Arabic
		{Name: "'", Code: "Digit4"}:              typeDigit{Digit: 4}, // AZERTY
		{Name: "à", Code: "Digit0"}:              typeDigit{Digit: 0}, // AZERTY
		{Name: "y", Code: "KeyZ"}:                play.Redo{},         // German
		{Name: "g", Code: "KeyU"}:                nil,                 // Dvorak
		{Name: "$", Code: "Digit4", Shift: true}: nil,
	} {
		if got := b.ForKey(key); got != want {
			t.Errorf("%+v does %#v, want %#v", key, got, want)
		}
	}
}

func TestKeysStayOutOfDialogsAndOtherPages(t *testing.T) {
	b := open(t, "")
	if b.do(activity.MenuDialog).ForKey(scene.Key{Name: "4"}) != nil || b.do(Navigate{Fragment: "#/judge"}).ForKey(scene.Key{Name: "4"}) != nil {
		t.Error("a key reached the board behind")
	}
}

func TestAHeldUndoStopsAtThisGamesEmptyBoard(t *testing.T) {
	b := open(t, "").play(4, 0).do(play.NewGame{}).play(8, 7)
	for range 9 {
		b.do(b.ForKey(scene.Key{Name: "u", Held: true}))
	}
	b.shows("classic-o", player2).do(b.ForKey(scene.Key{Name: "u"})).shows("classic:4.0", player1)
}

func TestKeysThatActAloneCanBeSwitchedOff(t *testing.T) {
	b := open(t, "").do(switching{"NoShortcuts", true}).reload()
	for key, works := range map[scene.Key]bool{
		{Name: "4"}: false, {Name: "n"}: false, {Name: "b"}: false, {Name: "?"}: false, {Name: "г", Code: "KeyU"}: false,
		{Name: "z", Control: true}: true, {Name: "ArrowUp"}: true, {Name: " ", Idle: true}: true,
	} {
		if action := b.ForKey(key); (action != nil) != works {
			t.Errorf("%+v does %#v", key, action)
		}
	}
}

func TestAHeldEnterPressesOnce(t *testing.T) {
	for _, b := range []*tab{open(t, ""), open(t, "").do(activity.MenuDialog), open(t, "#/learn")} {
		if b.ForKey(scene.Key{Name: "Enter"}) != nil || b.ForKey(scene.Key{Name: "Enter", Held: true}) != (Refresh{}) {
			t.Errorf("at %q, the browser does not get the first press alone", b.Trail())
		}
	}
}
