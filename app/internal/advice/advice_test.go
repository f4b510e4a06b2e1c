package advice_test

import (
	"strings"
	"testing"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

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
		{"classic:0.4.8.1", "O is about to make a line.", "Play @. It blocks O's line. Any other move loses."},
		{"classic:0.3.1.4", "X can win right now.", "Play @. It makes a line and wins."},
		{"classic:8.7.5.2", "X can make a fork: 2 ways to win.", "Play @. It makes a fork: 2 ways to win, and O can only block one."},
		{"classic:0", "Careful! Every move but one loses.", "Play @. Any other move loses."},
		{"classic-o:0.4.3.6.2.1.7", "Nobody can make a line now, so it will be a tie.", "Play @. Nobody can make a line now, so it will be a tie."},
		{"15x15k5:111.0.112.2.113.4.114", "X can win whatever O does. X is about to make a line.", "X can win whatever O does. Try @. It blocks X's line."},
	} {
		game := parse(t, test.game)
		reason, _ := coach.New().Hint(game, coach.Budget{Nodes: 1000})
		nudge, move := advice.Nudge(game.Rules(), reason).String(), advice.Move(game.Rules(), reason).String()
		if nudge != test.nudge || move != strings.Replace(test.move, "@", variant.Of(game.Rules()).Cell(reason.Cell).String(), 1) {
			t.Errorf("%s: %q, then %q", test.game, nudge, move)
		}
	}
}

func assessLast(t *testing.T, notation string) (engine.Game, coach.Verdict) {
	game := parse(t, notation)
	verdict, _ := coach.New().Assess(game.Undo(), game.Moves()[game.Len()-1], coach.Quick)
	return game, verdict
}

func TestVerdictWording(t *testing.T) {
	for notation, want := range map[string]string{
		"15x15k5:112.0.113.2.114.4.115.6.200":         "X could have won right away. X can still win for sure.",
		"classic:0.1.6.2.5":                           "X could have won right away. X can still win for sure.",
		"vanishing:1.6.4.0":                           "O did not block X's line. X can win right now. O was losing anyway, but could have lasted longer.",
		"classic:0.1.4.2":                             "O did not block X's line. X can win right now. O was losing anyway, but could have lasted longer.",
		"misere:0.1.3.2.6":                            "It makes a line, and a line loses. X had a safe cell. X was losing anyway, but could have lasted longer.",
		"15x15k5:113.85.112.115.128.55.99.98.144.145": "O did not stop X's open three. X can make an open four and win.",
		"classic:0.4.8.2":                             "This was a mistake. X can make a fork: 2 ways to win. O could have had a tie.",
		"classic:8.7.5.2.1":                           "X could have made a fork and won. If both play well from here, it's a tie.",
		"classic:0.4.8.2.6.3":                         "It blocks X's line. X could already win, whatever O did.",
		"classic:0.5.1":                               "X had a sure way to win. Now O has a sure way to win.",
		"classic:8.5":                                 "This was a mistake. Now X has a sure way to win. O could have had a tie.",
		"vanishing:7.5":                               "This was a mistake. X can make O block. O was losing anyway, but could have lasted longer.",
		"7x6k4:17.10.16":                              "X had a sure way to win. O's best answer looks like E3. Now X's chances are about",
		"15x15k5:110.221.96.91":                       "X has a sure way to win.",
		"classic:0.4.1.2":                             "Good move. It blocks X's line. Any other move loses.",
	} {
		game, verdict := assessLast(t, notation)
		if got := advice.Verdict(game.Rules(), verdict).String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %q", notation, got)
		}
	}
}

func TestAForkIsDrawnWholeAsGoodOrAsADanger(t *testing.T) {
	draw := func(notation string) scene.Board {
		game, verdict := assessLast(t, notation)
		board := variant.Board(game.Position(), true)
		advice.DrawVerdict(&board, game.Rules(), verdict)
		return board
	}
	allowed, made := draw("classic:0.4.8.2"), draw("classic:0.4.8.2.6")
	if s := allowed.Shapes; len(s.Dangers) != 2 || s.Lines != nil || allowed.Cells[6].Ghost != scene.X || !strings.Contains(allowed.Cells[2].Looks, "mistake") {
		t.Errorf("the mistake draws %+v", allowed)
	}
	if s := draw("classic:8.7.5.2.1").Shapes; len(s.Lines) != 2 || s.Dangers != nil {
		t.Errorf("the missed fork draws %+v", s)
	}
	if s := made.Shapes; len(s.Lines) != 2 || s.Dangers != nil || strings.Contains(made.Cells[6].Looks, "mistake") {
		t.Errorf("the fork draws %+v", made)
	}
}

func TestAHintInUltimateWarnsOfEveryBoardThatItGivesAway(t *testing.T) {
	c, game, warnings := coach.New(), parse(t, "ultimate"), 0
	for game.Position().Result() == engine.Playing {
		reason, _ := c.Hint(game, coach.Budget{Nodes: 500})
		p := game.Position()
		if gives := (claim{p: p, me: p.Turn(), them: p.Turn().Other(), board: -1}).at(reason.Cell).givesBoard(); reason.Outcome != coach.Loss {
			if said := advice.Move(engine.Ultimate, reason).String(); gives != strings.Contains(said, "it lets") {
				t.Errorf("%v: %q", game, said)
			} else if gives {
				warnings++
			}
		}
		game, _ = game.Play(reason.Cell)
	}
	if warnings == 0 {
		t.Errorf("%v gave no board away", game)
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
		{coach.Puzzle{Game: "classic:0.4.1"}, 8, "X can win right now."},
	} {
		game := parse(t, test.puzzle.Game)
		attempt, _ := coach.New().Try(test.puzzle, game, test.cell)
		if got := advice.Attempt(game.Rules(), attempt).String(); got != test.want {
			t.Errorf("%+v, cell %d: %q", test.puzzle, test.cell, got)
		}
	}
}

func TestALostGameIsNotWarnedOfAWrongMove(t *testing.T) {
	for _, kind := range []coach.Kind{coach.AvoidDefeat, coach.SendSafely} {
		lost := coach.Reason{Kind: kind, Player: engine.O, Outcome: coach.Loss, Proven: true}
		if got := advice.Nudge(engine.Ultimate, lost).String(); got != "X can win whatever O does." {
			t.Errorf("kind %d: %q", kind, got)
		}
	}
}
