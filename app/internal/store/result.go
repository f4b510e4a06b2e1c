package store

import (
	"cmp"
	"slices"

	"tictactoe/engine"
)

// MaxResults is how many results are kept: ten games a day for over five years.
// The scores count no others, but for the totals carried over from format 1.
const MaxResults = 20_000

// A Result is how a game that counted ended. It outlasts the game's moves.
type Result struct {
	Rules engine.Rules
	Players
	Winner engine.Player // Nobody for a tie
	Time   int64         // in Unix milliseconds
	Given  bool          // as in its Game
}

// ShowsStrength reports whether it is of a whole game against the computer.
func (r Result) ShowsStrength() bool { return r.Computer != engine.Nobody && !r.Given }

// A storedResult is a Result, or a total from format 1 with no games behind it.
type storedResult struct {
	Result
	carried Tally
}

func (r storedResult) isTotal() bool { return r.carried != Tally{} }

func (r storedResult) record(id string) *record {
	var w writer
	w.text("rules", r.Rules.String())
	r.encode(&w)
	if r.isTotal() {
		w.number("wins", int64(r.carried.Wins))
		w.number("ties", int64(r.carried.Ties))
		w.number("losses", int64(r.carried.Losses))
	} else {
		w.text("winner", cmp.Or(r.Winner.String(), "tie"))
		w.flag("given", r.Given)
	}
	return w.record(key{resultKind, id}, r.Time)
}

func decodeResult(f *reader) *storedResult {
	rules, err := engine.ParseRules(f.text("rules"))
	r := &storedResult{Result: Result{Rules: rules, Players: decodePlayers(f)}}
	r.carried = Tally{int(f.number("wins")), int(f.number("ties")), int(f.number("losses"))}
	f.check(err == nil && r.carried.valid())
	if !r.isTotal() {
		switch f.text("winner") {
		case "x":
			r.Winner = engine.X
		case "o":
			r.Winner = engine.O
		case "tie":
		default:
			f.check(false)
		}
		r.Given = f.flag("given")
	}
	return r
}

func (r *record) result() *storedResult {
	result, _ := r.decode().(*storedResult)
	return result
}

func isSingle(r *record) bool { return !r.result().isTotal() }

// result returns how the game ended, which it must have.
func (g Game) result() storedResult {
	return storedResult{Result: Result{g.Moves.Rules(), g.Players, g.Whole().Position().Result().Winner(), g.Time, g.Given}}
}

// Count adds the result of a game that has ended, if it is one that counts. The
// result's ID comes from the game's identity and moves, so it counts once
// however many tabs, links and backups bring it.
func (s Save) Count(game Game) Save {
	if game.Scoring != Counts || !game.Ended() {
		return s
	}
	d := s.draft()
	d.merge(game.result().record(digest(cmp.Or(game.Identity, game.ID), game.Whole().String())))
	d.trimResults()
	return d.Save
}

// Results lists a variant's results, oldest first.
func (s Save) Results(rules engine.Rules) []Result {
	scores := s.scores()
	if _, listed := scores.results[rules]; !listed {
		records := s.newestFirst(resultKind, func(r *record) bool { return isSingle(r) && r.result().Rules == rules })
		results := make([]Result, 0, len(records))
		for _, r := range slices.Backward(records) {
			result := r.result().Result
			result.Time = r.time()
			results = append(results, result)
		}
		scores.results[rules] = results
	}
	return scores.results[rules]
}

// ClearScores drops every result.
func (s Save) ClearScores() Save {
	d := s.draft()
	d.clear(resultKind)
	return d.Save
}

func (d *draft) trimResults() { d.trim(resultKind, MaxResults, isSingle) }
