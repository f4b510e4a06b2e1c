package session

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var walks = flag.Int("walks", 50, "how many random walks of 1,000 actions to take")

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

// anyAction returns an action whether or not the screen offers it now: a tap
// can arrive a frame late.
func anyAction(random *rand.Rand, s State) Action {
	position := s.shown().Position()
	if legal := position.Legal(); len(legal) > 0 && random.IntN(2) == 0 {
		return Play{Cell: pick(random, legal...), Unsure: random.IntN(9) == 0}
	}
	rules := mustRules(pick(random, "classic", "classic", "classic", "misere", "vanishing", "4x3k3", "ultimate", "5x5k4"))
	mark, flip := pick(random, engine.X, engine.O), random.IntN(2) == 0
	old := pick(random, append(slices.Clone(s.Save.Games), s.Table)...)
	fragment := pick(random, "", "", "", "#/judge", "#/puzzles", "#/play/%", link.ToPuzzle(pick(random, coach.Puzzles(engine.Classic)...)),
		link.Link{HasGame: true, Game: old.Game.Seek(random.IntN(9)), Computer: old.Computer, Level: old.Level}.String())
	if random.IntN(200) == 0 {
		return pick[Action](random, ClearScores{}, ClearHistory{})
	}
	return pick[Action](random,
		Play{Cell: random.IntN(12) - 1}, Type{random.IntN(10)}, Point{random.IntN(90)}, MoveCursor{random.IntN(3) - 1, 1},
		JumpToLast{}, JumpToLegal{}, ReadBoard{}, ReadRow{}, Undo{}, Undo{}, Redo{}, Redo{}, NewGame{}, Hint{}, Share{},
		SetRules{rules}, SetOpponent{flip}, SetLevel{coach.Level(random.IntN(4))}, SetMark{mark}, SetValues{flip},
		SetStarter{pick(random, engine.Nobody, mark)}, Navigate{fragment}, Reopen{old.ID}, Open{Dialog(random.IntN(3))},
		OpenReview{}, OpenReview{}, StepReview{random.IntN(3) - 1}, NextMistake{}, TryAgain{}, ShowAnswer{}, PlayOn{}, CloseReview{},
		RestartPuzzle{}, ListPuzzles{rules},
	)
}

// TestRandomWalks has two tabs act at random, with late answers and reloads.
func TestRandomWalks(t *testing.T) {
	for seed := range *walks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 0))
			first := open(t, "")
			tabs := []*tab{first, first.another()}
			var late []worker.Request
			for step := range 1000 {
				i := step / 40 % 2
				b := tabs[i].do(Refresh{})
				before, action := b.State, anyAction(random, b.State)
				switch n := random.IntN(100); {
				case n == 0:
					checkReload(b)
					tabs[i] = b.reload()
					continue
				case n < 3 && len(late) > 0:
					action = respond(pick(random, late...))
				case n < 60 && b.asked != nil:
					action, late, b.asked = respond(*b.asked), append(late, *b.asked), nil
				}
				if answered, ok := action.(Answered); ok && b.asked != nil && answered.Response.Number == b.asked.Number {
					continue // another tab's answer with this one's number: no worker sends that
				}
				b.do(action)
				checkState(b, action)
				checkNothingLost(b, before, action)
			}
		})
	}
}

func checkState(b *tab, action Action) {
	scene := b.Scene()
	if _, err := engine.ParseGame(scene.Game.String()); err != nil || b.Cursor < 0 || b.Cursor >= scene.Game.Rules().Cells() || scene.Status == "" {
		b.t.Fatalf("after %#v: %v with the cursor on %d and status %q: %v", action, scene.Game, b.Cursor, scene.Status, err)
	}
	waiting := b.Page == link.Play && (b.Review.Open && !b.Review.Finished() || !b.Review.Open && b.computerToMove()) ||
		b.Page == link.Puzzle && b.Puzzles.Phase == PuzzleChecking
	if waiting && b.asked == nil {
		b.t.Fatalf("after %#v: stuck at %v, %q", action, scene.Game, scene.Detail.Text)
	}
	if scene.Reason != nil && (scene.Reason.Cell < 0 || scene.Reason.Cell >= scene.Game.Rules().Cells()) {
		b.t.Fatalf("after %#v: a reason is drawn on cell %d of %v", action, scene.Reason.Cell, scene.Game)
	}
	if scene.Suggest && !slices.Contains(scene.Game.Position().Legal(), scene.Reason.Cell) {
		b.t.Fatalf("after %#v: cell %d is suggested in %v", action, scene.Reason.Cell, scene.Game)
	}
}

func total(save store.Save) (games int) {
	for _, tally := range save.Scores {
		games += tally.Wins + tally.Ties + tally.Losses
	}
	return games
}

// checkNothingLost allows one loss only: undone moves of this tab's own
// unfinished game, when another move is played in their place.
func checkNothingLost(b *tab, before State, action Action) {
	if action == (ClearHistory{}) || action == (ClearScores{}) {
		return
	}
	if added := total(b.Save) - total(before.Save); added != 0 && (added != 1 || before.Table.Scored || b.Table.Game.Position().Result() == engine.Playing) {
		b.t.Fatalf("%#v added %d to the score at %v", action, added, b.Table.Game)
	}
	for i, old := range before.Save.Games {
		kept := old.Line()
		if old.ID == before.Table.ID && kept.String() == before.storedLine && kept.Position().Result() == engine.Playing {
			if before.untouched() {
				continue
			}
			kept = before.Table.Game
		}
		if now, found := b.Save.Find(old.ID); old.Game.Len() > 0 && i < store.MaxGames-2 && (!found || !continues(now.Line(), kept)) {
			b.t.Fatalf("%#v lost %v", action, kept)
		}
	}
}

// checkReload holds unless the other tab has since changed or cleared this one's game.
func checkReload(b *tab) {
	if stored, found := b.Save.Find(b.Table.ID); found && stored.Time == b.Table.Time {
		if got := b.reload().Table; got.Game.String() != b.Table.Game.String() || got.Line().String() != b.Table.Line().String() {
			b.t.Fatalf("a reload turned %v into %v", b.Table.Game, got.Game)
		}
	}
}
