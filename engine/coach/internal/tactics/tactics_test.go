package tactics

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/enginetest"
)

var ample = Allowance{Nodes: 1 << 30}

func newProver(position engine.Position, allowance Allowance) *Prover {
	if position.Rules() == engine.Ultimate {
		return Ultimate.NewProver(position, allowance)
	}
	return InARow.NewProver(position, allowance)
}

func parse(t *testing.T, text string) engine.Position {
	t.Helper()
	game, err := engine.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game.Position()
}

// randomGame returns every position of a random game, the finished one last.
func randomGame(start engine.Position, random *rand.Rand) []engine.Position {
	positions := []engine.Position{start}
	for position := start; position.Result() == engine.Playing; {
		legal := position.Legal()
		position, _ = position.Play(legal[random.IntN(len(legal))])
		positions = append(positions, position)
	}
	return positions
}

func TestBoardsAgreeWithPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for rules, games := range map[string]int{"ultimate": 200, "ultimate-o": 20, "5x5k4": 100, "3x15k4": 30, "15x3k15": 5, "15x15k5": 5} {
		for range games {
			positions := randomGame(parse(t, rules), random)
			b := newProver(positions[0], ample).board
			for i, position := range positions[1:] {
				checkBoard(t, b, positions[i])
				cell, _ := position.Last()
				b.play(cell)
				if b.undo(cell); i%4 == 0 {
					checkBoard(t, b, positions[i])
				}
				b.play(cell)
				if won := b.needs(positions[i].Turn()) == 0; won != (position.Result().Winner() != engine.Nobody) {
					t.Fatalf("%s, ply %d: won is %v in a game that is %v", rules, i, won, position.Result())
				}
			}
		}
	}
}

func checkBoard(t *testing.T, b board, position engine.Position) {
	t.Helper()
	if b.mover() != position.Turn() || b.winsAtOnce() != enginetest.Forces(position, position.Turn(), 1) {
		t.Fatalf("%v, ply %d: mover %v, wins at once %v", position.Rules(), position.Plies(), b.mover(), b.winsAtOnce())
	}
	choices, legal := b.appendChoices(nil, engine.MaxSide, engine.MaxSide), position.Legal()
	slices.Sort(choices)
	if position.Rules() != engine.Ultimate {
		legal = slices.DeleteFunc(legal, func(cell int) bool { return !slices.Contains(choices, cell) })
	}
	if !slices.Equal(choices, legal) {
		t.Fatalf("%v, ply %d: choices %v, legal %v", position.Rules(), position.Plies(), choices, position.Legal())
	}
}

func TestProverAgreesWithTryingEveryMove(t *testing.T) {
	for _, test := range []struct {
		rules                  string
		games, moves, maxLegal int
	}{
		{"ultimate", 60, 4, 6},
		{"5x5k4", 40, 3, 12},
		{"5x4k4", 60, 4, 9},
		{"6x3k3", 10, 3, 14},
		{"7x7k5", 10, 2, 25},
	} {
		random, found := rand.New(rand.NewPCG(1, 0)), map[bool]int{}
		for range test.games {
			positions := randomGame(parse(t, test.rules), random)
			for _, position := range positions[max(len(positions)-9, 0) : len(positions)-1] {
				if len(position.Legal()) <= test.maxLegal {
					checkProver(t, position, test.moves, found)
				}
			}
		}
		if found[true] < 50 || found[false] < 50 {
			t.Errorf("%s: too few cases of each answer: %v", test.rules, found)
		}
	}
}

func checkProver(t *testing.T, position engine.Position, mostMoves int, found map[bool]int) {
	t.Helper()
	prover := newProver(position, ample)
	for _, cell := range position.Legal() {
		next, _ := position.Play(cell)
		for moves := 1; moves <= mostMoves; moves++ {
			wins, loses := enginetest.Forces(next, position.Turn(), 2*moves-2), enginetest.Forces(next, next.Turn(), 2*moves-1)
			if prover.Wins(cell, moves) != wins || prover.Loses(cell, moves) != loses {
				t.Fatalf("%v, ply %d, cell %d in %d moves: want wins %v, loses %v", position.Rules(), position.Plies(), cell, moves, wins, loses)
			}
			found[wins || loses]++
		}
	}
}

func TestExhaustedProverStillSeesOneMoveAndInventsNothing(t *testing.T) {
	fourToBlock, openThree := parse(t, "15x15k5:0.30.1.31.2.32.3"), parse(t, "15x15k5:111.0.112.14.113.210")
	for _, allowance := range []Allowance{{}, {Nodes: 1, Deadline: time.Unix(1, 0)}} {
		if prover := newProver(fourToBlock, allowance); !prover.Loses(33, 3) || prover.Loses(4, 3) {
			t.Errorf("%+v: the four is not seen", allowance)
		}
		if prover := newProver(openThree, allowance); prover.Wins(114, 2) || !prover.Exhausted() {
			t.Errorf("%+v: a proof cost nothing", allowance)
		}
	}
	if !newProver(openThree, ample).Wins(114, 2) {
		t.Error("an open four does not win")
	}
}
