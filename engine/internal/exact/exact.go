// Package exact solves the small games outright: Classic, Misere, Vanishing and
// k in a row on up to 16 cells. Every value that it reports is proven.
package exact

import (
	"math/bits"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

// maxCells is the size of the largest board solved. Its cells fit a cellSet.
const maxCells = 16

// Fits reports whether the board is small enough to solve.
func Fits(rules engine.Rules) bool { return rules.Cells() <= maxCells }

// A solver is a [search.Searcher]. It keeps the table of the rules last asked about.
type solver struct {
	newTable func(engine.Rules) table
	rules    engine.Rules
	table    table
}

// InARow returns a solver for Classic and for k in a row on any board that [Fits].
func InARow() search.Searcher { return &solver{newTable: newInARow} }

// Misere returns a solver for Misere.
func Misere() search.Searcher { return &solver{newTable: newMisere} }

// Vanishing returns a solver for Vanishing.
func Vanishing() search.Searcher {
	return &solver{newTable: func(engine.Rules) table { return new(vanishing) }}
}

// A table knows the value of every position of one variant.
type table interface {
	// load returns the game's position. Values hold for that game's future.
	load(game engine.Game) state
	free(s state) cellSet
	play(s state, cell int) state
	// value is for the player to move, or who would be if the game were not over.
	value(s state) value
}

// A state is a position packed into a number, in a way that only its table knows.
type state uint32

// A value says how a game ends when the winner hurries and the loser delays:
// won-n is a win n plies from now, n-won is a loss, and 0 is a draw. So the
// greater value is always the better one.
type value int8

const won value = 100

// earlier returns the value one ply before, for the player who then moved.
func (v value) earlier() value {
	switch {
	case v > 0:
		return -v + 1
	case v < 0:
		return -v - 1
	}
	return 0
}

func (v value) plies() int { return int(won - max(v, -v)) }

// A cellSet has one bit for each cell.
type cellSet uint16

func (set cellSet) count() int { return bits.OnesCount16(uint16(set)) }

func (set cellSet) all(yield func(int) bool) {
	for set != 0 && yield(bits.TrailingZeros16(uint16(set))) {
		set &= set - 1
	}
}

func (s *solver) load(game engine.Game) state {
	if rules := game.Rules(); s.table == nil || rules != s.rules {
		s.rules, s.table = rules, s.newTable(rules)
	}
	return s.table.load(game)
}

// Analyze returns every legal move with its exact value, the best first. It
// needs no limits: the hardest board takes some hundredths of a second.
func (s *solver) Analyze(game engine.Game, _ search.Limits) []search.Move {
	now := s.load(game)
	movesLeft := engine.MaxMoves - game.Plies()
	var moves []search.Move
	for cell := range s.table.free(now).all {
		v := s.table.value(s.table.play(now, cell)).earlier()
		if v.plies() >= movesLeft {
			v = 0 // the loser can hold out until the move limit
		}
		moves = append(moves, v.move(cell))
	}
	search.Sort(moves)
	return moves
}

func (v value) move(cell int) search.Move {
	switch {
	case v > 0:
		return search.Move{Cell: cell, Proof: search.Win, Plies: v.plies(), Score: 1}
	case v < 0:
		return search.Move{Cell: cell, Proof: search.Loss, Plies: v.plies(), Score: -1}
	}
	return search.Move{Cell: cell, Proof: search.Draw}
}
