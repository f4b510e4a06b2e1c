package review

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A tree holds a game and its variations. Node 0 is the empty board, and node n
// is the game's nth move; the variations come after those. It is a value: a
// method that changes it returns a copy.
type tree []*node

// A node is a position, and what the coach has said of it so far.
type node struct {
	parent int
	game   engine.Game

	found, verdict *coach.Verdict // on the move that led here: as its own search had it, and as revised
	choices        []coach.Choice
	// The efforts that those two took.
	judged, weighed coach.Effort
}

func newTree(game engine.Game) tree {
	t := tree{{game: game.Seek(0)}}
	for ply := range game.Plies() {
		t = append(t, &node{parent: ply, game: t[ply].game.Redo()})
	}
	return t
}

func (n *node) position() engine.Position { return n.game.Position() }

func (n *node) over() bool { return n.game.IsOver() }

// move returns the move that led here, and who made it.
func (n *node) move() (cell int, player engine.Player) {
	cell, _ = n.position().Last()
	return cell, n.game.Turn().Other()
}

func (n *node) isMistake() bool { return n.verdict != nil && n.verdict.Fault != coach.NoFault }

// isFaulty also holds for a move that lost more than a little.
func (n *node) isFaulty() bool { return n.verdict != nil && !n.verdict.IsFine() }

func (t tree) with(id int, change func(*node)) tree {
	t, changed := slices.Clone(t), *t[id]
	change(&changed)
	t[id] = &changed
	return t
}

// children lists each node's children, the oldest first.
func (t tree) children() [][]int {
	children := make([][]int, len(t))
	for id := 1; id < len(t); id++ {
		children[t[id].parent] = append(children[t[id].parent], id)
	}
	return children
}

// child returns the node after a move, or 0 if it has not been played.
func (t tree) child(parent, cell int) int {
	for id := parent + 1; id < len(t); id++ {
		if played, _ := t[id].move(); t[id].parent == parent && played == cell {
			return id
		}
	}
	return 0
}

// play follows moves from a node as far as they are legal, adding those that
// are new. It returns where they lead.
func (t tree) play(id int, cells ...int) (tree, int) {
	t = slices.Clip(t)
	for _, cell := range cells {
		if child := t.child(id, cell); child != 0 {
			id = child
		} else if next, err := t[id].game.Play(cell); err == nil {
			t, id = append(t, &node{parent: id, game: next}), len(t)
		} else {
			break
		}
	}
	return t, id
}

// path lists the nodes from the start to id.
func (t tree) path(id int) []int {
	path := make([]int, t[id].game.Plies()+1)
	for i := len(path) - 1; i > 0; i, id = i-1, t[id].parent {
		path[i] = id
	}
	return path
}

// end follows the oldest children from id until there are none.
func (t tree) end(id int) int {
	for next := id + 1; next < len(t); next++ {
		if t[next].parent == id {
			id = next
		}
	}
	return id
}
