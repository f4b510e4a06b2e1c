package store

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// A Result is how a game that counted ended. It outlasts the game's moves.
type Result struct {
	Rules engine.Rules
	Players
	Winner engine.Player // Nobody for a tie
	Given  bool          // as in its Game
	dates

	total Tally // in place of one game: a score, or what format 1 had counted
}

// ShowsStrength reports whether it is of a whole game against the computer.
func (r Result) ShowsStrength() bool { return r.Computer != engine.Nobody && !r.Given }

func (r Result) isTotal() bool { return r.total != Tally{} }

func (r Result) String() string {
	var w writer
	w.text("rules", r.Rules.String())
	r.encode(&w)
	w.number("wins", int64(r.total.Wins))
	w.number("ties", int64(r.total.Ties))
	w.number("losses", int64(r.total.Losses))
	if !r.isTotal() {
		w.text("winner", cmp.Or(r.Winner.String(), "tie"))
		w.flag("given", r.Given)
	}
	return w.end(r.dates)
}

func parseResult(text string) (r Result, ok bool) {
	f := readFields(text)
	rules, err := engine.ParseRules(f.text("rules"))
	r = Result{Rules: rules, Players: decodePlayers(&f)}
	r.total = Tally{int(f.number("wins")), int(f.number("ties")), int(f.number("losses"))}
	f.check(err == nil && r.total.valid())
	if !r.isTotal() {
		winner := f.text("winner")
		r.Winner, r.Given = link.ParseMark(winner), f.flag("given")
		f.check(winner == "tie" || r.Winner != engine.Nobody)
	}
	r.dates, ok = f.end()
	return r, ok
}

// result returns how the game ended, which it must have.
func (g Game) result() Result {
	return Result{Rules: g.Moves.Rules(), Players: g.Players, Winner: g.Whole().Position().Result().Winner(), Given: g.Given, dates: g.dates}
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
