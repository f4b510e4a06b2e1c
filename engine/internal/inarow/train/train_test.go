package main

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/inarow/model"
)

func playGames(t *testing.T) (text string, records []record) {
	t.Helper()
	var games bytes.Buffer
	if err := run([]string{"play", "-games", "100", "-nodes", "100"}, nil, &games); err != nil {
		t.Fatal(err)
	}
	text = games.String()
	records, err := readRecords(&games)
	if err != nil || len(records) != 100 {
		t.Fatalf("%d records, error %v", len(records), err)
	}
	return text, records
}

func readWeights(t *testing.T, path string) []float32 {
	t.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		t.Fatal(err)
	}
	return model.Decode(data)
}

func TestFittingLowersBothLosses(t *testing.T) {
	text, records := playGames(t)
	path := filepath.Join(t.TempDir(), "weights.bin")
	if err := run([]string{"fit", "-weights", path, "-epochs", "10"}, strings.NewReader(text), io.Discard); err != nil {
		t.Fatal(err)
	}
	samples := samplesOf(records)
	value0, policy0 := losses(randomWeights(rand.New(rand.NewPCG(1, 0))), samples)
	value, policy := losses(readWeights(t, path), samples)
	if value > 0.8*value0 || policy > 0.8*policy0 {
		t.Errorf("the losses went from %.3f and %.3f to %.3f and %.3f", value0, policy0, value, policy)
	}
}

// The search packs integers into words, where an overflow would go unseen.
func TestTheSearchComputesWhatWasTrained(t *testing.T) {
	_, records := playGames(t)
	n, m := newNetwork(readWeights(t, "../model/weights.bin"), make([]float32, model.Size)), model.For(5)
	layout := board.NewLayout(records[0].game.Rules(), &m.Features)
	for _, rec := range records {
		for b, plies := layout.Load(rec.game.Seek(0)), 0; plies < rec.game.Len(); plies++ {
			if (b.Threats[0]|b.Threats[1])&board.Wins == 0 {
				s := sample{patterns: [2][]tally{talliesOf(&b, b.Turn), talliesOf(&b, b.Turn^1)}}
				want := math.Sqrt(n.learnValue(&s)) // its distance from a target of 0
				if got := 1 / (1 + math.Exp(-float64(m.Evaluate(&b))/model.ScoreScale)); math.Abs(got-want) > 0.03 {
					t.Fatalf("%v: the chance of a win is %.3f, but %.3f in training", rec.game.Seek(plies), got, want)
				}
			}
			layout.Play(&b, layout.Cell(rec.game.Moves()[plies]))
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.bin")
	for games, want := range map[string]string{
		"":                    "0 positions",
		"15x15k5:1.1 0.5":     "line 1",
		"15x15k5:1.2 0 0 0":   "3 scores for 2 moves",
		"15x15k5:1.2 0.1 1.5": "between -1 and 1",
		"ultimate:40 0":       "not five in a row",
	} {
		err := run([]string{"fit", "-weights", path}, strings.NewReader(games), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", games, err, want)
		}
	}
}
