package engine

import "slices"

// A Game is rules plus moves, with undo and redo. Like [Position] it is a
// value: its methods return the changed game and leave this one alone. The zero
// value is a new classic game.
type Game struct {
	position Position
	moves    []int // those played, then those undone; never written once shared
}

// NewGame starts a game. X moves first unless first is O.
func NewGame(rules Rules, first Player) Game {
	grid := Grid{rules: rules}
	grid.InitGrid()
	return Game{position: Position{grid: grid, oMoves: first == O}}
}

// Rules returns the variant being played.
func (g Game) Rules() Rules { return g.position.Rules() }

// Position returns how the game stands after the moves played.
func (g Game) Position() Position { return g.position }

// Turn returns the player to move, or who would be if the game were not over.
func (g Game) Turn() Player { return g.position.Turn() }

// Plies returns how many moves stand, without any that were undone.
func (g Game) Plies() int { return g.position.plies }

// IsOver reports whether those moves have ended the game.
func (g Game) IsOver() bool { return g.position.IsOver() }

// First returns who moved first.
func (g Game) First() Player {
	if g.position.plies%2 == 0 {
		return g.Turn()
	}
	return g.Turn().Other()
}

// Moves returns the cells played so far, without any that were undone.
func (g Game) Moves() []int { return slices.Clone(g.moves[:g.position.plies]) }

// Len returns the number of moves, including those that can be redone.
func (g Game) Len() int { return len(g.moves) }

// Play makes a move and forgets any that were undone. It fails as
// [Position.Play] does, and then returns the game unchanged.
func (g Game) Play(cell int) (Game, error) {
	next, err := g.position.Play(cell)
	if err != nil {
		return g, err
	}
	played := slices.Clip(g.moves[:g.position.plies]) // so that append copies
	return Game{position: next, moves: append(played, cell)}, nil
}

// Undo takes back one move, if there is one.
func (g Game) Undo() Game { return g.Seek(g.position.plies - 1) }

// Redo plays again the last move undone, if there is one.
func (g Game) Redo() Game { return g.Seek(g.position.plies + 1) }

// Seek undoes or redoes moves until that many stand, or as near as it can get.
// Going back is replaying from the start, so no variant needs its own undo.
func (g Game) Seek(plies int) Game {
	plies = min(max(plies, 0), len(g.moves))
	if plies < g.position.plies {
		g.position = NewGame(g.Rules(), g.First()).position
	}
	for _, cell := range g.moves[g.position.plies:plies] {
		g.position = g.position.After(cell)
	}
	return g
}
