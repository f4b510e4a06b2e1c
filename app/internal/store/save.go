// Package store keeps what a player must not lose: games, scores, settings and
// solved puzzles. They are one versioned JSON document, described in
// app/README.md, which every later release has to open.
package store

import (
	"slices"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// MaxGames is how many games the history holds.
const MaxGames = 100

// A Save is everything kept. It is a value: its methods return a changed copy.
type Save struct {
	Settings Settings
	Games    []Record // the one played last comes first
	Scores   map[ScoreKey]Tally
	Solved   []string // puzzles, by their notation
}

// Settings are the choices that outlast a game.
type Settings struct {
	Names   [2]string     // of X and O; empty for the default
	Starter engine.Player // Nobody to take turns
	Mark    engine.Player // the person's, against the computer
	Level   coach.Level
	Theme   Theme
	Sound   bool
	Values  bool // show what each move leads to
}

// A Theme is a choice of colours.
type Theme string

// The themes.
const (
	System Theme = ""
	Light  Theme = "light"
	Dark   Theme = "dark"
)

// New returns what a first visit starts with.
func New() Save {
	return Save{Settings: Settings{Mark: engine.X, Level: coach.Medium}}
}

// A Record is one game of the history.
type Record struct {
	ID       string
	Game     engine.Game   // with any moves that can be redone
	Computer engine.Player // Nobody for two players
	Level    coach.Level
	Scored   bool   // it has had its one chance to count
	Before   string // the ID that Undo leads to from the first move
	After    string // the ID that Redo leads to from the last move
	Time     int64  // when it was last played, in Unix milliseconds
}

// Line returns the game with every undone move played again.
func (r Record) Line() engine.Game { return r.Game.Seek(r.Game.Len()) }

// Find looks a game up by its ID.
func (s Save) Find(id string) (Record, bool) {
	for _, record := range s.Games {
		if record.ID == id {
			return record, true
		}
	}
	return Record{}, false
}

// Put makes the record the newest game. It drops the oldest games past
// MaxGames, and keeps one empty board at most, which does not count as a game.
func (s Save) Put(record Record) Save {
	games := make([]Record, 0, len(s.Games)+1)
	played, hasEmpty := 0, false
	keep := func(r Record) {
		switch {
		case r.Game.Len() == 0 && !hasEmpty:
			games, hasEmpty = append(games, r), true
		case r.Game.Len() > 0 && played < MaxGames:
			games, played = append(games, r), played+1
		}
	}
	keep(record)
	for _, other := range s.Games {
		if other.ID != record.ID {
			keep(other)
		}
	}
	s.Games = games
	return s
}

// Solve marks a puzzle as solved.
func (s Save) Solve(puzzle string) Save {
	if !slices.Contains(s.Solved, puzzle) {
		s.Solved = append(slices.Clip(s.Solved), puzzle)
	}
	return s
}
