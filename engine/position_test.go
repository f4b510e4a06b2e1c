package engine_test

import (
	"errors"
	"reflect"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

const ultimateTie = "ultimate:16.40.32.26.60.2.24.55.3.9.45.65.53.70.30.0.19.77.80.78.72.74.71.43.50.79.76.66.28.21.54.11.34.23.61.5.6.10.39.46.67.49.58.22.31.56.8.42.47.62.29.44.38"

func TestHowGamesStand(t *testing.T) {
	for _, c := range []struct {
		why, game string
		result    engine.Result
		legal     int
		lines     [][]int
	}{
		{"a line on the last cell is no tie", "classic:0.1.2.3.4.5.7.6.8", engine.XWins, 0, [][]int{{0, 4, 8}}},
		{"two lines at once", "classic:1.4.2.5.3.7.6.8.0", engine.XWins, 0, [][]int{{0, 1, 2}, {0, 3, 6}}},
		{"a full grid", "classic:0.1.2.4.3.5.7.6.8", engine.Tie, 0, nil},
		{"O may start", "classic-o:0.3.1.4.2", engine.OWins, 0, [][]int{{0, 1, 2}}},
		{"a line loses", "misere:0.3.1.4.2", engine.OWins, 0, [][]int{{0, 1, 2}}},
		{"a line on the last cell loses too", "misere:0.1.2.3.4.5.7.6.8", engine.OWins, 0, [][]int{{0, 4, 8}}},
		{"the mark on 0 has gone", "vanishing:0.3.1.4.8.6.2", engine.Playing, 3, nil},
		{"twice is not yet a repetition", "vanishing:0.1.2.4.3.5.7.6.0.1.2.4.3.5.7.6.0.1.2.4.3", engine.Playing, 3, nil},
		{"three times is", "vanishing:0.1.2.4.3.5.7.6.0.1.2.4.3.5.7.6.0.1.2.4.3.5", engine.Tie, 0, nil},
		{"winning the board sent to frees the move", "ultimate:3.18.54.19.58.13.30.9.28.12.27.2.6.0", engine.Playing, 63, nil},
		{"no move is left", ultimateTie, engine.Tie, 0, nil},
		{"three boards", "ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70", engine.XWins, 0, [][]int{{10, 40, 70}}},
		{"lines do not wrap", "15x15k5:12.60.13.62.14.64.15.66.16", engine.Playing, 216, nil},
		{"nor do slanting ones", "4x4k3:2.0.7.1.12", engine.Playing, 11, nil},
		{"six count as five", "15x15k5:0.30.1.32.2.34.4.36.5.38.3", engine.XWins, 0, [][]int{{0, 1, 2, 3, 4, 5}}},
		{"a line that fits one way only", "3x5k5:0.1.3.4.6.7.9.10.12", engine.XWins, 0, [][]int{{0, 3, 6, 9, 12}}},
	} {
		p := enginetest.Parse(t, c.game).Position()
		if p.Result() != c.result || len(p.Legal()) != c.legal || !reflect.DeepEqual(p.Lines(), c.lines) {
			t.Errorf("%s: got %v, %d moves, lines %v", c.why, p.Result(), len(p.Legal()), p.Lines())
		}
	}
}

func TestRefusedMoves(t *testing.T) {
	for _, c := range []struct {
		game string
		cell int
		want error
	}{
		{"classic:0.3.1.4.2", 5, engine.ErrGameOver},
		{"classic:4", 4, engine.ErrOccupied},
		{"classic", 9, engine.ErrOutOfRange},
		{"ultimate", 81, engine.ErrOutOfRange},
		{"ultimate", -1, engine.ErrOutOfRange},
		{"ultimate:40", 0, engine.ErrWrongBoard},
		{"ultimate:3.18.54.19.58.13.30.9.28.12.27.2.6.0", 1, engine.ErrWrongBoard},
		{"vanishing:0.3.1.4.8.6", 0, engine.ErrOccupied}, // it vanishes only after the move
	} {
		game := enginetest.Parse(t, c.game)
		after, err := game.Play(c.cell)
		if !errors.Is(err, c.want) || after.Position() != game.Position() {
			t.Errorf("%s then %d: %v, want %v and no change", c.game, c.cell, err, c.want)
		}
	}
}

func TestFadingNamesTheMarkThatGoesNext(t *testing.T) {
	p := enginetest.Parse(t, "vanishing:8.3.1.4.6").Position()
	if cell, ok := p.Fading(engine.X); !ok || cell != 8 {
		t.Errorf("X fades at %d, %v; want 8", cell, ok)
	}
	if _, ok := p.Fading(engine.O); ok {
		t.Error("O fades with two marks")
	}
	if _, ok := enginetest.Parse(t, "classic:8.3.1.4.6").Position().Fading(engine.X); ok {
		t.Error("a mark fades in classic")
	}
}

func TestTheLongestGameEndsInATie(t *testing.T) {
	game := longVanishingGame(seeded(), engine.MaxMoves)
	if got := enginetest.Parse(t, game.String()).Position().Result(); got != engine.Tie {
		t.Errorf("after %d moves the result is %v", engine.MaxMoves, got)
	}
	if _, err := engine.ParseGame(game.String() + ".0"); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("one more move: %v", err)
	}
}
