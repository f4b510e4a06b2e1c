package engine_test

import (
	"slices"
	"testing"

	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/internal/inarow/board"
	"tictactoe/engine/internal/ultimate/bitboard"
)

// The half of the conformance suite that holds the searches to Position. Each
// search's own tests go on to check the patterns that its board keeps.

// A fastBoard is a search's board, as far as the rules go.
type fastBoard struct {
	legal func() []int
	play  func(cell int) (won bool)
}

func ultimateBoard() fastBoard {
	b := bitboard.Start()
	return fastBoard{
		legal: func() (cells []int) {
			for _, move := range b.AppendMoves(nil) {
				cells = append(cells, engine.JoinCell(move.Board, move.Square))
			}
			return cells
		},
		play: func(cell int) bool {
			b.Play(engine.SplitCell(cell))
			return b.Lost()
		},
	}
}

func rowsBoard(start engine.Game) fastBoard {
	layout := board.NewLayout(start.Rules(), new([board.Patterns]board.Features))
	b := layout.Load(start)
	return fastBoard{
		legal: func() (cells []int) {
			for c := range b.Empty.All {
				cells = append(cells, layout.Index(c))
			}
			return cells
		},
		play: func(cell int) bool {
			won := layout.Makes(&b, b.Turn, layout.Cell(cell), board.Wins)
			layout.Play(&b, layout.Cell(cell))
			return won
		},
	}
}

func checkFastBoard(t *testing.T, game engine.Game) {
	at, fast := game.Seek(0), ultimateBoard()
	if game.Rules() != engine.Ultimate {
		fast = rowsBoard(at)
	}
	for _, cell := range game.Moves() {
		if legal := slices.Sorted(slices.Values(fast.legal())); !slices.Equal(legal, at.Position().Legal()) {
			t.Fatalf("%v: the fast board offers %v", at, legal)
		}
		if at = at.Redo(); fast.play(cell) != (at.Position().Result().Winner() != engine.Nobody) {
			t.Fatalf("%v: the fast board disagrees about the win", at)
		}
	}
}

var computer = coach.New()

// checkAnalysis reaches every search, the exact solver too, through the coach.
func checkAnalysis(t *testing.T, game engine.Game) {
	for plies := max(game.Len()-30, 0); plies <= game.Len(); plies++ {
		at := game.Seek(plies)
		var cells []int
		for _, value := range computer.Analyze(at, coach.Budget{Nodes: 50}).Moves {
			next, _ := at.Position().Play(value.Cell)
			if winsAtOnce := next.Result().Winner() == at.Position().Turn(); winsAtOnce != (value.Outcome == coach.Win && value.Plies == 1) {
				t.Fatalf("%v: %+v, but the move leaves the game %v", at, value, next.Result())
			}
			cells = append(cells, value.Cell)
		}
		if !slices.Equal(cells, at.Position().Legal()) {
			t.Fatalf("%v: the analysis lists %v", at, cells)
		}
	}
}

// checkComputer asks every level for a move, halfway through the game.
func checkComputer(t *testing.T, game engine.Game) {
	at := game.Seek(game.Len() / 2)
	for _, level := range coach.Levels(game.Rules()) {
		cell, err := computer.Move(at, level, coach.Budget{Nodes: 50, Seed: uint64(game.Len())})
		if err != nil || !slices.Contains(at.Position().Legal(), cell) {
			t.Fatalf("%v: level %v plays %d, %v", at, level, cell, err)
		}
	}
}

// checkThreats catches reasons borrowed from a variant with other legal moves:
// a gap that the coach says must be blocked is one that can be played.
func checkThreats(t *testing.T, game engine.Game) {
	for plies, cell := range game.Moves() {
		reason, _ := coach.Explain(game.Seek(plies).Position(), cell)
		if !slices.Contains([]coach.Kind{coach.Fork, coach.BlockWithFork, coach.Force, coach.ForceAway}, reason.Kind) {
			continue
		}
		after := game.Seek(plies + 1)
		for _, gap := range reason.Cells {
			if _, err := after.Play(gap); err != nil {
				t.Fatalf("%v: the coach sees a threat at %d, but %v", after, gap, err)
			}
		}
	}
}
