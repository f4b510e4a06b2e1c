package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/enginetest"
)

// gamesOfLongRuns keeps each player to two lines of their own, where a move
// soon makes six or would, with a gap or two that both may want.
func gamesOfLongRuns(random *rand.Rand) (games []engine.Game) {
	for range 12 {
		game := engine.NewGame(engine.Gomoku, engine.X)
		lines := [3][][2]int{engine.X: {{105, 1}, {random.IntN(15), 15}}, engine.O: {{0, 16}, {14, 14}}}
		for tries := 0; !game.Position().IsOver() && tries < 300; tries++ {
			line := lines[game.Position().Turn()][random.IntN(2)]
			next, _ := game.Play(line[0] + line[1]*random.IntN(15))
			if !next.Position().IsOver() || tries > 150 {
				game = next
			}
		}
		for !game.Position().IsOver() {
			legal := game.Position().Legal()
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
		games = append(games, game)
	}
	return games
}

func TestOnlyExactlyFiveWinsGomoku(t *testing.T) {
	for text, want := range map[string]engine.Result{
		"15x15k5:0.30.1.32.2.34.4.36.5.38.3":                                 engine.XWins,
		"gomoku:0.30.1.32.2.34.4.36.5.38.3":                                  engine.Playing,
		"gomoku:0.150.1.152.2.154.4.156.5.158.18.160.33.162.48.164.63.180.3": engine.XWins,
	} {
		if p := enginetest.Parse(t, text).Position(); p.Result() != want || want == engine.XWins && len(p.Lines()) != 1 {
			t.Errorf("%s is %v, with the lines %v", text, p.Result(), p.Lines())
		}
	}
}

// winsNow lists the moves that end the game, by the rules alone.
func winsNow(p engine.Position) []int {
	return slices.DeleteFunc(p.Legal(), func(cell int) bool {
		next, _ := p.Play(cell)
		return next.Result().Winner() == engine.Nobody
	})
}

// Every proof of a win is played out against the search's own best defence, and
// what the tactics say of threats is tried on the board.
func TestTheCoachKnowsThatSixIsNoLine(t *testing.T) {
	proofs, sixes, budget := 0, 0, coach.Budget{Nodes: 3000}
	for _, game := range gamesOfLongRuns(seeded()) {
		for plies := 8; plies < min(game.Len(), 50); plies++ {
			at := game.Seek(plies)
			p := at.Position()
			loose, err := engine.ParseGame(strings.Replace(at.String(), "gomoku", "15x15k5", 1))
			if err != nil || len(winsNow(loose.Position())) > len(winsNow(p)) {
				sixes++
			}
			reason, _ := coach.Explain(p, game.Moves()[plies])
			if next := game.Seek(plies + 1).Position(); !next.IsOver() && len(reason.Allows) != len(winsNow(next)) {
				t.Fatalf("%v, then %d: it allows %v, but %v win", at, reason.Cell, reason.Allows, winsNow(next))
			}
			if cell, _ := computer.Move(at, coach.Medium, budget); len(winsNow(p)) > 0 && !slices.Contains(winsNow(p), cell) {
				t.Fatalf("%v: Medium plays %d", at, cell)
			}
			if hint, _ := computer.Hint(at, budget); hint.Outcome == coach.Win && hint.Moves > 1 {
				proofs++
				for !at.Position().IsOver() {
					cell, _ := computer.Move(at, coach.Best, coach.Budget{Nodes: 20_000})
					at = enginetest.Play(t, at, cell)
				}
				if at.Position().Result().Winner() != p.Turn() {
					t.Fatalf("the win after move %d ends as %v", plies, at)
				}
			}
		}
	}
	if proofs < 10 || sixes < 50 {
		t.Errorf("the positions had only %d proofs and %d sixes", proofs, sixes)
	}
}
