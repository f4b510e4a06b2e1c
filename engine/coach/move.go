package coach

import (
	"fmt"
	"math/rand/v2"

	"tictactoe/engine"
	"tictactoe/engine/coach/internal/tactics"
)

// A style is how a level below Best plays. It ranks the moves by how they catch
// the eye, takes a win if it sees one, and otherwise plays the first move that
// it does not see losing. So its mistakes are natural moves with a flaw that
// lies just beyond its sight, not random ones.
type style struct {
	plies    int     // how far it weighs moves: see tactics.Appeal
	whim     float64 // how much chance stirs the ranking
	attack   int     // sees its own wins of this many moves
	defence  int     // sees the opponent's wins of this many moves...
	careless float64 // ...but for this share of its turns, when it does not look
	inspired float64 // the share of its turns that it plays as Best would
}

// The styles by level, tuned by playing matches: see the tests.
var (
	solvedStyles = [Best]style{
		Easy:   {plies: 1, whim: 1, attack: 1, defence: 1, careless: 0.9},
		Medium: {plies: 2, whim: 1.2, attack: 1, defence: 1},
		Hard:   {plies: 2, whim: 1, attack: 2, defence: 2, inspired: 0.8},
	}
	inARowStyles = [Best]style{
		Easy:   {plies: 1, whim: 1.8, attack: 1, defence: 1, careless: 0.6},
		Medium: {plies: 2, whim: 0.6, attack: 1, defence: 1},
		Hard:   {plies: 2, whim: 0.1, attack: 3, defence: 3},
	}
	ultimateStyles = [Best]style{
		Easy:   {plies: 1, whim: 6, attack: 1, defence: 1, careless: 0.75},
		Medium: {plies: 2, whim: 1.4, attack: 1, defence: 1},
		Hard:   {plies: 4, whim: 0.1, attack: 3, defence: 3},
	}
)

func styleOf(rules engine.Rules, level Level) style { return variantOf(rules).styles[level] }

// styleNodes bounds a style's looking ahead to some tens of milliseconds.
const styleNodes = 20_000

// Move returns the computer's move at that level. It fails with
// [engine.ErrGameOver] if there is none to make.
func (c *Coach) Move(g engine.Game, level Level, b Budget) (cell int, err error) {
	if !level.exists() {
		return -1, fmt.Errorf("there is no level %d", int(level))
	}
	if isOver(g) {
		return -1, engine.ErrGameOver
	}
	level = [...]Level{Easy, Easy, Easy, Medium, Medium, Medium, Hard, Hard, Best, Best}[level.Number()-1]
	limits, position := b.limits(), g.Position()
	random := rand.New(rand.NewPCG(b.Seed, ^uint64(position.Plies())))
	if level == Best || random.Float64() < styleOf(g.Rules(), level).inspired {
		return c.searcher(g.Rules()).Best(g, limits).Cell, nil
	}
	allowance := tactics.Allowance{Nodes: styleNodes, Deadline: limits.Deadline}
	return styleOf(g.Rules(), level).choose(position, c.foresee(g, allowance), allowance, random), nil
}

func (s style) choose(position engine.Position, sight foresight, allowance tactics.Allowance, random *rand.Rand) int {
	appeal := variantOf(position.Rules()).tactics.Appeal(position, s.plies, allowance)
	for cell := range appeal {
		appeal[cell] += s.whim * random.NormFloat64()
	}
	cells := byAppeal(position, appeal)
	if cell, _, ok := quickestWin(sight, cells, s.attack); ok {
		return cell
	}
	if random.Float64() < s.careless {
		return cells[0]
	}
	return safest(sight, cells, s.defence)
}
