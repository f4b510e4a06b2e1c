package main

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/internal/inarow"
	"tictactoe/engine/internal/search"
)

// A record is a game of self-play, up to the move that was proven to decide it.
// It is written on one line: the game, then the scores.
type record struct {
	game   engine.Game
	scores []float64 // the search's score for each move after the opening
}

// selfPlay writes that many records, searching that many nodes a move.
func selfPlay(w io.Writer, games, nodes int, seed uint64) error {
	random, searcher := rand.New(rand.NewPCG(seed, 0)), inarow.New()
	for n := range games {
		side := 15
		if n%200 >= 180 { // a tenth of the games teach smaller boards
			side = 7 + n/200%6
		}
		rules, err := engine.InARow(side, side, 5)
		if err != nil {
			return err
		}
		think := func(game engine.Game) search.Move {
			return searcher.Best(game, search.Limits{Seed: random.Uint64(), Nodes: nodes})
		}
		game := randomOpening(rules, random)
		for math.Abs(think(game).Score) > 0.2+0.7*random.Float64() {
			game = randomOpening(rules, random)
		}
		var scores strings.Builder
		for !game.IsOver() && game.Len() < 120 {
			move := think(game)
			if game, err = game.Play(move.Cell); err != nil {
				return err
			}
			fmt.Fprintf(&scores, " %.3f", move.Score)
			if move.Proof == search.Draw || move.Proof == search.Win && move.Plies <= 7 {
				break
			}
		}
		if _, err := fmt.Fprintf(w, "%v%s\n", game, &scores); err != nil {
			return err
		}
	}
	return nil
}

// randomOpening scatters up to eight marks round a random cell.
func randomOpening(rules engine.Rules, random *rand.Rand) engine.Game {
	side, game := rules.Width(), engine.NewGame(rules, engine.X)
	row, col, reach := 1+random.IntN(side-2), 1+random.IntN(side-2), 2+random.IntN(3)
	for marks := 1 + random.IntN(8); game.Len() < marks; {
		r, c := row+random.IntN(2*reach+1)-reach, col+random.IntN(2*reach+1)-reach
		if min(r, c) < 0 || max(r, c) >= side {
			continue
		}
		if next, err := game.Play(r*side + c); err == nil {
			game = next
		}
	}
	return game
}

func readRecords(r io.Reader) ([]record, error) {
	var records []record
	lines := bufio.NewScanner(r)
	for lines.Scan() {
		rec, err := parseRecord(lines.Text())
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(records)+1, err)
		}
		records = append(records, rec)
	}
	return records, lines.Err()
}

func parseRecord(line string) (record, error) {
	text, rest, _ := strings.Cut(line, " ")
	game, err := engine.ParseGame(text)
	if err != nil {
		return record{}, err
	}
	if game.Rules().K() != 5 {
		return record{}, fmt.Errorf("%v is not five in a row", game.Rules())
	}
	rec := record{game: game}
	for field := range strings.FieldsSeq(rest) {
		score, err := strconv.ParseFloat(field, 64)
		if err != nil || math.IsNaN(score) || math.Abs(score) > 1 {
			return record{}, fmt.Errorf("the score %q is not a number between -1 and 1", field)
		}
		rec.scores = append(rec.scores, score)
	}
	if len(rec.scores) == 0 || len(rec.scores) > game.Len() {
		return record{}, fmt.Errorf("%d scores for %d moves", len(rec.scores), game.Len())
	}
	return rec, nil
}
