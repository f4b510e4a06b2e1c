package review

import "tictactoe/app/internal/link"

type (
	// Promote makes the variation on the board the main line.
	Promote struct{ own }
	// Prune deletes it, from where it last branched off.
	Prune struct{ own }
)

func (r *Review) promote() {
	if r.at > r.moves() {
		r.link, r.mine = link.Link{Page: link.Analysis, HasGame: true, Game: r.tree[r.end].game}, [3]bool{} // nobody played it
		r.replant(r.at, 0)
	}
}

func (r *Review) prune() {
	first, children := r.at, r.tree.children()
	for parent := r.tree[first].parent; parent > r.moves() && len(children[parent]) == 1; parent = r.tree[first].parent {
		first = parent
	}
	if first > r.moves() {
		r.replant(r.tree[first].parent, first)
	}
}

// replant builds the tree again round the main line, with all that is known of it,
// but without the node cut, if any, and what follows from that. It then visits at.
func (r *Review) replant(at, cut int) {
	old, moved := r.tree, map[int]int{0: 0}
	r.tree = newTree(r.link.Game)
	r.tree[0].choices, r.tree[0].weighed = old[0].choices, old[0].weighed
	for id, n := range old {
		if parent, isKept := moved[n.parent]; isKept && id != 0 && id != cut {
			cell, _ := n.move()
			r.tree, moved[id] = r.tree.play(parent, cell)
			known := *n
			known.parent, known.game = parent, r.tree[moved[id]].game
			r.tree[moved[id]] = &known
		}
	}
	r.tree, r.job, r.at, r.end = r.tree.revised(), job{}, 0, 0
	r.visit(moved[at])
}
