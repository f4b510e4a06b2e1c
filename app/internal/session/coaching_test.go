package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func TestHintNudgesFirst(t *testing.T) {
	b := open(t, "#/play/classic:0.4.8.1").do(play.Hint{}).settle().says("O is about to make a line")
	if b.looking("ghost") != nil {
		t.Error("the nudge draws the answer")
	}
	if cells := b.do(play.Hint{}).says("the bottom middle").looking("suggested"); !slices.Equal(cells, []int{7}) {
		t.Errorf("the hint draws %v", cells)
	}
	if b.play(7).looking("ghost") != nil {
		t.Error("the hint outlasts its position")
	}
}

func TestValuesAreOffUntilSwitchedOnAndFollowTheGame(t *testing.T) {
	b := open(t, "")
	if b.asked != nil || len(b.do(switching{"Values", true}).settle().looking("valued")) != 9 || b.play(4).looking("valued") != nil || len(b.settle().looking("valued")) != 8 {
		t.Errorf("values: %+v", b.looking("valued"))
	}
}

func TestValuesOnALargeBoardAreTheBestFewWithTheirLines(t *testing.T) {
	b := open(t, "#/play/15x15k5:112.113").do(switching{"Values", true}).settle()
	if cells := b.looking("valued"); len(cells) != 3 || strings.Count(b.detail(), "%), then") != 3 {
		t.Errorf("%v: %q", cells, b.detail())
	}
}

func TestAPuzzleDrawsOnlyWhatItsVerdictMentions(t *testing.T) {
	b := open(t, "#/puzzles/misere:7.0.4.1").play(6).settle().says("Now O has a sure way to win")
	if board := b.Screen().Board; board.Cells[b.looking("ghost")[0]].Ghost != scene.O || len(board.Shapes.Dangers)+len(board.Shapes.Traps) > 0 {
		t.Errorf("it draws %+v", board.Shapes)
	}
	if b.do(puzzle.Restart{}); b.speech.Text.String() != "" {
		t.Errorf("it still says %q", b.speech.Text.String())
	}
}

func TestPuzzlesOpenByTheirLinksAndYieldToTheirHints(t *testing.T) {
	for _, v := range variant.Named {
		var puzzles []coach.Puzzle
		for i, p := range coach.Puzzles(v.Rules) {
			if i%16 == 0 || coach.IsExact(v.Rules) { // the engine's tests prove the rest
				puzzles = append(puzzles, p)
			}
		}
		b := open(t, "").play(4)
		for _, p := range puzzles {
			b.do(Navigate{Fragment: link.ToPuzzle(p)})
			for range max(p.WinIn, 1) {
				if b.Screen().Board.Live {
					b.play(b.do(puzzle.Hint{}, puzzle.Hint{}).settle().looking("suggested")[0]).settle()
				}
			}
			if b.status() != "Solved!" {
				t.Errorf("%s: %q at %v", p.Game, b.status(), b.shown())
			}
		}
		if solved := b.another().shows("classic:4", player2).Save.Notes(store.Solved); len(solved) != len(puzzles) {
			t.Errorf("%v: %d of %d are saved as solved", v.Rules, len(solved), len(puzzles))
		}
	}
}

func TestAWrongPuzzleMoveGetsAReasonAndAnotherGo(t *testing.T) {
	p := coach.Puzzles(engine.Classic)[0]
	b := open(t, link.ToPuzzle(p))
	goal, start := b.status(), b.shown()
	wrong := slices.IndexFunc(start.Position().Legal(), func(cell int) bool {
		attempt, _ := computer.Try(p, start, cell)
		return !attempt.Correct
	})
	b.play(start.Position().Legal()[wrong]).settle()
	if b.status() != "Not quite" || b.detail() == "" || len(b.Save.Notes(store.Solved)) > 0 {
		t.Errorf("%q, %q", b.status(), b.detail())
	}
	b.do(puzzle.Restart{}).shows(p.Game, goal)
	if b.do(Navigate{Fragment: "#/puzzles/classic"}).settle(); b.page != link.Puzzles || !b.notice.Warning {
		t.Error("a link to no puzzle is not refused")
	}
}
