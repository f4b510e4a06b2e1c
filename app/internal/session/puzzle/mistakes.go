package puzzle

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// mistakeNote is the kind of note that holds one of the player's own mistakes.
// Its key is the game before the move, and its value a state and a number.
const mistakeNote store.Kind = "mistake"

// The states. The number is the cell played while it is unchecked, and from
// then on the puzzle's WinIn.
const (
	unchecked = "new"
	unproven  = "none" // there is no task that the move is proven to fail
	untried   = "open"
	missed    = "missed"
	mended    = "solved"
)

type mistake struct {
	game, state string
	number      int
	time        int64
}

func mistakeOf(note store.Note) mistake {
	state, digits, _ := strings.Cut(note.Value, " ")
	number, _ := strconv.Atoi(digits)
	return mistake{note.Key, state, number, note.Time}
}

func (m mistake) keep(state string, number int, env *activity.Env) {
	env.Store(env.Save.Keep(store.Note{Kind: mistakeNote, Key: m.game, Value: state + " " + strconv.Itoa(number), Time: env.Now}))
}

func (m mistake) puzzle() coach.Puzzle { return coach.Puzzle{Game: m.game, WinIn: m.number} }

// isDue holds for a puzzle not yet tried, and for one missed on an earlier day.
func (m mistake) isDue(now int64) bool {
	year, month, day := time.UnixMilli(m.time).Date()
	return m.state == untried || m.state == missed && now >= time.Date(year, month, day+1, 0, 0, 0, 0, time.Local).UnixMilli()
}

// Remember keeps a person's reviewed mistake, to become a puzzle.
func Remember(env *activity.Env, before engine.Game, cell int) {
	if _, known := env.Save.Note(mistakeNote, before.String()); !known {
		mistake{game: before.String()}.keep(unchecked, cell, env)
	}
}

// mistakes yields those in any of the states, newest first. It passes over a
// game that it cannot read, such as one of a later release's variant.
func mistakes(save store.Save, states ...string) iter.Seq[mistake] {
	return func(yield func(mistake) bool) {
		for _, note := range slices.Backward(save.Notes(mistakeNote)) {
			if m := mistakeOf(note); slices.Contains(states, m.state) && isGame(m.game) && !yield(m) {
				return
			}
		}
	}
}

func isGame(notation string) bool {
	game, err := engine.ParseGame(notation)
	return err == nil && game.String() == notation
}

// Due lists the player's mistakes that are ready to be tried.
func Due(w activity.World) (puzzles []coach.Puzzle) {
	for m := range mistakes(w.Save, untried, missed) {
		if m.isDue(w.Now) {
			puzzles = append(puzzles, m.puzzle())
		}
	}
	return puzzles
}

// A Checker has the computer make puzzles of remembered mistakes, one by one.
// A page that counts them embeds it.
type Checker struct{}

// Question asks about the newest mistake that is unchecked.
func (Checker) Question(w activity.World) worker.Question {
	for m := range mistakes(w.Save, unchecked) {
		return worker.Question{Task: worker.Missed, Game: m.game, Cell: m.number, Time: patience}
	}
	return worker.Question{}
}

// Check takes the answer, if the action is one.
func (Checker) Check(a scene.Action, env *activity.Env) {
	answer, ok := a.(activity.Answer)
	if !ok {
		return
	}
	for m := range mistakes(env.Save, unchecked) {
		if p := answer.Response.Puzzle; p != nil {
			m.keep(untried, p.WinIn, env)
		} else {
			m.keep(unproven, 0, env)
		}
		return
	}
}

// Mistakes is the page of the puzzles made from the player's own mistakes.
type Mistakes struct{ Checker }

// mostMended is how many solved ones the page shows.
const mostMended = 24

var mistakesLink = link.Link{Page: link.Mistakes}

// Update applies an action.
func (page Mistakes) Update(a scene.Action, env *activity.Env) activity.Activity {
	page.Check(a, env)
	return page
}

// Trail leads through Learn.
func (Mistakes) Trail() []link.Link { return []link.Link{{Page: link.Learn}, mistakesLink} }

func linkToMistake(p coach.Puzzle) string { return Set{Theme: link.OwnMistakes}.linkTo(p) }

// Scene sorts the puzzles into those for now, those for another day, and those solved.
func (page Mistakes) Scene(w activity.World) scene.Scene {
	var due, later, solved scene.Tiles
	for m := range mistakes(w.Save, untried, missed, mended) {
		tiles := &later
		if m.isDue(w.Now) {
			tiles = &due
		} else if m.state == mended {
			tiles = &solved
		}
		control := scene.Control{Label: tileLabel(m.puzzle(), len(*tiles)+1), Link: linkToMistake(m.puzzle()), Chosen: m.state == mended}
		*tiles = append(*tiles, scene.Choice{Control: control, Picture: Thumbnail(m.game)})
	}
	var body []scene.Part
	add := func(title text.Msg, tiles scene.Tiles) {
		if len(tiles) > 0 {
			body = append(body, scene.Title(title), tiles)
		}
	}
	add(text.M("mistakes.due"), due)
	add(text.M("mistakes.later"), later)
	add(text.M("mistakes.solved"), solved[:min(len(solved), mostMended)])

	s := activity.Page(text.M("mistakes.title"), text.M("learn.back"), link.Link{Page: link.Learn})
	if page.Question(w).Task != "" {
		s.Detail.Text = text.M("mistakes.checking")
	} else if len(body) == 0 {
		body = append(body, scene.Paths{{Control: scene.Control{Icon: scene.IconReview, Label: text.M("mistakes.none"), Detail: text.M("mistakes.none.how"), Link: link.Link{}.String()}}})
	}
	s.Page = scene.Document{Intro: []scene.Part{scene.Paragraph{Text: text.M("mistakes.intro"), Look: "muted"}}, Body: body}
	return s
}
