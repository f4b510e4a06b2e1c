package review

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

func (r Review) panel() *scene.Analysis {
	p := &scene.Analysis{Graph: r.graph(), Tools: []scene.Control{scene.Option(text.M("review.values"), r.values, ToggleValues{})}, More: r.tools()}
	if r.at > r.moves() {
		p.Tools = append(p.Tools,
			scene.IconStar.Press("review.promote", Promote{}),
			scene.IconClose.Press("review.prune", Prune{}))
	}
	if r.rules().Cells() == 9 {
		p.Tabs = []scene.Control{
			scene.Option(text.M("review.moves"), !r.showsTree, ShowTree{}),
			scene.Option(text.M("review.tree"), r.showsTree, ShowTree{On: true}),
		}
	}
	if r.showsTree && !r.hidesAnswer() {
		p.Graph = scene.Graph{}
		p.Tree, p.Note = r.gameTree()
		return p
	}
	p.Moves = r.nearby(r.variationsFrom(r.tree.children(), 0, 0, nil))
	if r.retry != 0 && !r.hint.Told() { // a variation may be the answer
		p.Moves = slices.DeleteFunc(p.Moves, func(v scene.Variation) bool { return v.Depth > 0 && !v.Moves[0].Chosen })
	}
	if !r.here().over() && !r.hidesAnswer() {
		p.BestTitle, p.Best = text.M("review.best", "mark", variant.Mark(r.Game().Turn())), r.bestMoves()
	}
	return p
}

func (r Review) tools() []scene.Control {
	tools := []scene.Control{
		scene.Option(text.M("review.numbers"), r.numbers, ToggleNumbers{}),
		scene.IconPlay.Press("review.play-on", PlayOn{}).OffIf(r.here().over()), // under the board, a mistake takes its place
		scene.IconCopy.Press("review.exchange", movesDialog),
		scene.IconPuzzle.Press("review.puzzle", SharePuzzle{}).OffIf(r.here().over() || r.wantsPuzzle),
	}
	if !coach.IsExact(r.rules()) {
		tools = append(tools, scene.IconReview.Press("review.deeper", LookDeeper{}).OffIf(r.effort == coach.Deep))
	}
	return tools
}

func (r Review) graph() scene.Graph {
	g := scene.Graph{Moves: r.moves(), At: r.branchPoint(), Seek: func(moves int) scene.Action { return Visit{Node: moves} }}
	for id := 1; id <= r.moves() && r.tree[id].verdict != nil; id++ {
		v := r.tree[id].verdict
		before, after := v.Before, v.After
		if v.Played.Player == engine.O {
			before, after = 100-before, 100-after
		}
		if id == 1 {
			g.Chances = []int{before}
		}
		if g.Chances = append(g.Chances, after); r.tree[id].isMistake() {
			g.Mistakes = append(g.Mistakes, id)
		}
	}
	if g.At < len(g.Chances) {
		g.Spoken = text.M("review.graph.at", "move", g.At, "x", g.Chances[g.At], "o", 100-g.Chances[g.At])
	}
	return g
}

// variationsFrom lists the moves from a node on. Each other move that was tried
// comes, a level deeper, just after the one that it replaces.
func (r Review) variationsFrom(children [][]int, id, depth int, list []scene.Variation) []scene.Variation {
	run := scene.Variation{Depth: depth}
	if id != 0 {
		run.Moves = append(run.Moves, r.listed(id))
	}
	for len(children[id]) > 0 {
		others := children[id]
		if id != r.moves() { // what follows the game's last move is a variation too
			id, others = others[0], others[1:]
			run.Moves = append(run.Moves, r.listed(id))
		} else {
			children[id] = nil
		}
		if len(others) > 0 && len(run.Moves) > 0 {
			list, run = append(list, run), scene.Variation{Depth: depth}
		}
		for _, other := range others {
			list = r.variationsFrom(children, other, depth+1, list)
		}
	}
	if len(run.Moves) > 0 {
		list = append(list, run)
	}
	return list
}

// nearby cuts the list down to the page of moves that the board is on, and the
// page on each side. Only a game whose marks vanish is longer than one page,
// and drawing all of it after each verdict would take minutes.
func (r Review) nearby(list []scene.Variation) (near []scene.Variation) {
	size := max(r.rules().Cells(), 40)
	page := r.Game().Plies() / size
	for _, run := range list {
		first := run.Moves[0].Number
		from, to := max((page-1)*size-first, 0), min((page+2)*size-first, len(run.Moves))
		if from < to {
			near = append(near, scene.Variation{Depth: run.Depth, Moves: run.Moves[from:to]})
		}
	}
	return near
}

func (r Review) listed(id int) scene.Move {
	n := r.tree[id]
	cell, player := n.move()
	move := scene.Move{Control: scene.Option(variant.Of(r.rules()).Cell(cell), id == r.at, Visit{Node: id}), Number: n.game.Plies(), Mark: variant.Drawn(player)}
	if n.isMistake() {
		move.Detail = advice.Cost(*n.verdict)
	}
	return move
}

func (r Review) bestMoves() (best []scene.Branch) {
	const few, movesTold = 3, 6
	v, choices := variant.Of(r.rules()), r.tree.choices(r.at)
	for _, choice := range choices[:min(len(choices), few)] {
		if coach.IsExact(v.Rules) && (choice.Outcome != choices[0].Outcome || choice.Plies != choices[0].Plies && choice.Outcome != coach.Draw) {
			break
		}
		b := branch(v, choice)
		b.Action = Explore{From: r.at, Cells: append([]int{choice.Cell}, choice.Then...)}
		if len(choice.Then) > 0 {
			b.Detail = text.M("review.then", "moves", advice.Moves(v, choice.Then, movesTold))
		}
		best = append(best, b)
	}
	return best
}

func branch(v variant.Variant, choice coach.Choice) scene.Branch {
	return scene.Branch{Control: scene.Control{Label: v.Cell(choice.Cell)}, Value: advice.Value(choice.Value), Look: choice.Outcome.String()}
}

// gameTree returns the branches of the position where it was opened, open as far as
// the one on the board, and how many games there are in all.
func (r Review) gameTree() ([]scene.Branch, text.Msg) {
	path := r.tree.path(r.at)
	from := min(r.treeFrom, len(path)-1)
	if r.tree[path[from]].over() {
		from--
	}
	branches := r.branches(path[from:])
	var all [3]int
	for _, b := range branches {
		for i, games := range b.Games {
			all[i] += games
		}
	}
	if len(branches) > 0 && all == [3]int{} {
		return branches, text.M("review.tree.endless")
	}
	return branches, endings(all)
}

func (r Review) branches(path []int) (branches []scene.Branch) {
	from := r.tree[path[0]]
	v := variant.Of(r.rules())
	for _, cell := range from.position().Legal() {
		i := slices.IndexFunc(from.choices, func(c coach.Choice) bool { return c.Cell == cell })
		if i < 0 {
			return nil // they have yet to come
		}
		next, _ := from.game.Play(cell)
		b, games := branch(v, from.choices[i]), from.choices[i].Games
		b.Label = text.M("review.tree.move", "mark", variant.Mark(from.game.Turn()), "cell", b.Label)
		b.Games = [3]int{games[engine.XWins], games[engine.Tie], games[engine.OWins]}
		b.Picture, b.Detail, b.Action = variant.Picture(next.String()), endings(b.Games), Explore{From: path[0], Cells: []int{cell}}
		if len(path) > 1 && r.tree.child(path[0], cell) == path[1] {
			b.Chosen, b.Action, b.Branches = true, Visit{Node: path[0]}, r.branches(path[1:])
		}
		branches = append(branches, b)
	}
	return branches
}

func endings(games [3]int) text.Msg {
	all := games[0] + games[1] + games[2]
	if all == 0 {
		return text.Msg{}
	}
	return text.M("review.tree.games", "n", all, "x", games[0], "ties", games[1], "o", games[2])
}
