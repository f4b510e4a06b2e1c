package model

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/inarow/board"
)

func TestTheWeightsFileFitsTheModel(t *testing.T) {
	flat := Decode(learnedWeights)
	if len(flat) != Size {
		t.Fatalf("%d weights, want %d", len(flat), Size)
	}
	if last := Split(flat).Policy[Moods-1].Clash; &last[len(last)-1] != &flat[Size-1] {
		t.Error("Split leaves weights over")
	}
	if !slices.Equal(Encode(flat), learnedWeights) {
		t.Error("Encode does not reverse Decode")
	}
}

func TestEveryModelPrefersTheSideWithThreats(t *testing.T) {
	for _, rules := range []string{"15x15k4", "15x15k5", "15x15k6"} {
		// X has three marks together in the centre, and O has the corners.
		game, err := engine.ParseGame(rules + ":112.0.113.14.97.210")
		if err != nil {
			t.Fatal(err)
		}
		m := For(game.Rules().K())
		b := board.NewLayout(game.Rules(), &m.Features).Load(game)
		forX := m.Evaluate(&b)
		b.Pass()
		if forO := m.Evaluate(&b); forX < forO+ScoreScale {
			t.Errorf("%s: X to move scores %d, and O to move %d", rules, forX, forO)
		}
	}
}
