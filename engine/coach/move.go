package coach

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
	"tictactoe/engine/internal/search"
)

// Move returns the computer's move at that level. It fails with
// [engine.ErrGameOver] if there is none to make.
//
// Only [Best] uses all of the budget. The other levels stop at a fixed number
// of nodes, so they play alike on a fast machine and a slow one.
func (c *Coach) Move(g engine.Game, level Level, b Budget) (cell int, err error) {
	if !level.exists() {
		return -1, fmt.Errorf("there is no level %d", level)
	}
	if g.IsOver() {
		return -1, engine.ErrGameOver
	}
	random := rand.New(rand.NewPCG(b.Seed, ^uint64(g.Plies())))
	return variantOf(g.Rules()).levels[level].choose(turn{c, g, b.limits(), random}), nil
}

// A turn is a move to be made in an unfinished game, and the means to choose it.
type turn struct {
	coach interface {
		searcher(engine.Rules) search.Searcher
		foresee(engine.Game, tactics.Allowance) foresight
	}
	game   engine.Game
	limits search.Limits
	random *rand.Rand
}

// A chooser is a way of picking a move.
type chooser interface{ choose(turn) (cell int) }

// A temperament is how one level plays. Like a person's, its attention comes and
// goes: it has a usual way of choosing a move, and may have a better one.
type temperament struct {
	usual, focused chooser
	focus          float64 // the share of its turns on which it is focused
}

func (m temperament) choose(t turn) int {
	if t.random.Float64() < m.focus {
		return m.focused.choose(t)
	}
	return m.usual.choose(t)
}

// fullSearch thinks for as long as it may.
type fullSearch struct{}

func (fullSearch) choose(t turn) int {
	return t.coach.searcher(t.game.Rules()).Best(t.game, t.limits).Cell
}

// A shortSearch stops after that many nodes. It has a searcher of its own, for
// the coach's would remember what a long search for a hint had found.
type shortSearch int

func (nodes shortSearch) choose(t turn) int {
	if t.limits.Nodes == 0 || t.limits.Nodes > int(nodes) {
		t.limits.Nodes = int(nodes)
	}
	return variantOf(t.game.Rules()).newSearcher().Best(t.game, t.limits).Cell
}

// A glance ranks the moves by how they catch the eye, takes a win if it sees
// one, and otherwise plays the first move that it does not see losing. So its
// mistakes are natural moves with a flaw just beyond its sight, not random ones.
type glance struct {
	plies    int     // how far it weighs moves: see tactics.Family
	noise    float64 // how much chance stirs the ranking
	foresees int     // sees either player's wins of this many moves...
	careless float64 // ...but on this share of its turns does not look for the opponent's
}

// glanceNodes bounds a glance's looking ahead to some tens of milliseconds.
const glanceNodes = 20_000

func (s glance) choose(t turn) int {
	cells, sight := s.look(t)
	if cell, _, ok := quickestWin(sight, cells, s.foresees); ok {
		return cell
	}
	if t.random.Float64() < s.careless {
		return cells[0]
	}
	return safest(sight, cells, s.foresees)
}

// look returns the legal moves in the order that they catch the eye, and what
// can be foreseen of them.
func (s glance) look(t turn) ([]int, foresight) {
	position, allowance := t.game.Position(), tactics.Allowance{Nodes: glanceNodes, Deadline: t.limits.Deadline}
	appeal := variantOf(position.Rules()).tactics.Appeal(position, s.plies, allowance)
	for cell := range appeal {
		appeal[cell] += s.noise * t.random.NormFloat64()
	}
	return byAppeal(position, appeal), t.coach.foresee(t.game, allowance)
}

// A daydream plays what catches its eye, as a small child does, and overlooks
// the move that matters: its own win, or the only way to stop the opponent's.
type daydream struct {
	plies int     // as for a glance
	noise float64 // as for a glance
	// aimless prefers the cells where least is going on. A small board needs
	// it, for marks put there at random often make a line by chance.
	aimless bool
}

func (s daydream) choose(t turn) int {
	cells, sight := glance{plies: s.plies, noise: s.noise}.look(t)
	if s.aimless {
		slices.Reverse(cells)
	}
	safe := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return sight.Loses(cell, 1) })
	for _, cell := range cells {
		if !sight.Wins(cell, 1) && !slices.Equal(safe, []int{cell}) {
			return cell
		}
	}
	return cells[0]
}
