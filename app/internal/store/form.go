package store

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Form is what a variant's results come to, so that no game has to read them all.
type Form struct {
	Standing coach.Standing // against the computer
	stamps   int            // a bit for each level
	Ties     int            // since the last win or loss
	results  int
}

// Form returns a variant's.
func (s Save) Form(rules engine.Rules) (form Form) {
	f := readFields(s.get(formPrefix + rules.String()))
	form.Standing = coach.Standing{Place: f.number("place"), Games: f.number("games")}
	form.stamps, form.Ties, form.results = f.number("stamps"), f.number("ties"), f.number("results")
	return form
}

// HasStamp reports whether the level is in the collection.
func (f Form) HasStamp(level coach.Level) bool { return f.stamps>>level&1 == 1 }

func (f Form) String() string {
	var w writer
	w.number("place", f.Standing.Place)
	w.number("games", f.Standing.Games)
	w.number("stamps", f.stamps)
	w.number("ties", f.Ties)
	w.number("results", f.results)
	return w.end(dates{})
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
