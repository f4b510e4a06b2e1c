package session

import (
	"testing"

	"tictactoe/app/internal/words"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func against(t *testing.T, game string) *tab { return open(t, "#/play/"+game+"?computer=o&level=best") }

// eachVariant runs a test on a game in which the person has moved and the computer is thinking.
func eachVariant(t *testing.T, test func(t *testing.T, b *tab, name string)) {
	for _, name := range []string{"classic", "misere", "vanishing", "ultimate", "4x4k4", "15x15k5"} {
		t.Run(name, func(t *testing.T) { test(t, against(t, name).play(4).shows(name+":4", words.Thinking), name) })
	}
}

func TestTapsWhileTheComputerThinksDoNothing(t *testing.T) {
	eachVariant(t, func(t *testing.T, b *tab, name string) {
		b.play(3, 5).do(Hint{}).shows(name+":4", words.Thinking).settle()
		if plies := b.Table.Game.Position().Plies(); plies != 2 || b.Scene().Status != words.YourTurn {
			t.Errorf("%d moves, %q", plies, b.Scene().Status)
		}
	})
}

func TestNoStaleMoveLandsAndNothingSticks(t *testing.T) {
	for _, action := range []Action{
		NewGame{}, Undo{}, SetMark{engine.O}, SetLevel{coach.Easy}, SetRules{mustRules("4x3k3")}, SetOpponent{false}, Navigate{"#/play/classic:0"},
	} {
		eachVariant(t, func(t *testing.T, b *tab, _ string) {
			stale := respond(*b.asked)
			before := b.do(action).Table.Game.String()
			if after := b.do(stale).Table.Game.String(); after != before {
				t.Errorf("after %T a stale move turned %s into %s", action, before, after)
			}
			if !b.settle().Scene().TakesMoves {
				t.Errorf("after %T the person has no turn: %q", action, b.Scene().Status)
			}
		})
	}
}

func mustRules(name string) engine.Rules {
	rules, err := engine.ParseRules(name)
	if err != nil {
		panic(err)
	}
	return rules
}

func TestUndoReturnsToThePersonsTurn(t *testing.T) {
	eachVariant(t, func(t *testing.T, b *tab, name string) {
		replied := b.settle().Table.Game.String()
		b.do(Undo{}).shows(name, words.YourTurn).do(Redo{}).shows(replied, words.YourTurn)
		if b.asked != nil {
			t.Error("the computer is asked again")
		}
	})
	if against(t, "classic-o").settle().CanUndo() {
		t.Error("the computer's opening move can be undone, so that it would move again")
	}
}

func TestTheComputerStopsAtTheEndAndResumesAfterAReload(t *testing.T) {
	if b := against(t, "classic:0.1.2.4.3.5.7.6").play(8).shows("classic:0.1.2.4.3.5.7.6.8", words.Tie); b.asked != nil {
		t.Error("the computer is asked to move on a full board")
	}
	b := against(t, "classic:8.4.7.6").play(1).reload().settle().shows("classic:8.4.7.6.1.2", "Computer wins!").scores(0, 0, 1)
	b.do(SetLevel{coach.Easy}).scores(0, 0, 0).do(SetMark{engine.O}, SetOpponent{false})
	if table := b.reload().do(SetOpponent{true}).Table; table.Computer != engine.X || table.Level != coach.Easy {
		t.Errorf("the choice of level and mark was forgotten: %+v", table)
	}
}

func TestAFailedAnswerIsAskedAgainAtTheNextTap(t *testing.T) {
	for _, response := range []worker.Response{{Error: "trouble"}, {Cell: 4}} {
		b := against(t, "classic:4")
		response.Number, b.asked = b.asked.Number, nil
		if b.do(Answered{response}).says("could not answer").asked != nil {
			t.Error("it is asked again at once, which could spin")
		}
		if scene := b.play(0).answer().Scene(); !scene.TakesMoves || scene.Detail.Warning {
			t.Errorf("no recovery: %+v", scene.Detail)
		}
	}
}
