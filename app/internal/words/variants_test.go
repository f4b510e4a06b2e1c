package words

import (
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestEveryPictureIsALegalGame(t *testing.T) {
	for _, variant := range Variants() {
		for _, lesson := range append(variant.Lessons, Lesson{Game: variant.Picture}) {
			if _, err := engine.ParseGame(lesson.Game); err != nil {
				t.Errorf("%s: %s: %v", variant.Name, lesson.Game, err)
			}
		}
	}
}

func TestEveryCustomBoardsPictureIsAWin(t *testing.T) {
	for width := engine.MinSide; width <= engine.MaxSide; width++ {
		for height := engine.MinSide; height <= engine.MaxSide; height++ {
			for k := engine.MinSide; k <= max(width, height); k++ {
				rules, _ := engine.InARow(width, height, k)
				if game, err := engine.ParseGame(Describe(rules).Picture); err != nil || game.Position().Result() != engine.XWins {
					t.Errorf("%v: %v, %v", rules, game, err)
				}
			}
		}
	}
}

func TestValuesCountTheMoversOwnMovesAndMarkGuesses(t *testing.T) {
	for want, value := range map[[2]string]coach.Value{
		{"Win in 1", "W1"}:  {Outcome: coach.Win, Plies: 1},
		{"Win in 3", "W3"}:  {Outcome: coach.Win, Plies: 5},
		{"Loss in 1", "L1"}: {Outcome: coach.Loss, Plies: 2},
		{"Loss in 5", "L5"}: {Outcome: coach.Loss, Plies: 9},
		{"Draw", "D"}:       {Outcome: coach.Draw},
		{"About 99%", "99"}: {Estimate: 1},
		{"About 40%", "40"}: {Estimate: -0.2},
	} {
		if full, short := Value(value); [2]string{full, short} != want {
			t.Errorf("%+v is %q, %q; want %q", value, full, short, want)
		}
	}
}
