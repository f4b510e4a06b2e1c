package exact

import (
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/internal/search"
)

const (
	// trapSlack is how much of its chance of a win Best gives up for variety.
	trapSlack = 0.01
	// trapWork bounds the positions valued in looking for traps.
	trapWork = 5000
	// trapDepth is the most replies looked ahead: all that Classic has.
	trapDepth = 4
)

// Best returns a perfect move: the quickest win, else a draw, else the slowest
// loss. Among equals it prefers those that a careless opponent most often goes
// wrong against, and the seed chooses among what is left.
func (s *solver) Best(game engine.Game, limits search.Limits) search.Move {
	moves := s.Analyze(game, limits)
	first := moves[0]
	moves = slices.DeleteFunc(moves, func(m search.Move) bool { return m.Proof != first.Proof || m.Plies != first.Plies })
	if len(moves) > 1 && first.Proof != search.Win {
		t := trapper{table: s.table, deadline: limits.Deadline, known: map[trapKey]float64{}}
		moves = t.trappiest(s.load(game), moves)
	}
	return moves[rand.New(rand.NewPCG(limits.Seed, uint64(game.Plies()))).IntN(len(moves))]
}

// A trapper works out how often perfect play beats an opponent who moves at random.
type trapper struct {
	table
	deadline time.Time
	work     int
	known    map[trapKey]float64
}

type trapKey struct {
	state   state
	replies int
}

// trappiest looks one reply further at a time, until its work or time runs out.
func (t *trapper) trappiest(now state, moves []search.Move) []search.Move {
	chances := make([]float64, len(moves))
	for replies := 1; replies <= trapDepth; replies++ {
		deeper := make([]float64, len(moves))
		for i, move := range moves {
			deeper[i] = t.chance(t.play(now, move.Cell), replies)
		}
		if t.work > trapWork {
			break
		}
		chances = deeper
	}
	enough := slices.Max(chances) - trapSlack
	var kept []search.Move
	for i, move := range moves {
		if chances[i] >= enough {
			kept = append(kept, move)
		}
	}
	return kept
}

// chance returns how likely the player to move is to step into a lost position
// within that many random moves.
func (t *trapper) chance(s state, replies int) float64 {
	free := t.free(s)
	if replies == 0 || free == 0 || t.value(s).plies() == 0 {
		return 0
	}
	if chance, ok := t.known[trapKey{s, replies}]; ok {
		return chance
	}
	if !t.deadline.IsZero() && time.Now().After(t.deadline) {
		t.work = trapWork + 1
	}
	sum := 0.0
	for cell := range free.all {
		if t.work > trapWork {
			break
		}
		sum += t.bestChance(t.play(s, cell), replies-1)
	}
	chance := sum / float64(free.count())
	t.known[trapKey{s, replies}] = chance
	return chance
}

// bestChance is chance from the other side: the perfect player is to move.
func (t *trapper) bestChance(s state, replies int) float64 {
	t.work++
	v := t.value(s)
	if v > 0 {
		return 1
	}
	best := 0.0
	if replies > 0 && v != -won {
		for cell := range t.free(s).all {
			t.work++
			if next := t.play(s, cell); t.value(next).earlier() == v {
				best = max(best, t.chance(next, replies))
			}
		}
	}
	return best
}
