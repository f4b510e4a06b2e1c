package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/engine/record"
)

func (b *tab) paste(text string) *tab {
	return b.do(activity.PasteDialog, paste{Text: text}, openPasted{})
}

func TestARecordSaysItsFormatAndOpensTheRightWayUp(t *testing.T) {
	const game = "15x15k5:112.128"
	for _, c := range []struct {
		text, format string
		flipped      bool
	}{
		{"h8i9", "coordinates", false},
		{" H8, I9\r\n", "coordinates", false},
		{"1. h8 2. i9", "coordinates", false},
		{"112 128", "cell numbers", false},
		{game, "notation", false},
		{"https://example.org/#/play/" + game, "a link", false},
		{"https://www.gomocalc.com/#/h8i9", "Gomocalc", true},
		{"(;GM[4]SZ[15]SO[https://example.org/#/play/classic:4];B[hh];W[ii])", "SGF", false},
		{"(see https://example.org/#%2Fplay%2F" + game + ")", "a link", false},
		{"Piskvorky 15x15, 11:11, 0 8,8,0 9,9,0", "psq", false},
	} {
		b := open(t, "#/analysis/15x15k5:0").do(activity.PasteDialog, paste{Text: c.text})
		if said := b.outcome.Text.String(); !strings.Contains(said, c.format) || b.subject().game != "15x15k5:0" {
			t.Errorf("before %q is opened it says %q, and shows %s", c.text, said, b.subject().game)
		}
		if b = b.do(openPasted{}).at(game, "O played").reload(); b.Screen().Board.Flipped != c.flipped {
			t.Errorf("%q is the wrong way up", c.text)
		}
	}
}

func TestARefusedRecordNamesTheCause(t *testing.T) {
	b := open(t, "#/analysis/15x15k5:112")
	for text, want := range map[string]string{
		"h8 p9": "Move 2 is not a cell", "h8 h8": "Move 2 is against the rules", "8,7 9,6": "could be cells", "1. 4 2. 0 3. 8": "could be cells",
		"chess: e4": "not one whole game", "(;GM[1]SZ[15];B[hh])": "another game", "(;GM[4]SZ[19];B[hh])": "19×19",
		"(;GM[4]SZ[15]AB[hh])": "set up", strings.Repeat("a", record.MaxBytes+1): "too long",
	} {
		if got := b.paste(text).outcome.Text.String(); !strings.Contains(got, want) || b.subject().game != "15x15k5:112" {
			t.Errorf("%.20q: %q", text, got)
		}
	}
}

func TestMovesTooLargeForTheBoardSuggestTheOneThatTheyFit(t *testing.T) {
	b := open(t, "").do(activity.PasteDialog, paste{Text: "h8 k11"})
	if said := b.outcome.Text.String(); !strings.Contains(said, "do not fit") || !strings.Contains(said, "Five in a row") {
		t.Errorf("it says %q", said)
	}
	b.do(openPasted{}).at("15x15k5:112.160", "O played")
}

func TestWhatIsCopiedOutIsRightElsewhere(t *testing.T) {
	const sgf = "(;GM[4]FF[4]SZ[15]RU[Standard];B[hh](;W[ii])(;W[gg];B[aa]))"
	b := open(t, "").paste(sgf).reload().do(movesDialog)
	parts := b.Screen().Dialog.Parts
	if copied := parts[0].(scene.Field).Value; copied != "h8i9" {
		t.Errorf("the moves are %q", copied)
	}
	if saved := effectsOf[activity.SaveText](b.do(parts[1].(scene.Buttons)[1].Action)); len(saved) != 1 || saved[0].Text != sgf {
		t.Errorf("it saves %+v", saved)
	}
}

func TestTheArrowsFollowAFlippedBoard(t *testing.T) {
	if b := open(t, "#/play/gomoku").do(flip{To: true}, moveCursor{Rows: -1}); b.pointer.cell != 127 {
		t.Errorf("up from H8 is cell %d", b.pointer.cell)
	}
}

func TestShareOffersTheHTMLOfAnEmbeddedBoard(t *testing.T) {
	b := open(t, "#/play/classic:4.0?computer=o&level=best")
	b.Device.Address = "https://example.org/game/"
	b.do(b.Screen().Controls[3].Action).do(b.notice.Offer.Action)
	const want = `<iframe src="https://example.org/game/#/embed/classic:4.0?computer=o&amp;level=best"`
	if html := b.Screen().Dialog.Parts[0].(scene.Field).Value; !strings.HasPrefix(html, want) {
		t.Errorf("it offers %s", html)
	}
}

func TestThePersonChoosesTheRulesOfARecordThatDoesNotSay(t *testing.T) {
	b := open(t, "").paste("https://www.gomocalc.com/#/a8a1b8c1c8e1e8g1f8i1d8k1") // play goes on after a six
	boards := b.Screen().Dialog.Parts[4].(scene.Selects)[0].Options
	i := slices.IndexFunc(boards, func(c scene.Control) bool { return c.Label.String() == "Exactly five" })
	if game := b.do(boards[i].Action, openPasted{}).subject().game; !strings.HasPrefix(game, "gomoku:105.0.") {
		t.Errorf("it opens %s", game)
	}
}

func TestAGameThatOStartedIsCopiedWithBlackFirst(t *testing.T) {
	parts := open(t, "#/analysis/15x15k5-o:112.128").do(movesDialog).Screen().Dialog.Parts
	sgf := parts[1].(scene.Buttons)[1].Action.(activity.Do).Effect.(activity.SaveText).Text
	if copied := parts[0].(scene.Field).Value; copied != "h8i9" || !strings.HasSuffix(sgf, ";B[hh];W[ii])") {
		t.Errorf("it copies %q and saves %s", copied, sgf)
	}
}

func TestTheDialogsChoiceOfRulesShowsThoseThatItRead(t *testing.T) {
	b := open(t, "").do(activity.PasteDialog, paste{Text: "https://www.gomocalc.com/#/h8i9"})
	for _, board := range b.Screen().Dialog.Parts[4].(scene.Selects)[0].Options {
		if board.Chosen != (board.Label.String() == "Five in a row") {
			t.Errorf("%s: chosen is %v", board.Label, board.Chosen)
		}
	}
}

func TestOnlyABoardThatIsShownFlippedIsSavedFlipped(t *testing.T) {
	for game, want := range map[string]string{"15x15k5:0": ";B[ao])", "9x9k5:0": ";B[aa])"} {
		parts := open(t, "#/analysis/"+game).do(flip{To: true}, movesDialog).Screen().Dialog.Parts
		if sgf := parts[1].(scene.Buttons)[1].Action.(activity.Do).Effect.(activity.SaveText).Text; !strings.HasSuffix(sgf, want) {
			t.Errorf("%s is saved as %s", game, sgf)
		}
	}
}

func TestARowOfSixHasItsRuleBesideIt(t *testing.T) {
	open(t, "#/play/gomoku:105.0.106.2.107.4.109.6.110.8").play(108).says("Six is no line.")
}

func TestARecordThatEndsInAMistakeCanBePlayedOn(t *testing.T) {
	b := open(t, "#/analysis/classic:4.1").settle()
	b.do(b.Screen().Panel.More[1].Action)
	if b.page != link.Play || b.shown().String() != "classic:4.1" {
		t.Errorf("it leads to %v", b.shown())
	}
}
