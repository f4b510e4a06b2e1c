package session

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/lesson"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/session/replay"
	"tictactoe/app/internal/session/review"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var walks = flag.Int("walks", 50, "how many random walks of 1,000 actions to take")

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

var (
	movesDialog  = activity.Dialog{Owner: link.Analysis.Receiver(), Name: "moves"}
	customDialog = activity.Dialog{Owner: link.Play.Receiver(), Name: "custom"}
	dialogs      = []activity.Dialog{
		activity.MenuDialog, activity.HelpDialog, shareDialog, backupDialog, activity.PasteDialog, movesDialog, customDialog,
		activity.VariantDialog, activity.PlayersDialog, activity.HistoryDialog,
		{Owner: link.Play.Receiver(), Name: "clear-scores"}, {Owner: link.Play.Receiver(), Name: "clear-history"}, {Owner: link.Play.Receiver(), Name: "clear-learning"},
	}
)

// anyAction returns an action whether or not the screen offers it now: a tap
// can arrive a frame late.
func anyAction(random *rand.Rand, s State) scene.Action {
	position := s.shown().Position()
	if legal := position.Legal(); len(legal) > 0 && random.IntN(2) == 0 {
		return activity.Play{Cell: pick(random, legal...), Unsure: random.IntN(9) == 0}
	}
	rules := mustRules(pick(random, "classic", "classic", "classic", "misere", "vanishing", "4x3k3", "ultimate", "5x5k4"))
	mark, flip := pick(random, engine.X, engine.O), random.IntN(2) == 0
	old := pick(random, append(gamesOf(s.Save), s.table().Record())...)
	fragment := pick(random, "", "", "", "#/judge", pick(random, "#/puzzles", "#/learn", "#/learn/fork", "#/progress", "#/puzzles/mistakes", "#/puzzles/print"), "#/play/%", "#/analysis/"+old.Moves.String(), link.ToPuzzle(pick(random, coach.Puzzles(engine.Classic)...)),
		link.Link{HasGame: true, Game: old.Moves.Seek(random.IntN(9)), Computer: old.Computer, Level: old.Level}.String())
	reviewing := activity.Go{Link: s.table().Record().Review()}
	if random.IntN(200) == 0 {
		return pick[scene.Action](random, play.Clear{Part: store.Scores}, play.Clear{Part: store.Games}, play.Clear{Part: store.Learning})
	}
	return pick[scene.Action](random,
		activity.Play{Cell: random.IntN(12) - 1}, typeDigit{Digit: random.IntN(10)}, activity.Point{Cell: random.IntN(90)}, moveCursor{Rows: random.IntN(3) - 1, Cols: 1},
		jumpToLast, jumpToLegal, readBoard, readRow, play.Undo{}, play.Undo{}, play.Redo{}, play.Redo{}, play.NewGame{}, play.Hint{}, puzzle.Hint{},
		play.SetRules{Rules: rules}, play.SetOpponent{Computer: flip}, play.SetLevel{Level: pick(random, coach.Levels(engine.Ultimate)...)}, play.SetMark{Mark: mark}, switching{"Values", flip},
		play.SetStarter{Starter: pick(random, engine.Nobody, mark)}, Navigate{Fragment: fragment}, Navigate{Fragment: "#/history/" + old.ID}, activity.Go{Link: link.Link{Stored: old.ID}}, play.KeepPosition{}, replay.Step{Moves: -1}, pick(random, activity.NoDialog, pick(random, dialogs...)),
		reviewing, reviewing, review.Step{Moves: random.IntN(3) - 1}, review.NextMistake{}, review.TryAgain{}, review.ShowAnswer{}, review.PlayOn{}, activity.Go{},
		pick[scene.Action](random, review.Hint{}, review.Visit{Node: random.IntN(12)}, review.ShowTree{On: flip}, review.SharePuzzle{}, review.ToggleNumbers{},
			review.ToggleValues{}, review.Explore{From: random.IntN(12), Cells: []int{random.IntN(9), random.IntN(9)}}),
		puzzle.Restart{}, lesson.Next{}, lesson.Back{}, lesson.Hint{}, puzzle.TurnSheet{First: random.IntN(50) - 9},
	)
}

// respondQuickly gives a large board's choices after a glance. The real ones
// take as long as their nodes do, whatever the request's Time.
func respondQuickly(request worker.Request) Answered {
	game, _ := engine.ParseGame(request.Game)
	if request.Task != worker.Choices || coach.IsExact(game.Rules()) {
		return respond(request)
	}
	first := computer.Analyze(game, coach.Budget{Nodes: 10}).Moves[0]
	return Answered{Response: worker.Response{Number: request.Number, Choices: []coach.Choice{{Value: first}}}}
}

func TestRandomWalks(t *testing.T) {
	for seed := range *walks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { walk(t, seed) })
	}
}

func TestAWalkIsReplayedFromItsSeed(t *testing.T) {
	first := walk(t, 4)
	walk(t, 1)
	if again := walk(t, 4); !slices.Equal(first, again) {
		t.Error("the same seed has led to other games")
	}
	if !slices.ContainsFunc(first, func(game string) bool { return strings.HasPrefix(game, "ultimate") }) {
		t.Error("the walk met no game that is searched")
	}
}

// walk has two tabs act at random, with late answers and reloads. It returns
// the game on the board after each action.
func walk(t *testing.T, seed int) (games []string) {
	computer = coach.New() // what it has learned shapes its answers
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	first := open(t, "")
	tabs := []*tab{first, first.another()}
	var late []worker.Request
	for step := range 1000 {
		i := step / 40 % 2
		b := tabs[i].do(Refresh{})
		action := anyAction(random, b.State)
		switch n := random.IntN(100); {
		case n == 0:
			tabs[i] = b.reload()
			continue
		case n < 3 && len(late) > 0:
			action = respondQuickly(pick(random, late...))
		case n < 60 && b.asked != nil:
			action, late, b.asked = respondQuickly(*b.asked), append(late, *b.asked), nil
		}
		if answered, ok := action.(Answered); ok && b.asked != nil && answered.Response.Number == b.asked.Number {
			continue // another tab's answer with this one's number: no worker sends that
		}
		b.do(action)
		checkState(b, action)
		games = append(games, b.shown().String())
	}
	return games
}

func checkState(b *tab, action scene.Action) {
	screen, game := b.Screen(), b.shown()
	if _, err := engine.ParseGame(game.String()); err != nil || screen.Cursor < 0 || screen.Cursor >= game.Rules().Cells() || screen.Status.IsZero() == (screen.Page == nil) {
		b.t.Fatalf("after %#v: %v with the cursor on %d and status %q: %v", action, game, screen.Cursor, screen.Status, err)
	}
	if waiting := b.showing().Question(b.World).Task != ""; waiting && b.asked == nil {
		b.t.Fatalf("after %#v: stuck at %v, %q", action, game, screen.Detail.Text)
	}
	for _, cell := range b.looking("suggested") {
		if !slices.Contains(game.Position().Legal(), cell) && screen.Status.ID != "review.turning-point" {
			b.t.Fatalf("after %#v: cell %d is suggested in %v", action, cell, game)
		}
	}
	if target, err := link.Parse(b.address()); err != nil || target.Page != b.page {
		b.t.Fatalf("after %#v: a reload of %q would not open page %d: %v", action, b.address(), b.page, err)
	}
}
