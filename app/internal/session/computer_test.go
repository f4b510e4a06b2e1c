package session

import (
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func against(t *testing.T, game string) *tab { return open(t, "#/play/"+game+"?computer=o&level=best") }

// eachVariant runs a test on a game in which the person has moved and the computer is thinking.
func eachVariant(t *testing.T, test func(t *testing.T, b *tab, name string)) {
	for _, name := range []string{"classic", "misere", "vanishing", "ultimate", "4x4k4", "15x15k5"} {
		t.Run(name, func(t *testing.T) { test(t, against(t, name).play(4).shows(name+":4", thinking), name) })
	}
}

func TestTapsWhileTheComputerThinksDoNothing(t *testing.T) {
	eachVariant(t, func(t *testing.T, b *tab, name string) {
		b.play(3, 5).do(play.Hint{}).shows(name+":4", thinking).settle()
		if plies := b.table().Record().Moves.Position().Plies(); plies != 2 || b.status() != yourTurn {
			t.Errorf("%d moves, %q", plies, b.status())
		}
	})
}

func TestNoStaleMoveLandsAndNothingSticks(t *testing.T) {
	for _, action := range []scene.Action{
		play.NewGame{}, play.Undo{}, play.SetMark{Mark: engine.O}, play.SetLevel{Level: coach.Easy}, play.SetRules{Rules: mustRules("4x3k3")}, play.SetOpponent{Computer: false}, Navigate{Fragment: "#/play/classic:0"},
	} {
		eachVariant(t, func(t *testing.T, b *tab, _ string) {
			stale := respond(*b.asked)
			before := b.do(action).table().Record().Moves.String()
			if after := b.do(stale).table().Record().Moves.String(); after != before {
				t.Errorf("after %T a stale move turned %s into %s", action, before, after)
			}
			if !b.settle().Screen().Board.Live {
				t.Errorf("after %T the person has no turn: %q", action, b.status())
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
		replied := b.settle().table().Record().Moves.String()
		b.do(play.Undo{}).shows(name, yourTurn).do(play.Redo{}).shows(replied, yourTurn)
		if b.asked != nil {
			t.Error("the computer is asked again")
		}
	})
	if against(t, "classic-o").settle().can("u") {
		t.Error("the computer's opening move can be undone, so that it would move again")
	}
}

func TestTheComputerStopsAtTheEndAndResumesAfterAReload(t *testing.T) {
	if b := against(t, "classic:0.1.2.4.3.5.7.6").play(8).shows("classic:0.1.2.4.3.5.7.6.8", "It's a tie!"); b.asked != nil {
		t.Error("the computer is asked to move on a full board")
	}
	b := against(t, "classic:8.4.7.6").play(1).reload().settle().shows("classic:8.4.7.6.1.2", "Nova wins!").scores(0, 0, 1)
	b.do(play.SetLevel{Level: coach.Easy}).scores(0, 0, 0).do(play.SetMark{Mark: engine.O}, play.SetOpponent{Computer: false})
	if table := b.reload().do(play.SetOpponent{Computer: true}).table().Record(); table.Computer != engine.X || table.Level != coach.Easy {
		t.Errorf("the choice of level and mark was forgotten: %+v", table)
	}
}

func TestAFailedAnswerIsAskedAgainAtTheNextTap(t *testing.T) {
	for _, response := range []worker.Response{{Error: "trouble"}, {Cell: 4}} {
		b := against(t, "classic:4")
		response.Number, b.asked = b.asked.Number, nil
		if b.do(Answered{Response: response}).says("could not answer").asked != nil {
			t.Error("it is asked again at once, which could spin")
		}
		if scene := b.play(0).answer().Screen(); !scene.Board.Live || scene.Detail.Warning {
			t.Errorf("no recovery: %+v", scene.Detail)
		}
	}
}
