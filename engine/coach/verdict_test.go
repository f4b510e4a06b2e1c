package coach_test

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"reflect"
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

func assess(t testing.TB, c *coach.Coach, game engine.Game, cell int) coach.Verdict {
	t.Helper()
	v, err := c.Assess(game, cell, coach.Quick)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// checkVerdict fails unless all that the verdict says is true.
func checkVerdict(t *testing.T, game engine.Game, cell int, v coach.Verdict) {
	t.Helper()
	position, next := game.Position(), enginetest.Play(t, game, cell)
	checkReason(t, game, v.Played)
	checkReason(t, game, v.Best)
	if !next.IsOver() {
		checkReason(t, next, v.Reply)
	}
	safe, them := safeCells(position), position.Turn().Other()
	missedLine := next.Position().Result().Winner() != position.Turn() && len(winningCells(position)) > 0
	lostAtOnce := len(safe) > 0 && !slices.Contains(safe, cell) ||
		next.Position().Result().Winner() == them && after(position, v.Best.Cell).Result() == engine.Playing
	holds := map[coach.Fault]bool{
		coach.NoFault:       !lostAtOnce,
		coach.MissedLine:    v.Best.Kind == coach.MakeLine,
		coach.IgnoredThreat: lostAtOnce || v.Reply.Kind == coach.Fork,
		coach.LostAtOnce:    lostAtOnce,
		coach.QuickerLoss:   v.Best.Outcome == coach.Loss && v.Played.Outcome == coach.Loss && v.Best.Proven,
		coach.AllowedWin:    v.Best.Outcome != coach.Loss && v.Played.Outcome == coach.Loss,
		coach.MissedWin:     v.Best.Outcome == coach.Win && (v.Played.Outcome != coach.Win || v.Played.Moves > 6) && v.Played.Outcome != coach.Loss,
		coach.Slip:          v.After < v.Before && !coach.IsExact(game.Rules()),
	}[v.Fault]
	if !holds || v.Played.Cell != cell || missedLine != (v.Fault == coach.MissedLine) || v.Fault != coach.NoFault && v.Best.Cell == cell {
		t.Fatalf("%v, then %d: %+v", game, cell, v)
	}
}

func TestAssessFaultsWhatATeacherWould(t *testing.T) {
	c, seen := coach.New(), map[coach.Fault]bool{}
	for _, game := range slices.Concat(everyGame(t, engine.Classic), everyGame(t, engine.Misere)) {
		values := perfectValues(game.Position())
		best := bestValue(values)
		for cell, value := range values {
			v := assess(t, c, game, cell)
			slowerWin := value > 0 && best != perfectWin-1
			chance := func(value int) int { return 50 + 50*min(max(value, -1), 1) }
			if (v.Fault != coach.NoFault) != (value < best && !slowerWin) || values[v.Best.Cell] != best || v.Before != chance(best) || v.After != chance(value) {
				t.Fatalf("%v, then %d, goes from %d to %d: %+v", game, cell, best, value, v)
			}
			if v.Best.Outcome != outcomeOf(best) || v.Played.Outcome != outcomeOf(value) || !v.Best.Proven {
				t.Fatalf("%v, then %d, goes from a %v to a %v: %+v", game, cell, outcomeOf(best), outcomeOf(value), v)
			}
			checkVerdict(t, game, cell, v)
			seen[v.Fault] = true
		}
	}
	if len(seen) != int(coach.Slip) {
		t.Errorf("the faults found are only %v", seen)
	}
}

func TestVerdictsOnSeededGamesAreTrue(t *testing.T) {
	for rules, games := range map[string]int{"vanishing": 40, "4x4k4": 20, "6x5k4": 1, "ultimate": 1, "15x15k5": 1} {
		c, mistakes := coach.New(), 0
		for i, game := range seededGames(t, rules, games) {
			if !coach.IsExact(game.Rules()) && i%3 != 0 {
				continue // the app's tests of what is said have whole games
			}
			cell := game.Redo().Moves()[game.Position().Plies()]
			v := assess(t, c, game, cell)
			checkVerdict(t, game, cell, v)
			if v.Fault != coach.NoFault {
				mistakes++
			}
		}
		if mistakes == 0 {
			t.Errorf("%s: Easy and Medium made no mistake", rules)
		}
	}
}

func TestAssessNamesKnownMistakes(t *testing.T) {
	for _, test := range []struct {
		game  string
		move  int
		fault coach.Fault
	}{
		{"15x15k5:112.0.113.2.114.4.115.6.200.8.116", 9, coach.MissedLine},
		{"classic:0.1.6.2.5.8.3", 5, coach.MissedLine},
		{"vanishing:1.6.4.0.7", 4, coach.IgnoredThreat},
		{"classic:0.1.4.2.8", 4, coach.IgnoredThreat},
		{"misere:0.1.3.2.6", 5, coach.LostAtOnce},
		{"15x15k5:113.85.112.115.128.55.99.98.144.145.96.100.160", 10, coach.IgnoredThreat},
		{"classic:0.8", 2, coach.AllowedWin},
		{"classic:0.3.1.4.2", 5, coach.NoFault},
	} {
		game := enginetest.Parse(t, test.game)
		before, cell := game.Seek(test.move-1), game.Moves()[test.move-1]
		v := assess(t, coach.New(), before, cell)
		if checkVerdict(t, before, cell, v); v.Fault != test.fault {
			t.Errorf("%s, move %d: %+v", test.game, test.move, v)
		}
	}
}

func TestAssessShowsHowALosingMoveLoses(t *testing.T) {
	for _, test := range []struct {
		game string
		cell int
		why  coach.Kind // of the reply, or of the move if it ends the game
	}{
		{"classic:0.4.8", 2, coach.BlockWithFork},
		{"classic:0.4.1", 8, coach.MakeLine},
		{"classic:0", 8, coach.Force},
		{"misere:0.8.3.1.7.5", 6, coach.OwnLine},
		{"15x15k5:0.30.1.32.2.34.3", 100, coach.MakeLine},
		{"15x15k5:111.96.112.128.113", 0, coach.Fork},
	} {
		v := assess(t, coach.New(), enginetest.Parse(t, test.game), test.cell)
		why := cmp.Or(v.Reply.Kind, v.Played.Kind)
		if v.Fault == coach.NoFault || v.Played.Outcome != coach.Loss || why != test.why {
			t.Errorf("%s, then %d: %+v", test.game, test.cell, v)
		}
	}
}

// These were lost quickly, by moves that each gave only part of the game away.
func TestAssessFindsAMistakeInARout(t *testing.T) {
	for _, text := range []string{
		"ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71",
		"15x15k5:155.184.157.158.141.129.127.169.113.99.125",
	} {
		c, game, found := coach.New(), enginetest.Parse(t, text), false
		for ply := 1; ply < game.Len() && !found; ply += 2 {
			v := assess(t, c, game.Seek(ply), game.Moves()[ply])
			found = v.Fault != coach.NoFault && v.Best.Outcome != coach.Loss
		}
		if !found {
			t.Errorf("%s: O made no mistake", text)
		}
	}
}

// The fingerprints hold natively and as WebAssembly. A change to a search changes them.
func TestAReviewIsTheSameEveryTimeAndEverywhere(t *testing.T) {
	for text, want := range map[string]uint32{
		"ultimate:41.43.40.30.11.33":      0xbdcd96ca,
		"15x15k5:155.184.157.158.141.129": 0x13802c7f,
	} {
		game, fresh, used := enginetest.Parse(t, text), coach.New(), coach.New()
		var verdicts []coach.Verdict
		for ply, cell := range game.Moves() {
			verdicts = append(verdicts, assess(t, fresh, game.Seek(ply), cell))
		}
		for ply := game.Len() - 1; ply >= 0; ply -= 3 {
			_, _ = used.Move(game.Seek(ply), coach.Best, coach.Budget{Nodes: 40_000})
			if v := assess(t, used, game.Seek(ply), game.Moves()[ply]); !reflect.DeepEqual(v, verdicts[ply]) {
				t.Errorf("%s, move %d: %+v, but before it was %+v", text, ply+1, v, verdicts[ply])
			}
		}
		sum := fnv.New32()
		for _, v := range verdicts {
			fmt.Fprintln(sum, v.Fault, v.Before, v.After, v.Best.Cell, v.Best.Then, v.Reply.Then)
		}
		if fmt.Fprintln(sum, used.Choices(game, coach.Quick)); sum.Sum32() != want {
			t.Errorf("%s: the fingerprint is %#x", text, sum.Sum32())
		}
	}
}

func TestChoicesCountTheGamesOfEveryBranch(t *testing.T) {
	c := coach.New()
	for text, want := range map[string][4]int{
		"classic":     {engine.XWins: 131_184, engine.OWins: 77_904, engine.Tie: 46_080},
		"misere":      {engine.XWins: 77_904, engine.OWins: 131_184, engine.Tie: 46_080},
		"3x3k3-o":     {engine.XWins: 77_904, engine.OWins: 131_184, engine.Tie: 46_080},
		"vanishing:4": {},
		"4x3k3":       {},
	} {
		game := enginetest.Parse(t, text)
		var total [4]int
		choices := c.Choices(game, coach.Quick)
		for _, choice := range choices {
			for result, games := range choice.Games {
				total[result] += games
			}
		}
		if total != want || len(choices) != len(game.Position().Legal()) {
			t.Errorf("%s: %d choices lead to %v", text, len(choices), total)
		}
	}
}

func TestChoicesOnALargeBoardAreFewAndCanBePlayedThrough(t *testing.T) {
	c := coach.New()
	for text, want := range map[string]int{"ultimate:40.30": 3, "15x15k5:112.113": 3, "15x15k5:0.30.1.32.2.34.3": 1, "classic:0.3.1.4.2": 0} {
		game := enginetest.Parse(t, text)
		choices := c.Choices(game, coach.Quick)
		if len(choices) != want || !slices.IsSortedFunc(choices, func(a, b coach.Choice) int { return b.Chance() - a.Chance() }) {
			t.Fatalf("%s: %+v", text, choices)
		}
		for i, choice := range choices {
			line := enginetest.Play(t, game, choice.Cell)
			for _, cell := range choice.Then {
				line = enginetest.Play(t, line, cell)
			}
			if len(choice.Then) < 4 || slices.IndexFunc(choices, func(other coach.Choice) bool { return other.Cell == choice.Cell }) != i {
				t.Errorf("%s: %+v", text, choices)
			}
		}
	}
}
