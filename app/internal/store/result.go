package store

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Result is how a game that counted ended. It outlasts the game's moves.
type Result struct {
	Rules engine.Rules
	Players
	Winner        engine.Player // Nobody for a tie
	Given, Helped bool          // as in its Game
	dates

	total Tally // in place of one game: a score, or what format 1 had counted
}

// ShowsStrength reports whether it is of a whole game against the computer, and owes nothing to help.
func (r Result) ShowsStrength() bool {
	return r.Computer != engine.Nobody && !r.Given && (!r.Helped || r.Winner == r.Computer)
}

// earnsStamp holds for a win, and for a tie with the one that never loses.
func (r Result) earnsStamp() bool {
	isPerfect := r.Level == coach.Best && coach.IsExact(r.Rules)
	return r.ShowsStrength() && (r.tally().Wins > 0 || isPerfect && r.tally().Ties > 0)
}

func (r Result) isTotal() bool { return r.total != Tally{} }

func (r *Result) fields(c *codec) {
	var err error
	r.Rules, err = engine.ParseRules(c.field("rules", r.Rules.String()))
	r.Players.fields(c)
	c.number("wins", &r.total.Wins)
	c.number("ties", &r.total.Ties)
	c.number("losses", &r.total.Losses)
	c.check(err == nil && r.total.valid())
	if !r.isTotal() {
		winner := c.field("winner", cmp.Or(r.Winner.String(), "tie"))
		r.Winner = link.ParseMark(winner)
		c.check(winner == "tie" || r.Winner != engine.Nobody)
		c.flag("given", &r.Given)
		c.flag("helped", &r.Helped)
	}
	c.end(&r.dates)
}

func (r Result) String() string { return write(r.fields) }

func parseResult(text string) (r Result, ok bool) {
	ok = read(text, r.fields)
	return r, ok
}

// result returns how the game ended, which it must have.
func (g Game) result() Result {
	return Result{Rules: g.Moves.Rules(), Players: g.Players, Winner: g.Whole().Position().Result().Winner(), Given: g.Given, Helped: g.Helped, dates: g.dates}
}

// results returns those whose records hold that text, oldest first.
func (s *Save) results(holding string) (results []Result) {
	for _, text := range s.scan(resultPrefix) {
		s.cache.pause()
		if !strings.Contains(text, holding) {
			continue
		}
		if result, ok := parseResult(text); ok {
			results = append(results, result)
		}
	}
	sort.Slice(results, func(i, j int) bool {
		s.cache.pause()
		return results[i].order < results[j].order
	})
	return results
}

// Results lists a variant's results, oldest first. It reads every result that there is.
func (s Save) Results(rules engine.Rules) []Result {
	// Every new result changes the Form, so that tells whether the list is still true.
	key := rules.String() + s.get(formPrefix+rules.String())
	if _, isListed := s.cache.results[key]; !isListed {
		s.cache.results[key] = slices.DeleteFunc(s.results(" rules="+rules.String()+" "), Result.isTotal)
	}
	return s.cache.results[key]
}
