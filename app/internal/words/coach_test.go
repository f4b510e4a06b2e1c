package words_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var coachBudget = coach.Budget{Nodes: 1000}

func coachGame(t *testing.T, text string) engine.Game {
	t.Helper()
	game, err := engine.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestHintWording(t *testing.T) {
	for _, test := range []struct{ game, nudge, advice string }{
		{"classic:0.4.8.1", "O is about to make a line.", "Play cell 7. It blocks O's line."},
		{"classic:0.3.1.4", "X can win right now. Can you see where?", "Play cell 2. It makes a line and wins."},
		{"classic:8.7.5.2", "X can make a fork: two ways to win at once.", "Play cell 4. It makes a fork: two ways to win, and O can only block one."},
		{"classic:0.4.8", "X is about to make a fork. Can O keep X busy blocking?", "Play cell 1. X has to block it, so has no time to make a fork."},
		{"classic:0", "Careful! Every move but one lets X win.", "Play cell 4. Any other move lets X force a win."},
		{"15x15k5:0.30.1.32.2.34.3", "X is about to make a line.", "Play E1. It blocks X's line."},
	} {
		game := coachGame(t, test.game)
		reason, _ := coach.New().Hint(game, coachBudget)
		if nudge, advice := words.Nudge(game.Rules(), reason), words.Advice(game.Rules(), reason); nudge != test.nudge || advice != test.advice {
			t.Errorf("%s: %q, then %q", test.game, nudge, advice)
		}
	}
}

func TestMistakeWording(t *testing.T) {
	for text, want := range map[string]string{
		"classic:0.4.8.2":       "This let X make two lines at once. That is a fork: O can only block one.",
		"classic:0.4.1.8":       "This let X make a line and win.",
		"classic:8.7.5.2.1":     "X could have made a fork: two ways to win at once. This let O get away.",
		"classic:0.1.4.2.3.5.7": "X could have won on this move. Now O can win instead.",
		"misere:0.8.3.1.7.5.6":  "This made a line, and a line loses. X had a safe cell.",
	} {
		game := coachGame(t, text)
		mistake, _, _ := coach.New().Review(game.Undo(), game.Moves()[game.Len()-1], coachBudget)
		if got := words.Mistake(game.Rules(), mistake); got != want {
			t.Errorf("%s: %q", text, got)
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
		game := coachGame(t, test.puzzle.Game)
		attempt, _ := coach.New().Try(test.puzzle, game, test.cell)
		if got := words.Attempt(game.Rules(), attempt); got != test.want {
			t.Errorf("%+v, cell %d: %q", test.puzzle, test.cell, got)
		}
	}
}

// A coachScript checks and collects what the coach says in one variant.
type coachScript struct {
	t     *testing.T
	rules engine.Rules
	said  map[string]bool // with the marks, cells and numbers taken out
}

var (
	wellFormed  = regexp.MustCompile(`^[A-Z]\S*( \S+)+[.?]$`)
	hedged      = regexp.MustCompile(`(?i)\b(probably|looks)\b`)
	particulars = regexp.MustCompile(`\b([XO]|[A-O]?\d+|(top|middle|bottom) \w+|centre)\b`)
)

func (s coachScript) hear(sentence string) string {
	s.t.Helper()
	if len(sentence) > 110 || !wellFormed.MatchString(sentence) {
		s.t.Errorf("%v: too long or ill-formed: %q", s.rules, sentence)
	}
	s.said[particulars.ReplaceAllString(sentence, "_")] = true
	return sentence
}

func (s coachScript) names(sentence string, cell int) bool {
	return regexp.MustCompile(`\b` + words.Cell(s.rules, cell) + `\b`).MatchString(sentence)
}

func (s coachScript) hearTurn(c *coach.Coach, game engine.Game, cell int) {
	reason, _ := c.Hint(game, coachBudget)
	nudge, advice := s.hear(words.Nudge(s.rules, reason)), s.hear(words.Advice(s.rules, reason))
	if s.names(nudge, reason.Cell) || !s.names(advice, reason.Cell) || hedged.MatchString(advice) == reason.Proven {
		s.t.Errorf("%v: %q, then %q, for %+v", game, nudge, advice, reason)
	}
	if mistake, found, _ := c.Review(game, cell, coachBudget); found {
		sentence := s.hear(words.Mistake(s.rules, mistake))
		if s.names(sentence, mistake.Better.Cell) || hedged.MatchString(sentence) == mistake.Proven {
			s.t.Errorf("%v: %q for %+v", game, sentence, mistake)
		}
	}
}

// Run with -v to read every form of sentence.
func TestCoachIsBriefKeepsSecretsAndTellsProvenFromEstimated(t *testing.T) {
	for name, games := range map[string]int{"classic": 80, "misere": 80, "vanishing": 40, "4x4k4": 20, "7x6k4": 10, "9x9k6": 3, "ultimate": 8, "15x15k5": 10} {
		c, random, start := coach.New(), rand.New(rand.NewPCG(1, 0)), coachGame(t, name)
		script := coachScript{t, start.Rules(), map[string]bool{}}
		for range games {
			for game := start; game.Position().Result() == engine.Playing; {
				cell, _ := c.Move(game, coach.Level(random.IntN(3)), coach.Budget{Seed: random.Uint64()})
				script.hearTurn(c, game, cell)
				game, _ = game.Play(cell)
			}
		}
		for _, puzzle := range coach.Puzzles(script.rules) {
			game := coachGame(t, puzzle.Game)
			legal := game.Position().Legal()
			for _, cell := range append(legal[:min(len(legal), 600/script.rules.Cells())], c.Analyze(game, coachBudget).Best) {
				attempt, _ := c.Try(puzzle, game, cell)
				script.hear(words.Attempt(script.rules, attempt))
			}
		}
		t.Logf("%s:\n%s", name, strings.Join(slices.Sorted(maps.Keys(script.said)), "\n"))
	}
}
