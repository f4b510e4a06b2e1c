package coach_test

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

var (
	ladderGames = flag.Int("ladder.games", 20, "games in each match between levels, beyond Classic and Misere")
	ladderTime  = flag.Duration("ladder.time", 0, "time for a move on an unsolved board, instead of a small node budget")
)

var (
	solvedVariants   = []string{"classic", "misere", "vanishing", "4x3k3", "4x4k3", "4x4k4"}
	unsolvedVariants = []string{"ultimate", "15x15k5", "5x5k4", "15x3k4", "7x7k3", "9x9k7"}
)

func TestLevelNames(t *testing.T) {
	for i, name := range []string{"easy", "medium", "hard", "best"} {
		if level, err := coach.ParseLevel(name); err != nil || level != namedLevels[i] || level.String() != name {
			t.Errorf("ParseLevel(%q) = %v, %v", name, level, err)
		}
	}
	if level, err := coach.ParseLevel(" Hard "); err != nil || level != coach.Hard {
		t.Errorf("case and spaces matter: %v, %v", level, err)
	}
	if _, err := coach.ParseLevel("perfect"); err == nil {
		t.Error("an unknown name is accepted")
	}
	for _, level := range []coach.Level{-1, 0, coach.Best + 1} {
		if _, err := coach.New().Move(engine.Game{}, level, brief); err == nil {
			t.Errorf("%v is accepted", level)
		}
	}
}

func TestNothingIsPlayedOnceTheGameIsOver(t *testing.T) {
	c := coach.New()
	for _, text := range []string{
		"classic:0.1.2.3.4.5.7.6.8", "classic:0.1.2.4.3.5.7.6.8", "classic:0.3.1.4.2", "misere:0.3.1.4.2",
		"vanishing:0.1.2.4.3.5.7.6.0.1.2.4.3.5.7.6.0.1.2.4.3.5", "15x15k5:0.30.1.32.2.34.4.36.5.38.3",
		"ultimate:16.40.32.26.60.2.24.55.3.9.45.65.53.70.30.0.19.77.80.78.72.74.71.43.50.79.76.66.28.21.54.11.34.23.61.5.6.10.39.46.67.49.58.22.31.56.8.42.47.62.29.44.38",
	} {
		game := enginetest.Parse(t, text)
		_, hintErr := c.Hint(game, brief)
		_, assessErr := c.Assess(game, 8, coach.Quick)
		_, tryErr := c.Try(coach.Puzzle{Game: text, WinIn: 1}, game, 8)
		errs := []error{hintErr, assessErr, tryErr}
		for _, level := range levels {
			_, err := c.Move(game, level, brief)
			errs = append(errs, err)
		}
		if slices.ContainsFunc(errs, func(err error) bool { return !errors.Is(err, engine.ErrGameOver) }) {
			t.Errorf("%s: errors %v", text, errs)
		}
		if analysis := c.Analyze(game, brief); analysis.Best != -1 || len(analysis.Moves) != 0 {
			t.Errorf("%s: %+v", text, analysis)
		}
	}
}

func TestKnownPositions(t *testing.T) {
	c := coach.New()
	for _, test := range []struct {
		game  string
		from  coach.Level
		cells []int
	}{
		{"classic:8.4.7.6.1", coach.Easy, []int{2}},      // the win at once, though every move wins
		{"classic:0.4.8", coach.Hard, []int{1, 3, 5, 7}}, // a corner loses to a fork
		{"misere", coach.Best, []int{4}},
		{"vanishing", coach.Best, []int{1, 3, 5, 7}},
		{"15x15k5:0.30.1.32.2.34.4.36.5.38", coach.Easy, []int{3}},   // six in a row wins
		{"15x15k5:12.60.13.61.14.62.15.63", coach.Medium, []int{64}}, // no line wraps round the edge
	} {
		for _, level := range levels[test.from-1:] {
			for seed := range uint64(30) {
				cell, err := c.Move(enginetest.Parse(t, test.game), level, coach.Budget{Seed: seed, Nodes: brief.Nodes})
				if err != nil || !slices.Contains(test.cells, cell) {
					t.Fatalf("%s at %v: %d, %v; want one of %v", test.game, level, cell, err, test.cells)
				}
			}
		}
	}
}

func TestLevelsFromEasyTakeAWinAndFromMediumBlockALoss(t *testing.T) {
	for _, rules := range slices.Concat(solvedVariants, unsolvedVariants) {
		c, cases := coach.New(), 0
		for i, game := range seededGames(t, rules, 12) {
			position := game.Position()
			wins, safe := winningCells(position), safeCells(position)
			if len(wins) == 0 && (len(safe) == 0 || len(safe) == len(position.Legal())) {
				continue
			}
			cases++
			for _, level := range levels[coach.Easy-1:] {
				cell, _ := c.Move(game, level, coach.Budget{Seed: uint64(i), Nodes: 1}) // however little time there is
				if len(wins) > 0 && !slices.Contains(wins, cell) || level >= coach.Medium && !slices.Contains(safe, cell) {
					t.Errorf("%v: %v plays %d; wins are %v and safe moves %v", game, level, cell, wins, safe)
				}
			}
		}
		if cases == 0 {
			t.Errorf("%s: nothing was tested", rules)
		}
	}
}

func TestRandomPlayOftenBeatsEasy(t *testing.T) {
	wins := match(t, "classic", randomPlayer, computer(t, coach.Easy, brief), 10_000, engine.X).wins
	if t.Logf("a random first player wins %.1f%%", 100*wins); wins < 0.35 {
		t.Error("want at least 35%")
	}
}

func TestABeginnerBeatsEasyOnLargeBoards(t *testing.T) {
	for _, rules := range []string{"ultimate", "15x15k5"} {
		easy := computer(t, coach.Easy, brief)
		wins := match(t, rules, beginner, easy, 200, engine.X, engine.O).wins
		overRandom := match(t, rules, easy, randomPlayer, 200, engine.X, engine.O).score()
		t.Logf("%s: the beginner wins %.1f%%; Easy scores %.1f%% against random play", rules, 100*wins, 100*overRandom)
		if wins < 0.6 || overRandom < 0.7 {
			t.Errorf("%s: want at least 60%% and 70%%", rules)
		}
	}
}

// checkLadder has each of the levels play the one before it.
func checkLadder(t *testing.T, rules string, ladder []coach.Level) {
	const longMatch = 2000
	games := max(*ladderGames, 60)
	if rules == "classic" || rules == "misere" {
		games = longMatch
	}
	for i, level := range ladder[1:] {
		below := ladder[i]
		result := match(t, rules, computer(t, level, brief), computer(t, below, brief), games, engine.X, engine.O)
		t.Logf("%s, %v: wins %.1f%%, loses %.1f%% of %d", rules, level, 100*result.wins, 100*result.losses, games)
		// The top levels may differ too rarely to show in a short match.
		if result.wins < result.losses || result.wins == result.losses && games >= longMatch {
			t.Errorf("%s: %v does not outscore %v", rules, level, below)
		}
	}
}

func TestEachLevelOnOfferOutscoresTheOneBelowOnSolvedBoards(t *testing.T) {
	for _, rules := range solvedVariants {
		checkLadder(t, rules, coach.Levels(enginetest.Parse(t, rules).Rules()))
	}
}

func TestEachNamedLevelOutscoresTheOneBelowOnSolvedBoards(t *testing.T) {
	for _, rules := range solvedVariants {
		checkLadder(t, rules, namedLevels)
	}
}

func ladderBudget(nodes int) coach.Budget {
	if *ladderTime > 0 {
		return coach.Budget{Time: *ladderTime}
	}
	return coach.Budget{Nodes: nodes}
}

func TestBestHoldsTheKnownDrawOn5x5k4(t *testing.T) {
	opponents := []player{randomPlayer, computer(t, coach.Easy, brief), computer(t, coach.Medium, brief), computer(t, coach.Hard, brief)}
	for i, name := range []string{"random", "easy", "medium", "hard"} {
		result := match(t, "5x5k4", computer(t, coach.Best, ladderBudget(5000)), opponents[i], *ladderGames, engine.X, engine.O)
		if t.Logf("against %s: wins %.1f%%, loses %.1f%% of %d", name, 100*result.wins, 100*result.losses, *ladderGames); result.losses > 0 {
			t.Errorf("Best loses to %s", name)
		}
	}
}

func TestEachNamedLevelScores70PercentOnLargeBoards(t *testing.T) {
	budget := ladderBudget(3000)
	for _, rules := range []string{"ultimate", "15x15k5"} {
		t.Run(rules, func(t *testing.T) {
			for i, level := range namedLevels[1:] {
				below := namedLevels[i]
				score := match(t, rules, computer(t, level, budget), computer(t, below, budget), *ladderGames, engine.X, engine.O).score()
				if t.Logf("%v scores %.1f%% of %d", level, 100*score, *ladderGames); score < 0.7 {
					t.Errorf("%v is too close to %v", level, below)
				}
			}
		})
	}
}

// slips has a level meet every Classic position in which it can go wrong, and
// counts its losing moves by how many plies they take to lose.
func slips(t *testing.T, level coach.Level) (byPlies map[int]int, chances int) {
	c, byPlies := coach.New(), map[int]int{}
	for i, game := range everyGame(t, engine.Classic) {
		values := perfectValues(game.Position())
		if best := bestValue(values); best >= 0 && slices.ContainsFunc(game.Position().Legal(), func(cell int) bool { return values[cell] < 0 }) {
			chances++
			if cell, _ := c.Move(game, level, coach.Budget{Seed: uint64(i)}); values[cell] < 0 {
				byPlies[perfectWin+values[cell]]++
			}
		}
	}
	return byPlies, chances
}

func TestEachLevelMakesItsOwnKindOfMistake(t *testing.T) {
	const missedBlock, fork, deepTrap = 2, 4, 6 // plies to the loss
	mistakesBelow := math.MaxInt
	for _, level := range levels {
		got, chances := slips(t, level)
		mistakes := got[missedBlock] + got[fork] + got[deepTrap]
		t.Logf("level %v: %v in %d chances", level, got, chances)
		var want string
		var holds bool
		switch {
		case level <= coach.Easy:
			want, holds = "often miss a block", got[missedBlock] >= chances/10
		case level < coach.Medium:
			want, holds = "miss some blocks", got[missedBlock] > 0
		case level == coach.Medium:
			want, holds = "block, but often walk into forks", got[missedBlock] == 0 && got[fork] >= 50
		case level < coach.Hard:
			want, holds = "block, but walk into some forks", got[missedBlock] == 0 && got[fork] > 0
		case level == coach.Hard:
			want, holds = "slip rarely, and only into deep traps", mistakes == got[deepTrap] && mistakes > 0 && mistakes <= chances/100
		case level < coach.Best:
			want, holds = "slip only into deep traps, if at all", mistakes == got[deepTrap]
		default:
			want, holds = "never slip", len(got) == 0
		}
		if !holds {
			t.Errorf("level %v should %s", level, want)
		}
		if mistakes > mistakesBelow {
			t.Errorf("level %v makes more mistakes than the one below", level)
		}
		mistakesBelow = mistakes
	}
}

func TestWeakerLevelsStayNearTheAction(t *testing.T) {
	for _, game := range seededGames(t, "15x15k5", 10) {
		moves := game.Moves()
		if len(moves) < 2 {
			continue
		}
		last := moves[len(moves)-1]
		isNear := func(cell int) bool { return max(abs(cell/15-last/15), abs(cell%15-last%15)) <= 2 }
		if !slices.ContainsFunc(moves[:len(moves)-1], isNear) {
			t.Errorf("%v: the last move is far from every mark", game)
		}
	}
}

func TestBestIsPerfectInEveryPosition(t *testing.T) {
	c := coach.New()
	for _, rules := range []engine.Rules{engine.Classic, engine.Misere} {
		for _, game := range everyGame(t, rules) {
			values := perfectValues(game.Position())
			for seed := range uint64(4) {
				if cell, _ := c.Move(game, coach.Best, coach.Budget{Seed: seed}); values[cell] != bestValue(values) {
					t.Fatalf("%v: plays %d, but the values are %v", game, cell, values)
				}
			}
		}
	}
}

func TestBestNeverLosesOnAnyHumanLine(t *testing.T) {
	random, best := seeded(1), computer(t, coach.Best, brief)
	var walk func(game engine.Game)
	walk = func(game engine.Game) {
		switch position := game.Position(); {
		case position.Result() == engine.XWins:
			t.Fatalf("the human wins %v", game)
		case game.IsOver():
		case position.Turn() == engine.O:
			walk(enginetest.Play(t, game, best(game, random)))
		default:
			for _, cell := range position.Legal() {
				walk(enginetest.Play(t, game, cell))
			}
		}
	}
	for range 10 {
		for _, start := range []string{"classic", "classic-o", "misere", "misere-o"} {
			walk(enginetest.Parse(t, start))
		}
	}
}

// winsAgainstRandom follows every random move, and samples the computer's.
func winsAgainstRandom(t *testing.T, game engine.Game, side engine.Player, best player, random *rand.Rand) float64 {
	if game.IsOver() {
		return map[engine.Player]float64{side: 1}[game.Position().Result().Winner()]
	}
	cells := game.Position().Legal()
	if game.Position().Turn() == side {
		cells = make([]int, []int{60, 20, 2, 2, 1, 1, 1, 1, 1}[game.Len()])
		for i := range cells {
			cells[i] = best(game, random)
		}
	}
	sum := 0.0
	for _, cell := range cells {
		sum += winsAgainstRandom(t, enginetest.Play(t, game, cell), side, best, random)
	}
	return sum / float64(len(cells))
}

func TestBestSetsTraps(t *testing.T) {
	for side, want := range map[engine.Player]float64{engine.X: 0.985, engine.O: 0.89} {
		wins := winsAgainstRandom(t, engine.Game{}, side, computer(t, coach.Best, brief), seeded(1))
		if t.Logf("as %v, Best beats random play in %.2f%%", side, 100*wins); wins < want {
			t.Errorf("want at least %.1f%%", 100*want)
		}
	}
}

// A person who once beat the computer must not be able to do it again by rote.
func TestBestVariesItsPlay(t *testing.T) {
	const games, plies = 12, 8
	// Misere is left out: its only safe first move may be followed by forced ones.
	for _, rules := range []string{"classic", "vanishing", "4x4k4", "ultimate", "15x15k5"} {
		for _, first := range []engine.Player{engine.X, engine.O} {
			random, best, different := seeded(1), computer(t, coach.Best, brief), map[string]bool{}
			for range games {
				game, rote := engine.NewGame(enginetest.Parse(t, rules).Rules(), first), computer(t, coach.Hard, brief)
				for !game.IsOver() && game.Len() < plies {
					if game.Position().Turn() == engine.X {
						game = enginetest.Play(t, game, rote(game, seeded(7)))
					} else {
						game = enginetest.Play(t, game, best(game, random))
					}
				}
				different[game.String()] = true
			}
			if want := map[bool]int{true: 2, false: 4}[coach.IsExact(enginetest.Parse(t, rules).Rules())]; len(different) < want {
				t.Errorf("%s, %v first: only %d different games in %d", rules, first, len(different), games)
			}
		}
	}
}

func TestTheSameSeedAndNodesGiveTheSameMove(t *testing.T) {
	for _, text := range []string{"classic:4", "vanishing:0.4", "4x4k4:5", "ultimate:40.30", "15x15k5:112.113"} {
		for _, level := range levels {
			first, _ := coach.New().Move(enginetest.Parse(t, text), level, brief)
			if again, _ := coach.New().Move(enginetest.Parse(t, text), level, brief); again != first {
				t.Errorf("%s at %v: %d, then %d", text, level, first, again)
			}
		}
	}
}
