package store

import (
	"maps"
	"strings"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A ScoreKey names a score. There is one for each variant and opponent.
type ScoreKey struct {
	Rules    engine.Rules
	Computer bool
	Level    coach.Level
}

// A Tally is a running score, as seen by the Home mark.
type Tally struct {
	Wins   int `json:"wins"`
	Ties   int `json:"ties"`
	Losses int `json:"losses"`
}

// ScoreKey names the score that the game counts towards.
func (r Record) ScoreKey() ScoreKey {
	if r.Computer == engine.Nobody {
		return ScoreKey{Rules: r.Game.Rules()}
	}
	return ScoreKey{r.Game.Rules(), true, r.Level}
}

// Home returns the mark whose wins a Tally counts: the person's against the
// computer, and X between two people.
func (r Record) Home() engine.Player {
	if r.Computer == engine.X {
		return engine.O
	}
	return engine.X
}

// Score adds a finished game to its tally.
func (s Save) Score(record Record) Save {
	tally := s.Scores[record.ScoreKey()]
	switch record.Game.Position().Result().Winner() {
	case engine.Nobody:
		tally.Ties++
	case record.Home():
		tally.Wins++
	default:
		tally.Losses++
	}
	scores := make(map[ScoreKey]Tally, len(s.Scores)+1)
	maps.Copy(scores, s.Scores)
	scores[record.ScoreKey()] = tally
	s.Scores = scores
	return s
}

// Compare orders scores by variant, then from two players to the top level.
func (k ScoreKey) Compare(other ScoreKey) int {
	if k.Rules == other.Rules && k.Computer && other.Computer {
		return int(k.Level - other.Level)
	}
	return strings.Compare(k.String(), other.String())
}

// String writes the key as it is stored: "classic", or "classic/hard".
func (k ScoreKey) String() string {
	if k.Computer {
		return k.Rules.String() + "/" + k.Level.String()
	}
	return k.Rules.String()
}

func parseScoreKey(text string) (key ScoreKey, err error) {
	rules, level, computer := strings.Cut(text, "/")
	if key.Rules, err = engine.ParseRules(rules); err == nil && computer {
		key.Computer = true
		key.Level, err = coach.ParseLevel(level)
	}
	return key, err
}
