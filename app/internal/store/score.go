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
		p = Players{Computer: engine.O, Level: coach.Best, Matched: true} // any one level would do
	case p.Computer != engine.Nobody:
		p.Computer = engine.O
	case p.Home() == engine.O:
		p.Names[0], p.Names[1] = p.Names[1], p.Names[0]
	}
	return ScoreKey{rules, p}
}

func (r Result) tally() Tally {
	switch {
	case r.isTotal():
		return r.total
	case r.Winner == engine.Nobody:
		return Tally{Ties: 1}
	case r.Winner == r.Home():
		return Tally{Wins: 1}
	}
	return Tally{Losses: 1}
}

func (k ScoreKey) key() string {
	return scorePrefix + Result{Rules: k.Rules, Players: k.Players}.String()
}

// count adds a result to its score and its variant's Form.
func (s *Save) count(r Result) {
	key := scoreKey(r.Rules, r.Players)
	s.keepScore(key, s.Tally(key).plus(r.tally()), s.Form(r.Rules).after(r))
}

func (s *Save) keepScore(key ScoreKey, tally Tally, form Form) {
	s.written[key.key()] = Result{Rules: key.Rules, Players: key.Players, total: tally}.String()
	s.written[formPrefix+key.Rules.String()] = write(form.fields)
}

// recount derives the scores and the Forms afresh, after results have come that may be older than others.
func (s *Save) recount() {
	s.drop(scorePrefix, formPrefix)
	tallies, forms := map[ScoreKey]Tally{}, map[engine.Rules]Form{}
	for _, r := range s.results("") {
		key := scoreKey(r.Rules, r.Players)
		tallies[key], forms[r.Rules] = tallies[key].plus(r.tally()), forms[r.Rules].after(r)
		s.cache.pause()
	}
	for key, tally := range tallies {
		s.keepScore(key, tally, forms[key.Rules])
	}
}

// Tally returns one score.
func (s Save) Tally(key ScoreKey) Tally {
	score, _ := parseResult(s.get(key.key())) // nothing, if there is none
	return score.total
}

// Scores lists every score: by variant, then from two people to the top level.
func (s Save) Scores() (list []Score) {
	for _, text := range s.scan(scorePrefix) {
		score, _ := parseResult(text)
		list = append(list, Score{scoreKey(score.Rules, score.Players), score.total})
	}
	sort.Slice(list, func(i, j int) bool { return list[i].compare(list[j].ScoreKey) < 0 }) // slices.SortFunc would add 4 KB to the download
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
	if k.Matched {
		return coach.Best.Number() + 1
	}
	return k.Level.Number()
}

// A Form is what a variant's results come to, so that no game has to read them all.
type Form struct {
	Standing coach.Standing // against the computer
	stamps   int            // a bit for each level
	Ties     int            // since the last win or loss
	results  int
}

// Form returns a variant's.
func (s Save) Form(rules engine.Rules) (form Form) {
	read(s.get(formPrefix+rules.String()), form.fields) // nothing, if there is none
	return form
}

// HasStamp reports whether the level is in the collection.
func (f Form) HasStamp(level coach.Level) bool { return f.stamps>>level&1 == 1 }

func (f *Form) fields(c *codec) {
	c.number("place", &f.Standing.Place)
	c.number("games", &f.Standing.Games)
	c.number("stamps", &f.stamps)
	c.number("ties", &f.Ties)
	c.number("results", &f.results)
	c.end(&dates{})
}

func (f Form) after(r Result) Form {
	if r.earnsStamp() {
		f.stamps |= 1 << r.Level
	}
	if r.isTotal() {
		return f
	}
	outcome, ties := coach.Win, 0
	switch r.Winner {
	case engine.Nobody:
		outcome, ties = coach.Draw, f.Ties+1
	case r.Computer:
		outcome = coach.Loss
	}
	f.Ties, f.results = ties, f.results+1
	if r.ShowsStrength() {
		f.Standing = f.Standing.After(r.Rules, coach.Encounter{Level: r.Level, Outcome: outcome})
	}
	return f
}
