package engine

const (
	marksKept    = 3 // a player's next mark removes the oldest
	repeatsToTie = 3
)

// markAges lists the marks on a Vanishing board, oldest first. The players
// alternate, so one list serves for both.
type markAges struct {
	cells [2 * marksKept]uint8
	count int
}

// repeats counts how often each position has stood. It is a tree with one level
// for each mark, oldest first, so a count is six steps away however long the
// game is. Nodes are never changed, so copies of a Position can share them.
type repeats struct {
	next  [9]*repeats // by the cell of the next mark
	times [2]uint8    // below the last mark: by who made it
}

// add returns a tree in which the position with marks on those cells has stood
// once more, and how often that makes. It copies only the nodes on the way.
func (r *repeats) add(cells []uint8, mover Player) (*repeats, uint8) {
	var node repeats
	if r != nil {
		node = *r
	}
	if len(cells) == 0 {
		node.times[mover-X]++
		return &node, node.times[mover-X]
	}
	var times uint8
	node.next[cells[0]], times = node.next[cells[0]].add(cells[1:], mover)
	return &node, times
}

// Fading returns the cell that the player's next move will empty. There is one
// only in Vanishing, once the player has three marks.
func (p Position) Fading(player Player) (cell int, ok bool) {
	marks := 0
	for i := p.ages.count - 1; i >= 0; i-- {
		if p.grid.At(int(p.ages.cells[i])) == player {
			cell = int(p.ages.cells[i])
			marks++
		}
	}
	if marks < marksKept {
		return 0, false
	}
	return cell, true
}

// finishVanishingMove removes the mover's oldest mark if the new one is their
// fourth, and only then looks for a line.
func (p *Position) finishVanishingMove(mover Player, cell int) Result {
	ages := &p.ages
	if ages.count == len(ages.cells) {
		p.grid.cells[ages.cells[0]] = Nobody
		ages.count = copy(ages.cells[:], ages.cells[1:])
	}
	ages.cells[ages.count] = uint8(cell)
	ages.count++

	if ages.count == len(ages.cells) { // a position with fewer marks never comes back
		var times uint8
		if p.past, times = p.past.add(ages.cells[:], mover); times == repeatsToTie {
			return Tie
		}
	}
	return resultOf(&p.grid, mover, mover)
}
