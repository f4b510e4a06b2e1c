package store

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A ScoreKey names a score. There is one for each variant and pair of players,
// where each level of the computer is a player, and so is "Match me". It seats
// them so that X is the Home mark.
type ScoreKey struct {
	Rules engine.Rules
	Players
}

// A Tally is a running score, as seen by the [Players.Home] mark.
type Tally struct{ Wins, Ties, Losses int }

// maxTally keeps a sum of tallies from overflowing.
const maxTally = 1 << 30

func (t Tally) valid() bool {
	return min(t.Wins, t.Ties, t.Losses) >= 0 && max(t.Wins, t.Ties, t.Losses) <= maxTally
}

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Wins + u.Wins, t.Ties + u.Ties, t.Losses + u.Losses}
}

func (t Tally) minus(u Tally) Tally { return t.plus(Tally{-u.Wins, -u.Ties, -u.Losses}) }

// A Score is the tally of the results that have one key.
type Score struct {
	ScoreKey
	Tally
}

// ScoreKey names the score that the game counts towards.
func (g Game) ScoreKey() ScoreKey { return scoreKey(g.Moves.Rules(), g.tidy()) }

func scoreKey(rules engine.Rules, p Players) ScoreKey {
	switch {
	case p.Matched:
		p = Players{Computer: engine.O, Matched: true}
	case p.Computer != engine.Nobody:
		p.Computer = engine.O
	case p.Home() == engine.O:
		p.Names[0], p.Names[1] = p.Names[1], p.Names[0]
	}
	return ScoreKey{rules, p}
}

func (r storedResult) tally() Tally {
	switch {
	case r.isTotal():
		return r.carried
	case r.Winner == engine.Nobody:
		return Tally{Ties: 1}
	case r.Winner == r.Home():
		return Tally{Wins: 1}
	}
	return Tally{Losses: 1}
}

// scores is what is derived from one set of results.
type scores struct {
	tallies map[ScoreKey]Tally
	results map[engine.Rules][]Result // of the variants asked for so far
}

func (s Save) scores() *scores {
	shelf := cmp.Or(s.shelves[resultKind], &shelf{})
	if shelf.scores == nil {
		shelf.scores = &scores{map[ScoreKey]Tally{}, map[engine.Rules][]Result{}}
		earlier, times := map[string]*record{}, map[*storedResult]int{}
		for _, r := range shelf.records {
			r.decodeLike(earlier)
			times[r.result()]++
		}
		delete(times, nil) // the unreadable ones
		for result, n := range times {
			key, one := scoreKey(result.Rules, result.Players), result.tally()
			shelf.scores.tallies[key] = shelf.scores.tallies[key].plus(Tally{n * one.Wins, n * one.Ties, n * one.Losses})
		}
	}
	return shelf.scores
}

// Tally returns one score.
func (s Save) Tally(key ScoreKey) Tally { return s.scores().tallies[key] }

// Scores lists every score: by variant, then from two people to the top level.
func (s Save) Scores() []Score {
	var list []Score
	for key, tally := range s.scores().tallies {
		list = append(list, Score{key, tally})
	}
	sort.Slice(list, func(i, j int) bool { return list[i].compare(list[j].ScoreKey) < 0 })
	return list
}

func (k ScoreKey) compare(other ScoreKey) int {
	return cmp.Or(
		strings.Compare(k.Rules.String(), other.Rules.String()),
		k.strength()-other.strength(),
		slices.Compare(k.Names[:], other.Names[:]),
	)
}

func (k ScoreKey) strength() int {
	switch {
	case k.Computer == engine.Nobody:
		return 0
	case k.Matched:
		return coach.Best.Number() + 1
	}
	return k.Level.Number()
}
