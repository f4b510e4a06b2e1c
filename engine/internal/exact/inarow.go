package exact

import (
	"math/bits"

	"tictactoe/engine"
)

// inARow solves Classic and the WxHkK boards by alpha-beta search.
//
// Inside the search a win is scored by the number of marks on the final board,
// not by its distance. That is the same from wherever a position is reached, so
// remembered scores never need adjusting.
type inARow struct {
	board
	known []bounds // indexed by a hash of the state; a newcomer replaces what is there
	shift int      // turns a 32-bit hash into an index
}

// bounds are what is known of a state's score. The zero value, which says that
// the empty board is a draw, must not be believed: hence filled.
type bounds struct {
	state        state
	lower, upper value
	filled       bool
}

func newInARow(rules engine.Rules) table {
	indexBits := rules.Cells() + 3
	return &inARow{board: newBoard(rules), known: make([]bounds, 1<<indexBits), shift: 32 - indexBits}
}

func (r *inARow) value(s state) value {
	mine, theirs := unpack(s)
	if r.hasLine(theirs) {
		return -won
	}
	// Most positions are draws, which a narrow window proves soonest.
	score, marks := r.search(mine, theirs, -1, 1), value((mine | theirs).count())
	switch {
	case score > 0:
		return r.search(mine, theirs, 0, won) + marks
	case score < 0:
		return r.search(mine, theirs, -won, 0) - marks
	}
	return 0
}

// An outlook is what one player can still do on the board.
type outlook struct {
	wins   cellSet // cells that complete a line now
	near   cellSet // cells of lines that lack two marks
	useful cellSet // cells of all the lines that there is time to complete
	needs  int     // the fewest moves that would complete a line
	// potential is the sum, over those lines, of certain halved for each mark lacking.
	potential int
}

// certain is the potential of a finished line. By the Erdős–Selfridge theorem,
// a blocker who moves while the potential is below it can keep it there for good.
const certain = 1 << maxCells

func (r *inARow) outlook(own, other cellSet, movesLeft int) outlook {
	o := outlook{needs: maxCells}
	for _, line := range r.lines {
		gaps := line &^ own
		needs := gaps.count()
		if gaps&other != 0 || needs > movesLeft {
			continue
		}
		o.useful |= gaps
		o.needs = min(o.needs, needs)
		o.potential += certain >> needs
		switch needs {
		case 1:
			o.wins |= gaps
		case 2:
			o.near |= gaps
		}
	}
	return o
}

// search scores a position without a line, for the mover. The score is exact if
// it lies between alpha and beta, and otherwise a bound on that side.
func (r *inARow) search(mine, theirs cellSet, alpha, beta value) value {
	marks := (mine | theirs).count()
	empty := r.cells.count() - marks
	winAfter := func(plies int) value { return won - value(marks+plies) }

	me := r.outlook(mine, theirs, (empty+1)/2)
	if me.wins != 0 {
		return winAfter(1)
	}
	them := r.outlook(theirs, mine, empty/2)
	if them.wins.count() > 1 {
		return -winAfter(2)
	}

	key := pack(mine, theirs)
	slot := &r.known[key*0x9e3779b1>>r.shift]
	known := *slot
	if !known.filled || known.state != key {
		known = bounds{state: key, filled: true}
		if 2*me.potential >= certain { // my move can at most double it
			known.upper = winAfter(2*me.needs - 1)
		}
		if them.potential >= certain {
			known.lower = -winAfter(2 * them.needs)
		}
	}
	switch {
	case known.lower >= beta || known.lower == known.upper:
		return known.lower
	case known.upper <= alpha:
		return known.upper
	}
	alpha, beta = max(alpha, known.lower), min(beta, known.upper)

	best := -won
	for _, group := range candidates(me, them) {
		for ; group != 0 && best < beta; group &= group - 1 {
			move := cellSet(1) << bits.TrailingZeros16(uint16(group))
			best = max(best, -r.search(theirs, mine|move, -beta, -max(alpha, best)))
		}
	}
	if best > alpha {
		known.lower = best
	}
	if best < beta {
		known.upper = best
	}
	*slot = known
	return best
}

// candidates returns the moves worth trying, in groups, the likeliest first. A
// mark never hurts its owner, so a cell of no use to anyone is never better
// than one of these.
func candidates(me, them outlook) [3]cellSet {
	if them.wins != 0 {
		return [3]cellSet{them.wins}
	}
	urgent := me.near | them.near
	contested := me.useful & them.useful &^ urgent
	return [3]cellSet{urgent, contested, (me.useful | them.useful) &^ (urgent | contested)}
}
