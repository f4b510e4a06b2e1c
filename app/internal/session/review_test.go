package session

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

const forked = "classic:0.4.8.2.6.3.7" // O's second move allows a fork

// at fails unless the board shows that game, with a status that starts so.
func (b *tab) at(game, status string) *tab {
	b.t.Helper()
	if b.shown().String() != game || !strings.HasPrefix(b.status(), status) {
		b.t.Fatalf("shows %v, %q; want %s, %q", b.shown(), b.status(), game, status)
	}
	return b
}

// listed writes the list of moves as their numbers, with a ">" for each level
// of a variation and a "?" for each mistake.
func (b *tab) listed() string {
	var runs []string
	for _, v := range b.Screen().Panel.Moves {
		run := strings.Repeat(">", v.Depth)
		for _, move := range v.Moves {
			if run += string(rune('0' + move.Number)); !move.Detail.IsZero() {
				run += "?"
			}
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, " ")
}

func (b *tab) summary() string { return b.Screen().Strip.(scene.Banner).Text.String() }

func TestAnalysisOpensAtTheLastMoveAndShowsResultsAsTheyCome(t *testing.T) {
	b := open(t, "#/analysis/"+forked).at(forked, "X played")
	for range 4 {
		b.answer()
	}
	if g := b.Screen().Panel.Graph; !slices.Equal(g.Chances, []int{50, 50, 50, 50, 100}) || !slices.Equal(g.Mistakes, []int{4}) || b.listed() != "1234?567" {
		t.Errorf("after four verdicts: %+v, %s", g, b.listed())
	}
	if b.settle().at(forked, "X played"); b.summary() != "Good moves: X 4 of 4, O 2 of 3" || b.speech.Text.String() != b.summary() {
		t.Errorf("it says %q", b.summary())
	}
	b.do(b.Screen().Panel.Graph.Seek(2)).at("classic:0.4", "O played").says("Good move")
	b.do(b.Screen().Panel.Moves[0].Moves[4].Action).at("classic:0.4.8.2.6", "X played").says("makes a fork")
	b.do(review.NextMistake{}).at("classic:0.4.8.2", "O played").says("X can make a fork")
}

func TestAGameWithoutMistakesIsCalledSoOnlyIfItHasNone(t *testing.T) {
	for game, want := range map[string]string{"classic:4.0.8.2.1.7.3.5.6": "No mistakes!", "vanishing:1.6.4.0.7": "Good moves: X 3 of 3, O 1 of 2"} {
		if got := open(t, "#/analysis/"+game).settle().summary(); got != want {
			t.Errorf("%s: %q", game, got)
		}
	}
}

func TestReviewOpensOnThePersonsOwnDecisiveMistake(t *testing.T) {
	// O errs, X lets the win go, and O errs for good.
	b := open(t, "#/play/classic:0.1.2.3.4.6.8?computer=x").review().settle()
	if b.at("classic:0.1.2.3", "The turning point"); !strings.HasPrefix(b.listed(), "12?3?4?") {
		t.Errorf("the moves are %s", b.listed())
	}
	b.do(review.Step{Moves: -1}).at("classic:0.1.2", "The computer played")
	open(t, "#/play/"+forked).review().settle().at("classic:0.4.8.2", "The turning point")
}

func TestAfterAWrongTryTheNextTapCountsAndHintWorks(t *testing.T) {
	b := open(t, "#/play/"+forked).review().settle().do(review.TryAgain{}).settle()
	if b.at("classic:0.4.8", "Find a better move for O"); b.Screen().Panel.Best != nil || b.looking("suggested") != nil {
		t.Error("the answer is showing")
	}
	b.play(6).settle().at("classic:0.4.8.6", "Not quite")
	b.play(2).settle().at("classic:0.4.8.2", "Not quite")
	b.do(review.Hint{}).at("classic:0.4.8", "Find a better move").says("X is about to make a fork")
	b.play(6).settle().play(1).settle().at("classic:0.4.8.1", "Well done!").says("It makes X block")
	b.do(review.PlayOn{}).shows("classic:0.4.8.1", "Enter cell for Player 1").keeps("classic:0.4.8.1", forked)
}

func TestTheAnswerCanBePlayed(t *testing.T) {
	b := open(t, "#/analysis/"+forked).settle().do(review.NextMistake{}, review.TryAgain{}).play(6).settle().do(review.ShowAnswer{})
	b.play(b.looking("suggested")[0]).settle()
	if b.status() != "Well done!" {
		t.Errorf("%v: %q", b.shown(), b.status())
	}
}

func TestWhatAMistakeAllowsCanBePlayedThrough(t *testing.T) {
	b := open(t, "#/analysis/classic:0.8").settle()
	b.do(b.Screen().Controls[3].Action)
	for b.can("y") {
		b.do(review.Step{Moves: 1})
	}
	if b.shown().Position().Result() != engine.XWins {
		t.Errorf("it ends at %v", b.shown())
	}
}

func TestVariationsAreKeptAndTouchNothingElse(t *testing.T) {
	b := open(t, "").play(0, 4, 8, 2, 6, 3, 7)
	b.review().do(review.Step{Moves: -5}).play(1, 2, 3).do(review.Step{Moves: -2}).play(5).do(review.Visit{Node: 4}).play(1, 6)
	const want = "123 >34 >>4 >5 45 >56 67"
	if got := strings.ReplaceAll(b.listed(), "?", ""); got != want || !slices.Equal(b.settle().history(), []string{forked}) {
		t.Errorf("the moves are %s", got)
	}
	b.do(review.Step{Moves: -2}, review.Step{Moves: 1}).at("classic:0.4.8.2.6", "X played")
	reloaded := b.reload()
	b.do(activity.Go{}).shows(forked, "Player 1 wins!").scores(1, 0, 0).review()
	for _, b := range []*tab{b, reloaded} {
		if got := strings.ReplaceAll(b.listed(), "?", ""); got != want {
			t.Errorf("later the moves are %s", got)
		}
	}
}

func TestMoveNumbersAreThoseOfTheMarksOnTheBoard(t *testing.T) {
	labels := open(t, "#/analysis/vanishing:0.1.2.4.3.5.7.6.0").do(review.ToggleNumbers{}).Screen().Board.Shapes.Labels
	if len(labels) != 6 || labels[0] != scene.Numbered(0, 9) {
		t.Errorf("the labels are %v", labels)
	}
}

func TestTheGameTreeOpensBranchByBranch(t *testing.T) {
	b := open(t, "#/analysis/classic").do(review.ShowTree{On: true}).settle()
	if note := b.Screen().Panel.Note.String(); strings.ReplaceAll(note, ",", "") != "255168 games: X wins 131184 ties 46080 O wins 77904" {
		t.Errorf("it says %q", note)
	}
	centre := b.do(b.Screen().Panel.Tree[4].Action).settle().at("classic:4", "X played").Screen().Panel.Tree[4]
	if len(centre.Branches) != 8 || centre.Games != [3]int{15648, 4608, 5616} || centre.Branches[1].Value.String() != "Lose in 3" {
		t.Errorf("the centre is %+v", centre)
	}
	if b.do(centre.Action).Screen().Panel.Tree[4].Branches != nil {
		t.Error("the branch does not close")
	}
}

func TestLookingDeeperJudgesEveryMoveAgain(t *testing.T) {
	b := open(t, "#/analysis/15x15k5:112").settle()
	if best := b.Screen().Panel.Best; len(best) != 3 || best[0].Detail.IsZero() {
		t.Fatalf("the best moves are %+v", best)
	}
	if b.do(review.LookDeeper{}); b.asked.Task != worker.Assess || b.asked.Effort != coach.Deep || len(b.Screen().Panel.Graph.Chances) != 2 {
		t.Errorf("it asks %+v", b.asked)
	}
}

func TestOnlyAPositionWithAProvenAnswerIsSharedAsAPuzzle(t *testing.T) {
	b := open(t, "#/analysis/classic:0.4.8").settle().do(review.SharePuzzle{}).answer()
	if shared := effectsOf[activity.ShareLink](b); len(shared) != 1 || shared[0].Fragment != "#/puzzles/classic:0.4.8" {
		t.Errorf("the effects are %+v", b.effects)
	}
	b.do(review.Visit{}).settle().do(review.SharePuzzle{}).settle().says("would not make a puzzle")
}

func TestOnlyThePersonsOwnMistakesAreKeptForPuzzles(t *testing.T) {
	const game = "classic:0.1.2.3.4.6.8?computer=x"
	if kept := open(t, "#/analysis/"+game).settle().Save.Notes("mistake"); len(kept) > 0 {
		t.Errorf("of a game that was not played here, it keeps %v", kept)
	}
	b := open(t, "#/play/"+game).review().settle()
	for before, want := range map[string]bool{"classic:0": true, "classic:0.1": false, "classic:0.1.2": true} {
		if _, kept := b.Save.Note("mistake", before); kept != want {
			t.Errorf("%s: kept is %v", before, kept)
		}
	}
}

func TestAVerdictLeadsToTheLessonOnItsTerm(t *testing.T) {
	if learn := open(t, "#/analysis/classic:0.4.8.2").settle().Screen().Learn; learn.Link != "#/learn/fork" {
		t.Errorf("it leads to %q", learn.Link)
	}
}

func TestVariationsOutlastALookAtAnotherGame(t *testing.T) {
	b := open(t, "#/analysis/classic:0.4").play(1).paste("B2").play(0, 8)
	for _, b := range []*tab{b.reload(), b} {
		for moves, want := range map[string]string{"A1 B2": "12 >3", "B2": "1 >23", "A1": "1"} {
			if got := strings.ReplaceAll(b.paste(moves).listed(), "?", ""); got != want {
				t.Errorf("%s: the moves are %s", moves, got)
			}
		}
	}
}

func TestHelpOnTheAnalysisBoardReplacesARefusal(t *testing.T) {
	open(t, "#/analysis/classic:0.4.8").settle().play(4).says("is taken").do(review.Hint{}).settle().says("about to make a fork")
	open(t, "#/analysis/classic:0.4.8.2").settle().do(review.TryAgain{}).play(4).says("is taken").do(review.ShowAnswer{}).says("Play ")
}

func TestNoMistakeIsListedAmongTheBestMoves(t *testing.T) {
	for _, game := range []string{"classic:4.1.0", "classic:0.1.6.2", "misere:0.1.3.2", "classic:0.4.8"} {
		for _, best := range open(t, "#/analysis/"+game).settle().Screen().Panel.Best {
			if b := open(t, "#/analysis/"+game).settle().do(best.Action).settle(); b.looking("mistake") != nil {
				t.Errorf("%s: %v is listed, but: %s", game, best.Label, b.detail())
			}
		}
	}
}

func TestNumbersOnTheAnalysisBoardDoNotClash(t *testing.T) {
	const game = "ultimate:74.61.12.36.37.49.68.34.21.65.53.70.39.38.33.2.7.22.75.55.3.10"
	b := open(t, "#/analysis/"+game).do(review.Visit{Node: 22}, review.ToggleNumbers{}, review.ToggleValues{}).answer().answer().answer()
	board, seen := b.Screen().Board, map[string]bool{}
	for _, label := range board.Shapes.Labels {
		if seen[label.Text] || !board.Cells[label.Cell].Note.IsZero() {
			t.Errorf("%+v clashes", label)
		}
		seen[label.Text] = true
	}
	if !seen["24"] || b.looking("valued") == nil {
		t.Errorf("no expected move or no value is drawn: %v", board.Shapes.Labels)
	}
}

func TestALongGameListsTheMovesNearTheBoard(t *testing.T) {
	game, random := engine.NewGame(engine.Vanishing, engine.X), rand.New(rand.NewPCG(1, 1))
	for game.Len() < 401 {
		legal := game.Position().Legal()
		if next, _ := game.Play(legal[random.IntN(len(legal))]); next.Position().Result() == engine.Playing {
			game = next
		}
	}
	b := open(t, "#/analysis/"+game.String())
	for _, at := range []int{1, 200, 401} {
		moves := b.do(review.Visit{Node: at}).Screen().Panel.Moves[0].Moves
		if i := at - moves[0].Number; len(moves) > 120 || len(moves) < 40 || !moves[i].Chosen {
			t.Errorf("at move %d it lists %d from %d", at, len(moves), moves[0].Number)
		}
	}
}

func TestAnOldGamesReviewOpensOnItsMistakeToo(t *testing.T) {
	b := open(t, "").play(0, 1, 4, 2, 8)
	id := b.Save.History()[0]
	b.do(play.NewGame{}, Navigate{Fragment: "#/history/" + id})
	if got := b.do(b.Screen().Controls[2].Action).settle().shown().String(); got != "classic:0.1" {
		t.Errorf("it opens on %s", got)
	}
}
