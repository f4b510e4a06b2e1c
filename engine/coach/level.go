package coach

import (
	"fmt"
	"strings"
)

// A Level is how well the computer plays.
type Level int

// The levels, weakest first.
const (
	Easy   Level = iota // takes a win, but often misses a block
	Medium              // wins and blocks, but walks into forks
	Hard                // slips rarely, and only into deep traps
	Best                // perfect where [IsExact], else as strong as its budget allows
)

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard", Best: "best"}

// ParseLevel reads a level's name. Letter case and surrounding spaces do not matter.
func ParseLevel(name string) (Level, error) {
	for level, known := range levelNames {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Level(level), nil
		}
	}
	return Easy, fmt.Errorf("unknown level %.24q: use easy, medium, hard or best", name)
}

// String returns "easy", "medium", "hard" or "best".
func (l Level) String() string {
	if !l.exists() {
		return fmt.Sprintf("Level(%d)", int(l))
	}
	return levelNames[l]
}

func (l Level) exists() bool { return l >= Easy && l <= Best }
