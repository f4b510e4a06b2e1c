// Package review is the analysis board: a game with the coach's verdict on each
// move, variations to explore, and a second try where a move was a mistake. It
// never changes the game that it shows, nor the score.
package review

import (
	"slices"
	"strings"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Review is one game on the analysis board.
type Review struct {
	link    link.Link // the game, and who played it
	mine    [3]bool   // by mark: the moves are those of a person here
	tree    tree
	at      int  // the node on the board
	end     int  // the node that stepping forward leads towards
	stepped bool // the person has moved about, so the board stays where they put it
	seeks   bool // the board goes to the turning point once that is known
	sumsUp  bool // and is there now
	retry   int  // the mistake that is being tried again, if any
	hint    advice.Hint

	effort      coach.Effort
	job         job
	wantsPuzzle bool

	numbers, values, showsTree bool
	treeFrom                   int // how many moves lead to the game tree's root
}

// New returns the analysis of an empty board.
func New() Review { return Review{tree: newTree(engine.Game{})} }

type (
	// Step goes back or forward by that many moves.
	Step struct {
		own
		Moves int
	}
	// Visit goes to a move in the list, by its node.
	Visit struct {
		own
		Node int
	}
	// Explore adds moves as a variation from a node, and goes to the first of them.
	Explore struct {
		own
		From  int
		Cells []int
	}
	// NextMistake goes to the game's next mistake, and from the last to the first.
	NextMistake struct{ own }
	// TryAgain takes the mistake back, so that the person can look for a better move.
	TryAgain struct{ own }
	// Hint gives a nudge the first time, and the move with its reason the second.
	Hint struct{ own }
	// ShowAnswer draws the better move, for the person to play.
	ShowAnswer struct{ own }
	// PlayOn leaves for a practice game from the position on the board.
	PlayOn struct{ own }
	// LookDeeper has the computer judge everything again, with more effort.
	LookDeeper struct{ own }
	// SharePuzzle shares the position on the board, if it has a proven answer.
	SharePuzzle struct{ own }
	// ToggleNumbers shows or hides the order of the marks.
	ToggleNumbers struct{ own }
	// ToggleValues shows or hides what the best moves lead to, on the board.
	ToggleValues struct{ own }
	// ShowTree chooses between the game tree and the list of moves.
	ShowTree struct {
		own
		On bool
	}
)

// own is embedded in each of the actions above.
type own struct{}

func (own) Receiver() scene.Receiver { return link.Analysis.Receiver() }

// Update applies an action.
func (r Review) Update(a scene.Action, env *activity.Env) activity.Activity {
	before := r
	switch a := a.(type) {
	case activity.Enter:
		r.enter(a.Link, env.Kept(tabKey))
		r.mine = ownMarks(env.Save, a.Link)
	case activity.Touch:
		if r.takeBackWrongTry(); r.sumsUp { // the better move is drawn, so a tap is a second try
			r.tryAgain()
		}
	case activity.Move:
		r.move(a.Next)
	case activity.Answer:
		r.answered(a.Response, env)
	case Step:
		line := r.tree.path(r.end)
		r.visit(line[min(max(r.here().position().Plies()+a.Moves, 0), len(line)-1)])
	case Visit:
		r.visit(a.Node)
		r.end = r.tree.end(r.at)
	case Explore:
		r.explore(a)
	case NextMistake:
		r.nextMistake()
	case TryAgain:
		r.tryAgain()
	case Hint:
		r.help()
		env.Then(activity.Dismiss{})
	case ShowAnswer:
		if r.retry != 0 {
			r.backToRetry()
			r.hint = r.hint.Pressed().Pressed()
			env.Then(activity.Dismiss{})
		}
	case PlayOn:
		if from := r.link; !r.here().over() {
			from.Page, from.Game, from.Practice = link.Play, r.Game(), true
			env.Go(from)
		}
	case LookDeeper:
		r.effort = coach.Deep
	case SharePuzzle:
		r.wantsPuzzle = !r.here().over()
	case ToggleNumbers:
		r.numbers = !r.numbers
	case ToggleValues:
		r.values = !r.values
	case ShowTree:
		r.showsTree, r.treeFrom = a.On, r.here().position().Plies()
	case Promote:
		r.promote()
	case Prune:
		r.prune()
	}
	if len(r.tree) != len(before.tree) || r.link.Variations != before.link.Variations || r.at != before.at {
		r.keep(env)
	}
	if r.job.Task == "" {
		r.job = r.nextJob()
	}
	return r
}

// Game returns the game on the board.
func (r Review) Game() engine.Game { return r.here().game }

// TakesMoves holds for either side, but not while a second try is being judged.
func (r Review) TakesMoves() bool {
	return !r.here().over() && (!r.hasTried() || r.here().verdict != nil)
}

// Trail is the board's own link.
func (r Review) Trail() []link.Link { return []link.Link{r.link} }

func (r Review) here() *node { return r.tree[r.at] }

// moves is how many the game has, and so also the node of its last.
func (r Review) moves() int { return r.link.Game.Plies() }

// enter starts at the game's last move, or after a reload where it was. The same game as before keeps its
// variations and verdicts.
func (r *Review) enter(target link.Link, kept string) {
	before := *r
	*r = Review{link: target, tree: newTree(target.Game), numbers: r.numbers, values: r.values}
	r.seeks = target.Review || target.Computer != engine.Nobody
	if target.Game.String() == before.link.Game.String() {
		r.tree, r.effort = before.tree, before.effort
	}
	r.addLines(strings.Fields(target.Variations))
	was, found := r.restore(kept)
	r.at, r.end = r.moves(), r.tree.end(r.moves())
	if isReload := !before.link.HasGame && !target.Review; isReload && found {
		r.visit(was)
	}
	r.openOnSummary()
}

// visit puts a node on the board, and drops what was asked of the one before.
// Stepping back out of a variation leads forward through the game again.
func (r *Review) visit(id int) {
	if id < 0 || id >= len(r.tree) {
		return
	}
	if id <= r.moves() && r.at > r.moves() || !slices.Contains(r.tree.path(r.end), id) {
		r.end = r.tree.end(id)
	}
	r.at, r.stepped, r.sumsUp, r.retry, r.hint, r.wantsPuzzle = id, true, false, 0, advice.Hint{}, false
}

func (r *Review) move(next engine.Game) {
	cell, _ := next.Position().Last()
	retry, isTry := r.retry, r.isTrying()
	r.explore(Explore{From: r.at, Cells: []int{cell}})
	if isTry {
		r.retry = retry
	}
}

func (r *Review) explore(a Explore) {
	if a.From < len(r.tree) && len(a.Cells) > 0 {
		var end int
		r.tree, end = r.tree.play(a.From, a.Cells...)
		r.visit(r.tree.child(a.From, a.Cells[0]))
		r.end = r.tree.end(end)
	}
}

func (r *Review) help() {
	if r.takeBackWrongTry(); r.TakesMoves() {
		if r.hasTried() {
			r.retry = 0 // the hint is for the move after
		}
		r.hint = r.hint.Pressed()
	}
}
