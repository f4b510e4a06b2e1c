package session

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var reviews = flag.Int("reviews", 2, "how many seeded games of each large board to review")

// checkAgreement visits every move of a reviewed game.
func checkAgreement(b *tab, game engine.Game) {
	b.t.Helper()
	if winner := game.Position().Result().Winner(); winner != engine.Nobody {
		if position := b.shown().Position(); !strings.HasPrefix(b.status(), "The turning point") || position.Turn() != winner {
			b.t.Errorf("%v opens on move %d, %q", game, position.Plies(), b.status())
		}
	}
	for ply, cell := range game.Moves() {
		before := b.do(review.Visit{Node: ply}).settle().Screen().Panel
		screen := b.do(review.Visit{Node: ply + 1}).settle().Screen()
		chances := screen.Panel.Graph.Chances
		was, now := chances[ply], chances[ply+1]
		if game.Seek(ply).Position().Turn() == engine.O {
			was, now = 100-was, 100-now
		}
		words, isMistake := b.detail(), slices.Contains(screen.Panel.Graph.Mistakes, ply+1)
		isPraised := strings.Contains(words, "looks fine") || strings.Contains(words, "Good move")
		isBest := slices.ContainsFunc(before.Best, func(move scene.Branch) bool { return move.Action.(review.Explore).Cells[0] == cell })
		figures := regexp.MustCompile(`about (\d+)% to (\d+)%`).FindStringSubmatch(words)
		for fault, holds := range map[string]bool{
			"a move raises its own player's chances": now > was,
			"a large fall is no mistake":             was-now > 20 && !isMistake,
			"a fall is praised":                      isPraised && (was-now >= 8 || now < 15),
			"a mistake is among the best moves":      isMistake && isBest,
			"a lost position is not called lost":     now == 0 && !regexp.MustCompile(`win|los|won|fork|block`).MatchString(words),
			"the words have other numbers":           figures != nil && figures[1]+" "+figures[2] != fmt.Sprint(was, now),
			"the best move has another number":       len(before.Best) == 0 || strings.HasPrefix(before.Best[0].Value.String(), "about") && before.Best[0].Value.Arg("percent") != was,
		} {
			if holds {
				b.t.Errorf("%v, move %d, from %d%% to %d%%: %s: %q", game, ply+1, was, now, fault, words)
			}
		}
	}
}

func reviewOf(t *testing.T, notation string) (*tab, engine.Game) {
	game, _ := engine.ParseGame(notation)
	return open(t, "").do(activity.Go{Link: link.Link{Page: link.Analysis, HasGame: true, Game: game, Review: true}}).settle(), game
}

func TestWordsGraphAndListsAgreeOnEveryMove(t *testing.T) {
	for seed := range *reviews {
		for _, rules := range []engine.Rules{engine.Ultimate, engine.FiveInARow} {
			game := engine.NewGame(rules, engine.X)
			for !game.Position().IsOver() && game.Len() < 60 {
				cell, _ := coach.New().Move(game, coach.Level(5+(seed+game.Len())%2*3), coach.Budget{Seed: uint64(seed), Nodes: 2000})
				game, _ = game.Play(cell)
			}
			checkAgreement(reviewOf(t, game.String()))
		}
	}
}

func TestGivingUpAShortWinIsAMistake(t *testing.T) {
	b, _ := reviewOf(t, "15x15k5:H8.H9.I8.I9.J8.K10.F10")
	b.do(review.Visit{Node: 7}).says("could have made an open four").do(review.TryAgain{}).play(140).settle().at("15x15k5:112.127.113.128.114.145.140", "Not quite")
	b.play(98).settle().at("15x15k5:112.127.113.128.114.145.98", "Not quite") // which wins far later
}

func TestTroubleShowsWhereTheGraphFalls(t *testing.T) {
	b, game := reviewOf(t, "ultimate:74.79.75.64.31.5.16.41.44.33.1.22.59.6.2.24.63.36.38.51.73.66.27.0.18.55.13.39.28.23.80.62.15.47.69.37.32.7.21.65.52.76.77.61")
	if words := b.do(review.Visit{Node: game.Len()}).detail(); strings.Contains(words, "fine") {
		t.Error(words)
	}
}

func TestAReviewOpensOnTheTurningPointWithTheBetterMove(t *testing.T) {
	b, _ := reviewOf(t, forked)
	if b.at("classic:0.4.8.2", "The turning point: move 4").says("Better was"); len(b.looking("suggested")) != 1 || b.looking("suggested")[0]%2 != 1 {
		t.Errorf("it suggests %v", b.looking("suggested"))
	}
	b.play(b.looking("suggested")...).settle().at(b.shown().String(), "Well done!")

	// O is lost from the start here, so has made no mistake.
	b, _ = reviewOf(t, "4x3k3:5.6.9.1.4.0.3.2")
	b.at(b.shown().String(), "The turning point")
}

func TestAVariationIsKeptDeletedOrMadeTheMainLine(t *testing.T) {
	b := open(t, "#/analysis/classic:4.0.8").do(review.Visit{Node: 1}).play(2, 6).do(review.Step{Moves: -1}).play(0).reload().settle().at("classic:4.2.0", "X played")
	if b.do(review.Prune{}).at("classic:4.2", "O played"); b.listed() != "12 >23 3" {
		t.Errorf("after Delete the moves are %s", b.listed())
	}
	if b = b.do(review.Promote{}).reload().settle().at("classic:4.2", "O played"); b.address() != "#/analysis/classic:4.2.6" || b.listed() != "12 >23 3" {
		t.Errorf("%s has the moves %s", b.address(), b.listed())
	}
}

func TestTryAgainHidesAnAnswerThatWasExplored(t *testing.T) {
	b := open(t, "#/analysis/"+forked).settle().do(review.Visit{Node: 3}).play(1).settle().do(review.Visit{Node: 4}, review.TryAgain{})
	if strings.Contains(b.listed(), ">") {
		t.Errorf("the moves are %s", b.listed())
	}
	b.do(review.Step{Moves: 1}).at("classic:0.4.8.2", "O played")
}

func TestAFirstHintDrawsTheForkThatItNames(t *testing.T) {
	if board := open(t, "#/play/classic-o:0.4.8").do(play.Hint{}).settle().says("fork").Screen().Board; len(board.Shapes.Dangers) != 2 {
		t.Errorf("it draws %+v", board.Shapes)
	}
}

func TestProgressShowsAFirstTieAndFitsThePlayer(t *testing.T) {
	b := open(t, "#/play/classic?computer=o&level=best").script(0, 1, 2, 4, 3, 5, 7, 6, 8).do(Navigate{Fragment: "#/progress"})
	body := b.Screen().Page.(scene.Document).Body
	next, chart := body[1].(scene.Paths)[0].Label.String(), body[2].(scene.Chart)
	if next != "Play Nova (level 10)" || chart.Levels != nil || chart.Summary.String() != "Wins and ties against Nova (level 10): 1. You need 2 more to make that your level." {
		t.Errorf("next is %q, and the chart %v says %q", next, chart.Levels, chart.Summary)
	}
}

func TestTheDaysPuzzleIsOfItsPagesVariantAndTurnsOver(t *testing.T) {
	for _, v := range variant.Named {
		if len(coach.Puzzles(v.Rules)) == 0 {
			continue
		}
		b := open(t, "#/learn?variant="+v.Rules.String())
		b = b.do(Navigate{Fragment: b.Screen().Page.(scene.Document).Body[3].(scene.Paths)[0].Link}).reload()
		today := b.shown()
		if b.skew = 24 * 60 * 60 * 1000; today.Rules() != v.Rules || b.do().shown().String() == today.String() || b.rules() != v.Rules {
			t.Errorf("%v has %v today, and %v tomorrow", v.Rules, today, b.shown())
		}
	}
}
