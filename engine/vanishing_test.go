package engine_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

// longVanishingGame plays at random, avoiding every ending before that many moves.
func longVanishingGame(random *rand.Rand, moves int) engine.Game {
	game := engine.NewGame(engine.Vanishing, engine.X)
	for game.Position().Plies() < moves {
		legal := game.Position().Legal()
		next, _ := game.Play(legal[random.IntN(len(legal))])
		if next.Position().Result() == engine.Playing || next.Position().Plies() == moves {
			game = next
		} else if random.IntN(20) == 0 {
			game = game.Seek(game.Position().Plies() - 3) // every move may end the game here
		}
	}
	return game
}

func TestOnlyAThirdRepetitionIsATie(t *testing.T) {
	random, ties := seeded(), 0
	for range 200 {
		// Mostly the first cell that makes no line, so that the game goes in circles.
		game := engine.NewGame(engine.Vanishing, engine.X+engine.Player(random.IntN(2)))
		for game.Position().Result() == engine.Playing {
			before, legal := game, game.Position().Legal()
			if game.Len() < 6 || random.IntN(20) == 0 {
				random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
			}
			for _, cell := range legal {
				if game = enginetest.Play(t, before, cell); game.Position().Result().Winner() == engine.Nobody {
					break
				}
			}
		}
		times := map[string]int{}
		for plies, position := range stoodIn(game) {
			times[position]++
			if tied := plies == game.Len() && game.Position().Result() == engine.Tie; tied != (times[position] == 3) {
				t.Fatalf("%v: the position after move %d has stood %d times", game, plies, times[position])
			}
		}
		if game.Position().Result() == engine.Tie {
			ties++
		}
	}
	if ties < 50 {
		t.Errorf("only %d games went in circles", ties)
	}
}

func TestKeysTellVanishingPositionsApart(t *testing.T) {
	const once = "vanishing:0.1.2.4.3.5"
	key := func(game string) positionKey { return keyOf(enginetest.Parse(t, game)) }
	if replayed := enginetest.Parse(t, once+".7").Undo(); keyOf(replayed) != key(once) {
		t.Error("two replays of one game differ")
	}
	for other, differs := range map[string]string{
		"vanishing:2.1.0.4.3.5":   "in the ages of the marks",
		"vanishing-o:0.1.2.4.3.5": "in whose marks they are",
		once + ".7.6.0.1.2.4.3.5": "in how often it has stood",
	} {
		if key(other) == key(once) {
			t.Errorf("%s has the same key, though it differs %s", other, differs)
		}
	}
}

// BenchmarkReplayVanishing reports the time for each move, which is the same
// at every length if replaying is linear.
func BenchmarkReplayVanishing(b *testing.B) {
	for _, moves := range []int{200, engine.MaxMoves} {
		text := longVanishingGame(seeded(), moves).String()
		b.Run(strconv.Itoa(moves), func(b *testing.B) {
			for b.Loop() {
				enginetest.Parse(b, text)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*moves), "ns/move")
		})
	}
}
