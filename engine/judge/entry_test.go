package judge

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe/engine"
)

func boardOf(position engine.Position) string {
	board := []byte("         ")
	for cell := range board {
		copy(board[cell:], position.At(cell).String())
	}
	return string(board)
}

// reachable plays every game from each starter, and returns how each board stands.
func reachable(starters ...engine.Player) map[string]engine.Result {
	results := map[string]engine.Result{}
	for _, first := range starters {
		seen := map[string]bool{}
		var walk func(engine.Position)
		walk = func(position engine.Position) {
			board := boardOf(position)
			if seen[board] {
				return
			}
			seen[board], results[board] = true, position.Result()
			for _, cell := range position.Legal() {
				next, _ := position.Play(cell)
				walk(next)
			}
		}
		walk(engine.NewGame(engine.Classic, first).Position())
	}
	return results
}

func TestEveryBoardAgainstEveryGame(t *testing.T) {
	results := reachable(engine.X, engine.O)
	verdicts := map[engine.Result]Verdict{engine.XWins: XWins, engine.OWins: OWins, engine.Tie: Tie, engine.Playing: Unfinished}
	for _, board := range allBoards() {
		entry := Entry{Board: board}
		result, reached := results[board]
		if reason := entry.Obstacle(); reached != (reason.Kind == 0) {
			t.Fatalf("%q: reached is %v, but the reason is %v", board, reached, reason)
		}
		if reached && entry.Verdict() != verdicts[result] {
			t.Fatalf("%q: got verdict %d for result %v", board, entry.Verdict(), result)
		}
		game, ok := entry.Game()
		if ok != (reached && result == engine.Playing) || ok && boardOf(game.Position()) != board {
			t.Fatalf("%q: got game %v, %v", board, game, ok)
		}
	}
}

func TestWhatIsSaidOfABoard(t *testing.T) {
	for _, c := range []struct {
		board, verdict string
		reason         ObstacleKind
		lines          [][]int
	}{
		{"xxoooxxox", "No winner", 0, nil},
		{"xoxoxoxox", "X wins!", 0, [][]int{{0, 4, 8}, {2, 4, 6}}},
		{"ooo   xxx", "Impossible: both players have a line", TwoWinners, [][]int{{6, 7, 8}, {0, 1, 2}}},
		{"xxxo     ", "X wins!", UnevenMarks, [][]int{{0, 1, 2}}},
		{"xxxoo oo ", "X wins!", OMovedLate, [][]int{{0, 1, 2}}},
		{"oxxoxxo  ", "O wins!", XMovedLate, [][]int{{0, 3, 6}}},
		{"", "No winner", 0, nil},
	} {
		e := Entry{Board: c.board}
		if e.Verdict().String() != c.verdict || e.Obstacle().Kind != c.reason || !reflect.DeepEqual(e.Lines(), c.lines) {
			t.Errorf("%q: got %q, %v, %v", c.board, e.Verdict(), e.Obstacle().Kind, e.Lines())
		}
	}
	if game, ok := (Entry{Fault: Fault{Kind: NoBoard}}).Game(); ok {
		t.Errorf("an unreadable entry gave the game %v", game)
	}
}

// checkEndgames wants the 958 boards on which a game that X starts can end,
// with the label xWon on the 626 that X wins.
func checkEndgames(t *testing.T, input, xWon string) {
	t.Helper()
	entries, wins := readAll(t, input), 0
	for _, entry := range entries {
		if entry.Fault.Kind != 0 || entry.Obstacle().Kind != 0 || (entry.Verdict() == XWins) != (entry.Label == xWon) {
			t.Fatalf("got %+v, judged %q", entry, entry.Verdict())
		}
		if entry.Verdict() == XWins {
			wins++
		}
	}
	if len(entries) != 958 || wins != 626 {
		t.Errorf("got %d boards with %d wins for X, want 958 with 626", len(entries), wins)
	}
}

// The engine's endgames are the UCI Tic-Tac-Toe Endgame data set (David Aha, 1991),
// in both forms that it is passed round in. Each sum is of a file's sorted rows.
func TestEndgamesFromUCI(t *testing.T) {
	for _, file := range []struct{ header, xWon, other, sum string }{
		{"", "positive", "negative", "aa863cc3e0b502960e3b4d06ccf053cf49671ef648b9f12005a9adcb27be1025"},
		{"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n", "true", "false", "169b94f6a3431629cbbbf013e2ca8fcc805d829ccce224acf70dcbe4a835dd8e"},
	} {
		var rows []string
		for board, result := range reachable(engine.X) {
			if result == engine.Playing {
				continue
			}
			class := file.other
			if result == engine.XWins {
				class = file.xWon
			}
			rows = append(rows, pattern("?,?,?,?,?,?,?,?,?,", "b")([]string{board})+class+"\n")
		}
		slices.Sort(rows)
		table := strings.Join(rows, "")
		if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(table))); sum != file.sum {
			t.Errorf("the rows classed %s and %s are not the data set's: their sum is %s", file.xWon, file.other, sum)
		}
		checkEndgames(t, table, file.xWon)
		slices.Reverse(rows) // the files start with X's marks, not with blanks
		checkEndgames(t, file.header+strings.Join(rows, ""), file.xWon)
	}
}
