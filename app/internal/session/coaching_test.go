package session

import (
	"errors"
	"slices"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
	"tictactoe/engine/judge"
)

func TestHintNudgesFirst(t *testing.T) {
	b := open(t, "#/play/classic:0.4.8.1").do(Hint{}).settle().says("O is about to make a line")
	if b.Scene().Reason != nil {
		t.Error("the nudge draws the answer")
	}
	if scene := b.do(Hint{}).says("cell 7").Scene(); !scene.Suggest || scene.Reason.Cell != 7 {
		t.Errorf("the hint draws %+v", scene.Reason)
	}
	if b.play(7).Scene().Reason != nil {
		t.Error("the hint outlasts its position")
	}
}

func TestValuesAreOffUntilSwitchedOnAndFollowTheGame(t *testing.T) {
	b := open(t, "")
	if b.asked != nil || len(b.do(SetValues{true}).settle().Scene().Values) != 9 || b.play(4).Scene().Values != nil || len(b.settle().Scene().Values) != 8 {
		t.Errorf("values: %+v", b.Scene().Values)
	}
}

func TestReviewOffersASecondTryBeforeTheAnswer(t *testing.T) {
	b := open(t, "").play(0, 4, 8, 2, 6, 3, 7).do(OpenReview{}).settle()
	b.shows("classic:0.4.8.2", "Move 4 of 7").says("O's draw became a loss.")
	if len(b.Review.Mistakes) != 1 || b.Scene().Suggest {
		t.Fatalf("mistakes: %+v", b.Review.Mistakes)
	}
	b.do(TryAgain{}).shows("classic:0.4.8", "Find a better move for O")
	b.play(6).settle().shows("classic:0.4.8.6", words.NotQuite)
	b.play(1).settle().shows("classic:0.4.8.1", words.WellDone).says("O keeps the draw. X has to block it")
	if scene := b.do(ShowAnswer{}).shows("classic:0.4.8", words.TheAnswer).Scene(); scene.Reason.Cell%2 != 1 {
		t.Errorf("the answer is %d, not an edge", scene.Reason.Cell)
	}
	b.do(PlayOn{}).shows("classic:0.4.8", player2).keeps("classic:0.4.8", "classic:0.4.8.2.6.3.7")
}

func TestReviewSaysWhatSoundMovesDoAndWhoMadeThem(t *testing.T) {
	b := open(t, "#/play/classic:0.4.8.2.6.3.7?computer=o").do(OpenReview{}).settle().shows("classic:0.4.8.2", "Move 4 of 7: Computer")
	b.do(StepReview{1}).shows("classic:0.4.8.2.6", "Move 5 of 7: You").says("makes a fork")
}

func TestAPuzzleDrawsOnlyWhatItsVerdictMentions(t *testing.T) {
	b := open(t, "#/puzzles/misere:7.0.4.1").play(6).settle().says("lets O force a win")
	if reason := b.Scene().Reason; reason.Player != engine.O || len(reason.Lines)+len(reason.Cells) > 0 {
		t.Errorf("it draws %+v", reason)
	}
	if b.do(RestartPuzzle{}); b.Speech.Text != "" {
		t.Errorf("it still says %q", b.Speech.Text)
	}
}

func TestReviewSaysWhenBothPlayedPerfectly(t *testing.T) {
	b := open(t, "").play(4, 0, 8, 2, 1, 7, 3, 5, 6).do(OpenReview{}).settle()
	if b.Speech.Text != "Both played perfectly!" {
		t.Errorf("it says %q", b.Speech.Text)
	}
	b.do(StepReview{-1}, CloseReview{}).shows("classic:4.0.8.2.1.7.3.5.6", words.Tie)
}

func TestEveryPuzzleOpensByItsLinkAndYieldsToItsHints(t *testing.T) {
	for _, variant := range words.Variants() {
		puzzles := coach.Puzzles(variant.Rules)
		if len(puzzles) == 0 {
			t.Errorf("%v has no puzzles", variant.Rules)
		}
		b := open(t, "").play(4)
		for _, puzzle := range puzzles {
			b.do(Navigate{link.ToPuzzle(puzzle)})
			for range max(puzzle.WinIn, 1) {
				if b.Puzzles.Phase == PuzzleOpen {
					b.play(b.do(Hint{}, Hint{}).settle().Scene().Reason.Cell).settle()
				}
			}
			if b.Scene().Status != words.Solved {
				t.Errorf("%s: %q at %v", puzzle.Game, b.Scene().Status, b.Scene().Game)
			}
		}
		if solved := b.reload().shows("classic:4", player2).Save.Solved; len(solved) != len(puzzles) {
			t.Errorf("%v: %d of %d are saved as solved", variant.Rules, len(solved), len(puzzles))
		}
	}
}

func TestAWrongPuzzleMoveGetsAReasonAndAnotherGo(t *testing.T) {
	puzzle := coach.Puzzles(engine.Classic)[0]
	b := open(t, link.ToPuzzle(puzzle))
	goal, start := b.Scene().Status, b.Scene().Game
	wrong := slices.IndexFunc(start.Position().Legal(), func(cell int) bool {
		attempt, _ := computer.Try(puzzle, start, cell)
		return !attempt.Correct
	})
	scene := b.play(start.Position().Legal()[wrong]).settle().Scene()
	if scene.Status != words.NotQuite || scene.Detail.Text == "" || len(b.Save.Solved) > 0 {
		t.Errorf("%q, %q", scene.Status, scene.Detail.Text)
	}
	b.do(RestartPuzzle{}).shows(puzzle.Game, goal)
	if b.do(Navigate{"#/puzzles/classic"}); b.Page != link.Puzzles || !b.Notice.Warning {
		t.Error("a link to no puzzle is not refused")
	}
}

func TestJudgeKeepsAFilesResultsAndFindsUnreachableBoards(t *testing.T) {
	b := open(t, "#/judge")
	job := b.do(OpenBoards{Name: "class.txt"}).effects[0].(ReadBoards)
	b.do(BoardsRead{Number: job.Number, Rows: []Row{NewRow(judge.Entry{Board: "xxxoo    "})}, Progress: 1})
	b.do(TapSketch{0}, TapSketch{1}, AddSketch{}, FilterBoards{Unreachable})
	if j := b.Judge; j.Tally != [kinds]int{All: 2, XWins: 1, Unfinished: 1, Unreachable: 1} || !slices.Equal(j.Shown(), []int{1}) || j.Text != judge.Examples {
		t.Errorf("tally %v, showing %v, with the text %q", j.Tally, j.Shown(), j.Text)
	}
}

func TestJudgeTalliesPagesAndDropsStaleResults(t *testing.T) {
	b := open(t, "#/judge")
	stale := b.effects[0].(ReadBoards)
	job := b.do(TapSketch{0}, TapSketch{4}, TapSketch{4}, AddSketch{}).effects[0].(ReadBoards)
	if want := judge.Examples + "x...o....\n"; string(job.Data) != want {
		t.Fatalf("reads %q, want %q", job.Data, want)
	}
	rows := slices.Repeat([]Row{NewRow(judge.Entry{Board: "xxxoo    "}), NewRow(judge.Entry{Err: errors.New("eight cells")})}, 30)
	b.do(BoardsRead{Number: job.Number, Rows: rows[:7], Progress: 0.1}, BoardsRead{Number: stale.Number, Progress: 1})
	if b.Judge.CanExport() {
		t.Error("half the results can be saved")
	}
	b.do(BoardsRead{Number: job.Number, Rows: rows, Progress: 1}, FilterBoards{Unread}, TurnPage{9}, OpenBoards{Name: "big", Err: judge.ErrTooLarge})
	if j := b.Judge; j.Tally != [kinds]int{All: 60, XWins: 30, Unread: 30} || !slices.Equal(j.Shown(), []int{49, 51, 53, 55, 57, 59}) || !j.CanExport() {
		t.Errorf("tally %v, showing %v", j.Tally, j.Shown())
	}
}
