package advice_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var budget = coach.Budget{Nodes: 1000}

func parse(t *testing.T, notation string) engine.Game {
	t.Helper()
	game, err := engine.ParseGame(notation)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestHintWording(t *testing.T) {
	for _, test := range []struct{ game, nudge, move string }{
		{"classic:0.4.8.1", "O is about to make a line.", "Play cell 7. It blocks O's line."},
		{"classic:0.3.1.4", "X can win right now. Can you see where?", "Play cell 2. It makes a line and wins."},
		{"classic:8.7.5.2", "X can make a fork: two ways to win at once.", "Play cell 4. It makes a fork: two ways to win, and O can only block one."},
		{"classic:0.4.8", "X is about to make a fork. Can O keep X busy blocking?", "Play cell 1. X has to block it, so has no time to make a fork."},
		{"classic:0", "Careful! Every move but one lets X win.", "Play cell 4. Any other move lets X force a win."},
		{"15x15k5:0.30.1.32.2.34.3", "X is about to make a line.", "Play E1. It blocks X's line."},
	} {
		game := parse(t, test.game)
		reason, _ := coach.New().Hint(game, budget)
		nudge, move := advice.Nudge(game.Rules(), reason).String(), advice.Move(game.Rules(), reason).String()
		if nudge != test.nudge || move != test.move {
			t.Errorf("%s: %q, then %q", test.game, nudge, move)
		}
	}
}

func TestMistakeWording(t *testing.T) {
	for notation, want := range map[string]string{
		"classic:0.4.8.2":       "This let X make two lines at once. That is a fork: O can only block one.",
		"classic:0.4.1.8":       "This let X make a line and win.",
		"classic:8.7.5.2.1":     "X could have made a fork: two ways to win at once. This let O get away.",
		"classic:0.1.4.2.3.5.7": "X could have won on this move. Now O can win instead.",
		"misere:0.8.3.1.7.5.6":  "This made a line, and a line loses. X had a safe cell.",
	} {
		game := parse(t, notation)
		mistake, _, _ := coach.New().Review(game.Undo(), game.Moves()[game.Len()-1], budget)
		if got := advice.Mistake(game.Rules(), mistake).String(); got != want {
			t.Errorf("%s: %q", notation, got)
		}
	}
}

func TestAttemptWording(t *testing.T) {
	for _, test := range []struct {
		puzzle coach.Puzzle
		cell   int
		want   string
	}{
		{coach.Puzzle{Game: "classic:8.4.7.6.1", WinIn: 1}, 2, "It makes a line and wins."},
		{coach.Puzzle{Game: "classic:8.4.7.6.1", WinIn: 1}, 0, "That wins too, but more slowly. Can you win in 1 move?"},
		{coach.Puzzle{Game: "classic:0.4.1"}, 2, "It blocks X's line. Any other move loses."},
		{coach.Puzzle{Game: "classic:0.4.1"}, 8, "No, that lets X make a line and win."},
	} {
		game := parse(t, test.puzzle.Game)
		attempt, _ := coach.New().Try(test.puzzle, game, test.cell)
		if got := advice.Attempt(game.Rules(), attempt).String(); got != test.want {
			t.Errorf("%+v, cell %d: %q", test.puzzle, test.cell, got)
		}
	}
}

// A listener checks and collects what the coach says in one variant.
type listener struct {
	t     *testing.T
	rules engine.Rules
	said  map[string]bool // with the marks, cells and numbers taken out
}

var (
	wellFormed  = regexp.MustCompile(`^[A-Z]\S*( \S+)+[.?]$`)
	hedged      = regexp.MustCompile(`(?i)\b(probably|looks)\b`)
	particulars = regexp.MustCompile(`\b([XO]|[A-O]?\d+|(top|middle|bottom) \w+|centre)\b`)
)

func (s listener) hear(m text.Msg) string {
	s.t.Helper()
	sentence := m.String()
	if len(sentence) > 110 || strings.Contains(sentence, "⟦") || !wellFormed.MatchString(sentence) {
		s.t.Errorf("%v: too long or ill-formed: %q", s.rules, sentence)
	}
	s.said[particulars.ReplaceAllString(sentence, "_")] = true
	return sentence
}

func (s listener) names(sentence string, cell int) bool {
	return regexp.MustCompile(`\b` + variant.Of(s.rules).Cell(cell).String() + `\b`).MatchString(sentence)
}

func (s listener) hearTurn(c *coach.Coach, game engine.Game, cell int) {
	reason, _ := c.Hint(game, budget)
	nudge, move := s.hear(advice.Nudge(s.rules, reason)), s.hear(advice.Move(s.rules, reason))
	if s.names(nudge, reason.Cell) || !s.names(move, reason.Cell) || hedged.MatchString(move) == reason.Proven {
		s.t.Errorf("%v: %q, then %q, for %+v", game, nudge, move, reason)
	}
	if mistake, found, _ := c.Review(game, cell, budget); found {
		sentence := s.hear(advice.Mistake(s.rules, mistake))
		if s.names(sentence, mistake.Better.Cell) || hedged.MatchString(sentence) == mistake.Proven {
			s.t.Errorf("%v: %q for %+v", game, sentence, mistake)
		}
	}
}

// Run with -v to read every form of sentence.
func TestCoachIsBriefKeepsSecretsAndTellsProvenFromEstimated(t *testing.T) {
	for name, games := range map[string]int{"classic": 80, "misere": 80, "vanishing": 40, "4x4k4": 20, "7x6k4": 10, "9x9k6": 3, "ultimate": 8, "15x15k5": 10} {
		c, random, start := coach.New(), rand.New(rand.NewPCG(1, 0)), parse(t, name)
		s := listener{t, start.Rules(), map[string]bool{}}
		for range games {
			for game := start; game.Position().Result() == engine.Playing; {
				cell, _ := c.Move(game, coach.Level(random.IntN(3)), coach.Budget{Seed: random.Uint64()})
				s.hearTurn(c, game, cell)
				game, _ = game.Play(cell)
			}
		}
		for _, puzzle := range coach.Puzzles(s.rules) {
			game := parse(t, puzzle.Game)
			legal := game.Position().Legal()
			for _, cell := range append(legal[:min(len(legal), 600/s.rules.Cells())], c.Analyze(game, budget).Best) {
				attempt, _ := c.Try(puzzle, game, cell)
				s.hear(advice.Attempt(s.rules, attempt))
			}
		}
		t.Logf("%s:\n%s", name, strings.Join(slices.Sorted(maps.Keys(s.said)), "\n"))
	}
}
