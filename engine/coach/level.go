package coach

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe/engine"
)

// A Level is how well the computer plays. There are ten. Their values are not
// in order of strength: compare their [Level.Number].
type Level int

// The levels that have names. [Levels] and [ParseLevel] give the others too.
const (
	Easy   Level = iota // level 2: takes a win, but often misses a block
	Medium              // level 4: wins and blocks, but walks into forks
	Hard                // level 7: slips rarely, and only into deep traps
	Best                // level 10: perfect where [IsExact], else as strong as its budget allows
)

// The levels that have only a number. Saves may hold these values.
const (
	level1 Level = 101
	level3 Level = 103
	level5 Level = 105
	level6 Level = 106
	level8 Level = 108
	level9 Level = 109
)

// ladder lists the levels from the weakest to the strongest.
var ladder = [...]Level{level1, Easy, level3, Medium, level5, level6, Hard, level8, level9, Best}

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Best: "best"}

// ParseLevel reads a level's name, or its number from 1 to 10. Letter case and
// surrounding spaces do not matter.
func ParseLevel(name string) (Level, error) {
	trimmed := strings.TrimSpace(name)
	for _, level := range ladder {
		if strings.EqualFold(trimmed, level.String()) || trimmed == strconv.Itoa(level.Number()) {
			return level, nil
		}
	}
	return Easy, fmt.Errorf("unknown level %.24q: use easy, medium, hard or best, or a number from 1 to 10", name)
}

// String returns what [ParseLevel] reads: "easy", "medium", "hard", "best", or
// the number of a level that has no name.
func (l Level) String() string {
	switch {
	case !l.exists():
		return fmt.Sprintf("Level(%d)", int(l))
	case l <= Best:
		return levelNames[l]
	}
	return strconv.Itoa(l.Number())
}

// Number returns the level's place from 1, the weakest, to 10, the strongest.
// It is 0 for a value that is no level.
func (l Level) Number() int { return slices.Index(ladder[:], l) + 1 }

func (l Level) exists() bool { return l.Number() > 0 }

// Levels returns the levels worth offering for these rules, weakest first. A
// solved board has no room for ten that differ. [Coach.Move] plays the others too.
func Levels(rules engine.Rules) []Level {
	// The cases come from the scores against model players in ladder_test.go.
	switch spare := min(rules.Width(), rules.Height()) - rules.K(); {
	case !IsExact(rules):
		return slices.Clone(ladder[:])
	case spare < -1: // a line is so hard to finish that Easy, who never stops trying, wins most
		return []Level{level1, Best}
	case spare < 0: // lines run one way only, and blocking more often wins no more
		return []Level{level1, Easy, Best}
	case rules.K() > 3: // whoever blocks every threat nearly always ties
		return []Level{level1, Easy, level3, Medium, Best}
	}
	return []Level{level1, Easy, level3, Medium, level5, level6, Hard, Best}
}
