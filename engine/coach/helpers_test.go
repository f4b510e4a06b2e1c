package coach_test

import (
	"math/rand/v2"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

var (
	levels      = []coach.Level{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	namedLevels = []coach.Level{coach.Easy, coach.Medium, coach.Hard, coach.Best}
)

// brief is a small budget that does not depend on the clock.
var brief = coach.Budget{Nodes: 2000}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// A player chooses a move in an unfinished game.
type player func(game engine.Game, random *rand.Rand) int

func randomPlayer(game engine.Game, random *rand.Rand) int {
	legal := game.Position().Legal()
	return legal[random.IntN(len(legal))]
}

func computer(t testing.TB, level coach.Level, budget coach.Budget) player {
	c := coach.New()
	return func(game engine.Game, random *rand.Rand) int {
		budget.Seed = random.Uint64()
		cell, err := c.Move(game, level, budget)
		if err != nil {
			t.Fatalf("%v: %v", game, err)
		}
		return cell
	}
}

func playOut(t testing.TB, game engine.Game, x, o player, random *rand.Rand) engine.Game {
	t.Helper()
	players := map[engine.Player]player{engine.X: x, engine.O: o}
	for !game.IsOver() {
		game = enginetest.Play(t, game, players[game.Position().Turn()](game, random))
	}
	return game
}

// A tally holds shares of a match's games, from one player's side.
type tally struct{ wins, losses float64 }

// score counts a tie as half a win.
func (t tally) score() float64 { return (1 + t.wins - t.losses) / 2 }

// match plays a as X against b as O. The starters take turns to move first.
func match(t testing.TB, rules string, a, b player, games int, starters ...engine.Player) tally {
	t.Helper()
	var wins [3]float64
	random := seeded(1)
	for i := range games {
		start := engine.NewGame(enginetest.Parse(t, rules).Rules(), starters[i%len(starters)])
		wins[playOut(t, start, a, b, random).Position().Result().Winner()]++
	}
	return tally{wins[engine.X] / float64(games), wins[engine.O] / float64(games)}
}

// everyGame returns one game for each unfinished position of Classic or Misere.
func everyGame(t testing.TB, rules engine.Rules) []engine.Game {
	games := []engine.Game{engine.NewGame(rules, engine.X)}
	seen := map[[9]engine.Player]bool{}
	for i := 0; i < len(games); i++ {
		for _, cell := range games[i].Position().Legal() {
			next := enginetest.Play(t, games[i], cell)
			var marks [9]engine.Player
			for cell := range marks {
				marks[cell] = next.Position().At(cell)
			}
			if !seen[marks] && !next.IsOver() {
				seen[marks] = true
				games = append(games, next)
			}
		}
	}
	return games
}

// seededGames returns every unfinished stage of games between Easy and Medium.
func seededGames(t testing.TB, rules string, count int) []engine.Game {
	var games []engine.Game
	random, easy, medium := seeded(2), computer(t, coach.Easy, brief), computer(t, coach.Medium, brief)
	for i := range count {
		game := playOut(t, enginetest.Parse(t, rules), []player{easy, medium}[i%2], medium, random)
		for plies := range game.Len() {
			games = append(games, game.Seek(plies))
		}
	}
	return games
}
