package coach

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A Level is how well the computer plays. Its value is its number, from 1, the
// weakest, to 10, the strongest. The zero Level is no level.
type Level int

// The levels that have names.
const (
	Easy   Level = 2  // takes a win, but often misses a block
	Medium Level = 4  // wins and blocks, but walks into forks
	Hard   Level = 7  // slips rarely, and only into deep traps
	Best   Level = 10 // perfect where [IsExact], else as strong as its budget allows
)

var levelNames = map[Level]string{Easy: "easy", Medium: "medium", Hard: "hard", Best: "best"}

// ParseLevel reads a level's name, or its number from 1 to 10. Letter case and
// surrounding spaces do not matter.
func ParseLevel(name string) (Level, error) {
	trimmed := strings.TrimSpace(name)
	for level := Level(1); level <= Best; level++ {
		if strings.EqualFold(trimmed, level.String()) || trimmed == strconv.Itoa(level.Number()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("unknown level %.24q: use easy, medium, hard or best, or a number from 1 to 10", name)
}

// String returns what [ParseLevel] reads: "easy", "medium", "hard", "best", or
// the number of a level that has no name.
func (l Level) String() string { return cmp.Or(levelNames[l], strconv.Itoa(l.Number())) }

// Number returns the level's value as an int.
func (l Level) Number() int { return int(l) }

func (l Level) exists() bool { return 1 <= l && l <= Best }

// Levels returns the levels worth offering for these rules, weakest first. A
// solved board has no room for ten that differ. [Coach.Move] plays the others too.
func Levels(rules engine.Rules) []Level {
	// The cases come from the scores against model players in ladder_test.go.
	switch spare := min(rules.Width(), rules.Height()) - rules.K(); {
	case !IsExact(rules):
		return []Level{1, Easy, 3, Medium, 5, 6, Hard, 8, 9, Best}
	case spare < -1: // a line is so hard to finish that Easy, who never stops trying, wins most
		return []Level{1, Best}
	case spare < 0: // lines run one way only, and blocking more often wins no more
		return []Level{1, Easy, Best}
	case rules.K() > 3: // whoever blocks every threat nearly always ties
		return []Level{1, Easy, 3, Medium, Best}
	}
	return []Level{1, Easy, 3, Medium, 5, 6, Hard, Best}
}
