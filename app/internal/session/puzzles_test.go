package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/puzzle"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// onPage returns the parts of that type on the page.
func onPage[Part any](b *tab) (parts []Part) {
	for _, part := range b.Screen().Page.(scene.Document).Body {
		if part, ok := part.(Part); ok {
			parts = append(parts, part)
		}
	}
	return parts
}

func setClock(day, hour int) { clock = time.Date(2027, 3, day, hour, 0, 0, 0, time.Local).UnixMilli() }

func TestEveryPuzzleHasOneNamedThemeAndNextKeepsToIt(t *testing.T) {
	for _, v := range variant.Named {
		listed := 0
		for _, set := range progress.Themes(v.Rules) {
			b := open(t, set.Link().String())
			tiles := onPage[scene.Tiles](b)[0]
			listed += len(tiles)
			controls := b.do(Navigate{Fragment: tiles[0].Link}).reload().Screen().Controls
			if next := controls[len(controls)-1].Link; len(tiles) > 1 && next != tiles[1].Link || b.Trail()[2] != set.Link().String() {
				t.Errorf("%+v: Next leads to %s, and Back to %s", set, next, b.Trail()[2])
			}
		}
		if all := len(coach.Puzzles(v.Rules)); listed != all {
			t.Errorf("%v: the themes hold %d of %d", v.Rules, listed, all)
		}
	}
}

func TestAPuzzleStatesItsRule(t *testing.T) {
	open(t, link.ToPuzzle(coach.Puzzles(engine.Misere)[0])).says("Three in a row loses")
	b := open(t, "#/puzzles/vanishing:0.4.5.2.7").settle().says("makes your number 1 vanish")
	if !slices.Equal(b.looking("age-1"), []int{0, 4}) || !slices.Equal(b.looking("age-3"), []int{7}) {
		t.Errorf("the oldest are %v, and the third %v", b.looking("age-1"), b.looking("age-3"))
	}
}

func TestNoDefenceInFiveInARowIsCalledSafeOrTheOnlyOne(t *testing.T) {
	for _, theme := range []coach.Theme{"block", "stop-three"} {
		p := progress.Set{Rules: engine.FiveInARow, Theme: theme}.Puzzles()[0]
		b := open(t, link.ToPuzzle(p))
		said := b.status() + b.do(puzzle.Hint{}, puzzle.Hint{}).settle().detail() + b.play(p.Answers()[0]).settle().detail()
		if b.status() != "Solved!" || strings.Contains(said, "safe") || strings.Contains(said, "only") {
			t.Errorf("%s: %s %s", p.Game, b.status(), said)
		}
	}
}

func TestTodaysPuzzleGoesByTheDate(t *testing.T) {
	b := open(t, "")
	on := func(day, hour int) string {
		setClock(day, hour)
		return b.do(Navigate{Fragment: ""}, Navigate{Fragment: "#/puzzles/today"}).trails("", "#/learn", "#/puzzles/today").shown().String()
	}
	if morning := on(1, 0); morning != on(1, 23) || morning == on(2, 0) {
		t.Errorf("%s is not the puzzle of just one whole day", morning)
	}
}

func TestALinkToAnyProvenPositionIsAPuzzle(t *testing.T) {
	b := open(t, "#/puzzles/4x4k3:5.0").settle().shows("4x4k3:5.0", "X to play and win in 2")
	if b.play(6).settle().play(b.do(puzzle.Hint{}, puzzle.Hint{}).settle().looking("suggested")[0]).settle().status() != "Solved!" {
		t.Errorf("%q at %v", b.status(), b.shown())
	}
	open(t, "#/puzzles/classic:4.0").settle().says("no sure answer")
}

// reviewed stands for a review that has called a move a mistake.
type reviewed struct {
	before string
	cell   int
}

func (reviewed) Receiver() scene.Receiver { return scene.Shell }

func (r reviewed) apply(s *step) {
	game, _ := engine.ParseGame(r.before)
	s.change(func(env *activity.Env) { progress.Remember(env, game, r.cell) })
}

func TestAMissedMistakeComesBackOnALaterDay(t *testing.T) {
	const before = "classic-o:0.4.1"
	b := open(t, "")
	setClock(1, 9)
	b.do(reviewed{before, 8}, reviewed{"classic", 1}, reviewed{"classic-o:4", 0}) // only the first loses anything
	due := func(want int) {
		t.Helper()
		if b.do(Navigate{Fragment: "#/puzzles/mistakes"}).settle(); len(progress.Due(b.reload().World)) != want {
			t.Fatalf("%v are due, want %d", progress.Due(b.World), want)
		}
	}
	due(1)
	tile := onPage[scene.Tiles](b)[0][0]
	b.do(Navigate{Fragment: tile.Link}).settle().shows(before, "Find a safe move for X").play(8).settle().play(2).settle()
	setClock(1, 23)
	due(0)
	setClock(2, 1)
	due(1)
	b.do(Navigate{Fragment: tile.Link}).settle().play(2).settle()
	setClock(9, 1)
	if due(0); !onPage[scene.Tiles](b)[0][0].Chosen {
		t.Error("it is not shown as solved")
	}
}

func TestEverySheetShowsItsMarksAndAnswers(t *testing.T) {
	b, printed := open(t, "#/puzzles/print?variant=15x15k5"), 0
	for all := len(coach.Puzzles(engine.FiveInARow)); printed < all; b.do(puzzle.TurnSheet{First: printed}) {
		for _, e := range onPage[scene.Worksheet](b)[0].Exercises {
			printed++
			d := e.Picture.Drawing()
			for cell, mark := range d.Marks {
				column, row := cell%d.Columns-d.Crop.Left, cell/d.Columns-d.Crop.Top
				shown := d.Crop.Side == 0 || min(column, row) >= 0 && max(column, row) < d.Crop.Side
				if len(e.Answers) == 0 || !shown && (mark != scene.NoMark || slices.Contains(e.Answers, cell)) {
					t.Fatalf("%s: cell %d is cut off", e.Task.String(), cell)
				}
			}
		}
	}
}

func TestAThumbnailIsCroppedToItsMarks(t *testing.T) {
	for game, want := range map[string]scene.Region{
		"15x15k5:112.113.114": {Left: 6, Top: 5, Side: 5},
		"15x15k5:0.1":         {Side: 5},
		"15x15k5:0.224":       {},
		"ultimate:40":         {},
		"classic:4":           {},
	} {
		if got := variant.Thumbnail(game).Drawing().Crop; got != want {
			t.Errorf("%s: %+v, want %+v", game, got, want)
		}
	}
}

func TestOnlyUltimatesSheetExplainsItsBoards(t *testing.T) {
	for _, v := range variant.Named {
		if len(coach.Puzzles(v.Rules)) == 0 {
			continue
		}
		rule := onPage[scene.Worksheet](open(t, link.Link{Page: link.Worksheet, Rules: v.Rules}.String()))[0].Rule.String()
		if strings.Contains(rule, "shaded board") != (v.Rules == engine.Ultimate) {
			t.Errorf("%v: %q", v.Rules, rule)
		}
	}
}
