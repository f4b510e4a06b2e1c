package coach_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// career has a person play real games against the level that Match gives, with
// starts alternating. It returns their mean score from game number from on.
func career(t *testing.T, rules string, person player, games, from int, random *rand.Rand) (score float64) {
	variant := enginetest.Parse(t, rules).Rules()
	var past []coach.Encounter
	for i := range games {
		level := coach.Match(variant, past)
		start := engine.NewGame(variant, []engine.Player{engine.X, engine.O}[i%2])
		winner := playOut(t, start, person, computer(t, level, pageBudget(rules)), random).Position().Result().Winner()
		outcome := map[engine.Player]coach.Outcome{engine.X: coach.Win, engine.Nobody: coach.Draw, engine.O: coach.Loss}[winner]
		if past = append(past, coach.Encounter{Level: level, Outcome: outcome}); i+1 >= from {
			score += map[coach.Outcome]float64{coach.Win: 1, coach.Draw: 0.5}[outcome]
		}
	}
	return score / float64(games-from+1)
}

func TestMatchGivesEvenGamesOnLargeBoards(t *testing.T) {
	for _, rules := range []string{"ultimate", "15x15k5"} {
		for number := 2; number <= sized(4, 8); number += 2 {
			var scores []float64
			random, mean := seeded(4), 0.0
			careers := sized(2, map[int]int{2: 10, 4: 10, 6: 4, 8: 2}[number])
			for range careers {
				score := career(t, rules, computer(t, coach.Level(number), pageBudget(rules)), 50, 11, random)
				scores, mean = append(scores, score), mean+score/float64(careers)
			}
			t.Logf("%s, as strong as level %d: %.1f%% over %d careers, each %.1f%% to %.1f%%", rules, number, 100*mean, careers, 100*slices.Min(scores), 100*slices.Max(scores))
			if mean < 0.4 || mean > 0.6 {
				t.Errorf("%s, level %d: want 40%% to 60%%", rules, number)
			}
		}
	}
}

func TestMatchIsKindToAChildWhoNeverBlocks(t *testing.T) {
	random, mean, careers := seeded(5), 0.0, sized(10, 100)
	for range careers {
		mean += career(t, "classic", greedyChild, 50, 1, random) / float64(careers)
	}
	if t.Logf("the child scores %.1f%% over %d careers", 100*mean, careers); mean < 0.45 {
		t.Error("want at least 45%")
	}
}

func TestMatchMovesOnePlaceAtMostAndTheWayOfTheResult(t *testing.T) {
	random := seeded(6)
	for _, rules := range []string{"classic", "4x4k4", "ultimate"} {
		variant := enginetest.Parse(t, rules).Rules()
		offered, visited := coach.Levels(variant), map[int]bool{}
		var past []coach.Encounter
		before := slices.Index(offered, coach.Match(variant, nil))
		if before != 0 {
			t.Errorf("%s: a newcomer meets %v", rules, offered[before])
		}
		for range 600 {
			game := coach.Encounter{Level: levels[random.IntN(len(levels))], Outcome: coach.Outcome(random.IntN(4))}
			if random.IntN(2) == 0 {
				game.Level = offered[before]
			}
			past = append(past, game)
			after := slices.Index(offered, coach.Match(variant, past))
			least, most := -1, 1
			switch {
			case game.Outcome == coach.Win:
				least = 0
			case game.Outcome == coach.Loss:
				most = 0
			case game.Outcome == coach.Unknown, game.Level == offered[before]:
				least, most = 0, 0
			}
			if after < 0 || after-before < least || after-before > most {
				t.Fatalf("%s: %+v moves it from place %d to %d", rules, game, before, after)
			}
			before, visited[after] = after, true
		}
		if len(visited) < 4 {
			t.Errorf("%s: only %d levels were met", rules, len(visited))
		}
	}
}

func TestMatchReachesBestForSomeoneWhoAlwaysWins(t *testing.T) {
	var past []coach.Encounter
	for range 15 {
		past = append(past, coach.Encounter{Level: coach.Match(engine.Ultimate, past), Outcome: coach.Win})
	}
	if level := coach.Match(engine.Ultimate, past); level != coach.Best {
		t.Errorf("fifteen wins lead to %v", level)
	}
}
