package exact

import (
	"slices"

	"tictactoe/engine"
)

// A Vanishing position is its last six moves. A state writes them as decimal
// digits (cell+1, the oldest first), so that a move shifts a digit in and the
// vanishing mark out. The millions digit says whose turn it is.
const (
	oldestDigit = 100_000
	turnDigit   = 1_000_000
)

// vanishing is solved backwards from its finished positions, because a forward
// search would go round in circles. What is never reached that way is a draw.
//
// The repetition rule is met by solving again with every position that has
// already stood twice counted as a draw. That is exact: each step of a quickest
// win is nearer the end than the last, so it visits no position twice.
type vanishing struct {
	finished []state // the last mover has a line
	repeated []state // have stood twice in the loaded game
	values   []value // by state
	closed   []uint8 // by state: how many of its moves are known to lose, or drawn
	queue    []state // kept only to save making it again
}

// drawn marks a repeated position, which solve must leave alone.
const drawn = 255

func (v *vanishing) load(game engine.Game) state {
	var now state
	var repeated []state
	stood := map[state]int{}
	for _, cell := range game.Moves() {
		now = v.play(now, cell)
		if stood[now]++; stood[now] == 2 {
			repeated = append(repeated, now)
		}
	}
	if v.values == nil || !slices.Equal(repeated, v.repeated) {
		v.repeated = repeated
		v.solve()
	}
	return now
}

func (*vanishing) free(s state) cellSet {
	free := cellSet(1<<9 - 1)
	for digits := s % turnDigit; digits != 0; digits /= 10 {
		free &^= 1 << (digits%10 - 1)
	}
	return free
}

// countMoves is how many cells are free, found without listing them.
func countMoves(s state) uint8 {
	moves := uint8(3)
	for place := state(oldestDigit); place > s%turnDigit; place /= 10 {
		moves++
	}
	return moves
}

func (*vanishing) play(s state, cell int) state {
	return (1-s/turnDigit)*turnDigit + s%oldestDigit*10 + state(cell) + 1
}

func (v *vanishing) value(s state) value { return v.values[s] }

// solve spreads results backwards, nearest the end first. A position is won as
// soon as one move leads to a lost one, and lost once every move has been seen
// to lead to a won one.
func (v *vanishing) solve() {
	if v.values == nil {
		v.values, v.closed = make([]value, 2*turnDigit), make([]uint8, 2*turnDigit)
		classic := newBoard(engine.Classic)
		v.findFinished(&classic, 0, 0, 0)
	}
	clear(v.values)
	clear(v.closed)
	for _, s := range v.repeated {
		v.closed[s] = drawn
	}
	v.queue = append(v.queue[:0], v.finished...)
	for _, s := range v.queue {
		v.values[s] = -won
	}
	for i := 0; i < len(v.queue); i++ {
		after := v.queue[i]
		var buffer [4]state
		for _, before := range v.appendEarlier(buffer[:0], after) {
			if v.values[before] != 0 || v.closed[before] == drawn {
				continue
			}
			v.closed[before]++
			if v.values[after] < 0 || v.closed[before] == countMoves(before) {
				v.values[before] = v.values[after].earlier()
				v.queue = append(v.queue, before)
			}
		}
	}
}

// findFinished tries every way to continue the moves in digits up to six marks.
// The marks of the player who moved last are latest.
func (v *vanishing) findFinished(classic *board, digits state, latest, other cellSet) {
	if classic.hasLine(latest) {
		v.finished = append(v.finished, digits, digits+turnDigit)
	}
	if digits < oldestDigit {
		for cell := range v.free(digits).all {
			v.findFinished(classic, digits*10+state(cell)+1, other|1<<cell, latest)
		}
	}
}

// appendEarlier adds the states from which one move leads to s: s without its
// newest mark and, on a full board, that with each mark that could have vanished.
func (v *vanishing) appendEarlier(states []state, s state) []state {
	digits := s % turnDigit
	if digits == 0 {
		return states
	}
	before := (1-s/turnDigit)*turnDigit + digits/10
	states = append(states, before)
	if digits >= oldestDigit {
		for cell := range v.free(s).all {
			states = append(states, before+state(cell+1)*oldestDigit)
		}
	}
	return states
}
