package store

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Form is what a variant's results come to, so that no game has to read them all.
type Form struct {
	Standing coach.Standing // against the computer
	Matched  coach.Level    // in the last result of "Match me"
	Ties     int            // since the last win or loss
	results  int
}

// Form returns a variant's.
func (s Save) Form(rules engine.Rules) (form Form) {
	f := readFields(s.get(formPrefix + rules.String()))
	form.Standing = coach.Standing{Place: int(f.number("place")), Games: int(f.number("games"))}
	form.Matched, form.Ties, form.results = coach.Level(f.number("matched")), int(f.number("ties")), int(f.number("results"))
	return form
}

func (f Form) String() string {
	var w writer
	w.number("place", int64(f.Standing.Place))
	w.number("games", int64(f.Standing.Games))
	w.number("matched", int64(f.Matched))
	w.number("ties", int64(f.Ties))
	w.number("results", int64(f.results))
	return w.end(dates{})
}

func (f Form) after(r Result) Form {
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
	if r.Matched {
		f.Matched = r.Level
	}
	return f
}
