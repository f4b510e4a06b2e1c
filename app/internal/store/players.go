package store

import (
	"tictactoe/app/internal/name"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Players says who played a game: two people, or one and the computer.
type Players struct {
	Names    [2]string     // of X and O, between two people; empty for the default
	Computer engine.Player // Nobody for two people
	Level    coach.Level   // at which the computer played
	Matched  bool          // "Match me" chose the Level
}

// Name returns what the person with that mark was called: "" for the default.
func (p Players) Name(mark engine.Player) string { return p.Names[mark-engine.X] }

// Home returns the mark whose wins a [Tally] counts: the person's against the
// computer. Between two people it is that of the name that sorts first, so that
// they keep one score when they swap marks, and X unless both have names.
func (p Players) Home() engine.Player {
	if p.Computer != engine.Nobody {
		return p.Computer.Other()
	}
	if p.Names[1] != "" && p.Names[1] < p.Names[0] {
		return engine.O
	}
	return engine.X
}

// tidy drops what does not apply, so that equal Players compare equal.
func (p Players) tidy() Players {
	if p.Computer == engine.Nobody {
		return Players{Names: [2]string{name.Clean(p.Names[0]), name.Clean(p.Names[1])}}
	}
	return Players{Computer: p.Computer, Level: p.Level, Matched: p.Matched}
}

func (p Players) encode(w *writer) {
	p = p.tidy()
	w.text("x", p.Names[0])
	w.text("o", p.Names[1])
	if p.Computer != engine.Nobody {
		w.text("computer", p.Computer.String())
		w.text("level", p.Level.String())
		w.flag("matched", p.Matched)
	}
}

func decodePlayers(f *reader) (p Players) {
	p.Names = [2]string{f.text("x"), f.text("o")}
	if p.Computer = f.mark("computer"); p.Computer != engine.Nobody {
		level, err := coach.ParseLevel(f.text("level"))
		f.check(err == nil)
		p.Level, p.Matched = level, f.flag("matched")
	}
	return p.tidy()
}
