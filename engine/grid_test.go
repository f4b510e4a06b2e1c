package engine_test

import (
	"errors"
	"strings"
	"testing"

	"tictactoe/engine"
)

func grid(t *testing.T, board string) *engine.Grid {
	t.Helper()
	g, err := engine.ParseGrid(board)
	if err != nil {
		t.Fatal(err)
	}
	return &g
}

func TestGridPlayRefusesBadMovesAndChangesNothing(t *testing.T) {
	g := grid(t, "    x    ")
	before := *g
	for pos, want := range map[int]error{4: engine.ErrOccupied, -1: engine.ErrOutOfRange, 9: engine.ErrOutOfRange} {
		if err := g.Play(engine.O, pos); !errors.Is(err, want) {
			t.Errorf("Play(O, %d) = %v, want %v", pos, err, want)
		}
	}
	for _, player := range []engine.Player{engine.Nobody, 3} {
		if g.Play(player, 0) == nil {
			t.Errorf("player %d was allowed to play", player)
		}
	}
	if *g != before {
		t.Error("a refused move changed the grid")
	}
	if g.InitGrid(); *g != (engine.Grid{}) {
		t.Error("InitGrid left a mark")
	}
}

func TestEachLineCheckSeesItsOwnDirectionOnly(t *testing.T) {
	for board, want := range map[string][3]bool{
		"xxx      ": {true, false, false}, "   xxx   ": {true, false, false}, "      xxx": {true, false, false},
		"x  x  x  ": {false, true, false}, " x  x  x ": {false, true, false}, "  x  x  x": {false, true, false},
		"x   x   x": {false, false, true}, "  x x x  ": {false, false, true},
		" xxx     ": {}, "  xxx    ": {}, "x x x    ": {}, "         ": {},
	} {
		g := grid(t, board)
		got := [3]bool{g.IsHorizontalWinner(engine.X), g.IsVerticalWinner(engine.X), g.IsDiagWinner(engine.X)}
		if got != want || g.IsWin(engine.X) != (want != [3]bool{}) || g.IsWin(engine.O) || g.IsWin(engine.Nobody) {
			t.Errorf("%q: across, down, slanting = %v, want %v, and for X alone", board, got, want)
		}
	}
}

func TestIsTieMeansFull(t *testing.T) {
	for board, want := range map[string]bool{"xoxxoooxx": true, "xxxooxoxo": true, "xoxxooox ": false} {
		if got := grid(t, board).IsTie(); got != want {
			t.Errorf("%q: IsTie = %v, want %v", board, got, want)
		}
	}
}

func TestIsWinnerOnEveryGrid(t *testing.T) {
	hasLine := func(b []byte, mark byte) bool {
		for _, l := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
			if b[l[0]] == mark && b[l[1]] == mark && b[l[2]] == mark {
				return true
			}
		}
		return false
	}
	for n := range 19_683 {
		board := make([]byte, 9)
		for i := range board {
			board[i], n = " xo"[n%3], n/3
		}
		want, wantErr := ' ', error(nil)
		switch x, o := hasLine(board, 'x'), hasLine(board, 'o'); {
		case x && o:
			wantErr = engine.ErrBothWin
		case x:
			want = 'x'
		case o:
			want = 'o'
		}
		if got, err := engine.IsWinner(string(board)); got != want || !errors.Is(err, wantErr) {
			t.Fatalf("IsWinner(%q) = %q, %v; want %q, %v", board, got, err, want, wantErr)
		}
	}
}

func TestIsWinnerNamesWhatIsMalformed(t *testing.T) {
	for board, want := range map[string]string{
		"": "not 0", " xo ox o": "not 8", "xxxooo    ": "not 10", "xxx.oo   ": "cell 3 holds '.'", "xx×      ": "cell 2 holds '×'",
	} {
		if _, err := engine.IsWinner(board); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("IsWinner(%q) fails with %v, want %q", board, err, want)
		}
	}
}
