package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
)

// script makes the moves of both sides, the computer's as if it had chosen them.
func (b *tab) script(cells ...int) *tab {
	b.t.Helper()
	for _, cell := range cells {
		if request := b.asked; request != nil {
			b.asked = nil
			b.do(Answered{Response: worker.Response{Number: request.Number, Cell: cell}})
		} else {
			b.play(cell)
		}
	}
	return b
}

func (b *tab) facing(level int, matched bool) *tab {
	b.t.Helper()
	if got := b.table().Record(); got.Level.Number() != level || got.Matched != matched {
		b.t.Fatalf("the computer plays at %v, matched %v; want %d, %v", got.Level, got.Matched, level, matched)
	}
	return b
}

// partsOf returns the open dialog's parts of one type.
func partsOf[P scene.Part](b *tab) (found []P) {
	for _, part := range b.Screen().Dialog.Parts {
		if p, ok := part.(P); ok {
			found = append(found, p)
		}
	}
	return found
}

func TestMatchMeFollowsResultsBetweenGamesAndSaysSo(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true}).facing(1, true)
	b.script(0, 3, 1, 4, 2).facing(1, true).says("Next up: Bun!")
	b.do(play.NewGame{}).facing(2, true).script(0).reacts(scene.Calm, "Hi, I'm Bun!")
	b.reload().facing(2, true)
	b.script(3, 1, 4, 2).scores(1, 0, 1).do(play.NewGame{}).facing(1, true)
	b.script(0, 3, 1, 4, 2).do(play.SetRules{Rules: engine.Ultimate}).facing(1, true)
	b.do(play.SetRules{Rules: engine.Classic}, play.SetMark{Mark: engine.O}).facing(2, true)
	b.another().do(Navigate{Fragment: "#/play/classic:4?computer=x&level=match"}).facing(2, true)
}

func TestAResultInAnotherTabDoesNotChangeTheLevelMidGame(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true}).script(4, 0)
	b.another().do(play.NewGame{}).script(3, 0, 4, 1, 8, 2).do(play.NewGame{}).facing(2, true)
	b.do().facing(1, true)
}

func TestOneTapChoosesALevelAndItStays(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true}, activity.PlayersDialog)
	b.do(partsOf[scene.Levels](b)[0][5].Action).facing(5, false)
	if b.Screen().Dialog != nil {
		t.Error("the dialog is still open")
	}
	b.script(0, 3, 1, 4, 2).do(play.NewGame{}).facing(5, false)
	b.reload().do(play.SetOpponent{}, play.SetOpponent{Computer: true}).facing(5, false).do(play.SetLevel{Match: true}).facing(2, true)
}

func TestALevelThatIsNotOfferedIsShownWhileItPlays(t *testing.T) {
	b := open(t, "#/play/classic?computer=o&level=9").do(activity.PlayersDialog)
	options := partsOf[scene.Levels](b)[0][1:]
	if i := slices.IndexFunc(options, func(o scene.Level) bool { return o.Chosen }); len(options) != 9 || i != 7 || options[i].Face.Level != 9 {
		t.Errorf("option %d of %d is chosen", i, len(options))
	}
}

func TestWhoStartsKeepsItsMeaningWhenTheMarkChanges(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true}, play.SetStarter{Starter: engine.X}, play.SetMark{Mark: engine.O})
	b.shows("classic-o", "Your turn").do(play.SetStarter{Starter: engine.X}, play.SetMark{Mark: engine.X}).shows("classic-o", "Pip is thinking…")
	b.do(play.SetOpponent{}).shows("classic", player1)
}

func TestPlayersPromisesUndoOnlyForAGameThatItBringsBack(t *testing.T) {
	b := open(t, "").do(play.SetOpponent{Computer: true})
	notices := func() (all string) {
		for _, notice := range partsOf[scene.Notice](b) {
			all += notice.Text.String()
		}
		return all
	}
	if b.do(activity.PlayersDialog); notices() != "" {
		t.Errorf("over an empty board it says %q", notices())
	}
	if b.do(activity.NoDialog).script(4, 0).do(activity.PlayersDialog); !strings.Contains(notices(), "Undo brings this one back") {
		t.Errorf("in the middle of a game it says %q", notices())
	}
	if b.do(play.SetMark{Mark: engine.O}); notices() != "A new game has started." || partsOf[scene.Notice](b)[0].Offer == nil {
		t.Errorf("after a change of mark it says %q, or offers nothing", notices())
	}
}

func TestEveryThirdTieRunningPointsToTheOtherGames(t *testing.T) {
	b := open(t, "")
	tie, win := []int{0, 1, 2, 4, 3, 5, 7, 6, 8}, []int{0, 3, 1, 4, 2}
	for i, moves := range [][]int{tie, tie, win, tie, tie, tie, tie} {
		if b.play(moves...); strings.Contains(b.detail(), "Tired of ties? Tap Classic") != (i == 5) {
			t.Errorf("after game %d it says %q", i+1, b.detail())
		}
		b.do(play.NewGame{})
	}
}
