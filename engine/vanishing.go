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

// A standing is a position that has stood, linked to the ones before it.
// The list is only ever added to, so copies of a Position can share it.
type standing struct {
	ages   markAges
	oMoves bool
	before *standing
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

// settleVanishing removes the mover's oldest mark if the new one is their
// fourth, and only then looks for a line.
func (p *Position) settleVanishing(mover Player, cell int) Result {
	ages := &p.ages
	if ages.count == len(ages.cells) {
		p.grid.cells[ages.cells[0]] = Nobody
		ages.count = copy(ages.cells[:], ages.cells[1:])
	}
	ages.cells[ages.count] = uint8(cell)
	ages.count++

	p.past = &standing{ages: p.ages, oMoves: p.oMoves, before: p.past}
	if p.past.times() == repeatsToTie {
		return Tie
	}
	return resultOf(&p.grid, mover, mover)
}

// times counts how often the newest position has stood.
func (s *standing) times() int {
	times := 0
	for earlier := s; earlier != nil; earlier = earlier.before {
		if earlier.ages == s.ages && earlier.oMoves == s.oMoves {
			times++
		}
	}
	return times
}
