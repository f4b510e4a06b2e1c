// Package progress keeps and works out how far a player has come: their strength,
// the lessons done, the puzzles solved and the mistakes to put right. The
// activities of learning share it.
package progress

// A Game is one result against the computer.
type Game struct {
	Level     int // from 1 to 10
	Won, Lost bool
	Time      int64 // in Unix milliseconds
}

const (
	// Window is how many of the latest games show how strong a player is now.
	Window = 30
	// Evidence is the fewest games against a level that say anything about it.
	Evidence = 3

	topLevel = 10
)

// A Point is the level that the player held their own against after a game, or
// 0 for none.
type Point struct {
	Level int
	Time  int64
}

// lately counts, by level, the games in the Window and those of them that were lost.
func lately(games []Game) (met, lost [topLevel + 1]int) {
	for _, g := range games[max(len(games)-Window, 0):] {
		if met[g.Level]++; g.Lost {
			lost[g.Level]++
		}
	}
	return met, lost
}

// Held returns a Point for each of the games, which come oldest first. A player
// holds their own against the highest level that they have met at least
// Evidence times in the Window, and lost to at most half of those times.
func Held(games []Game) []Point {
	points := make([]Point, len(games))
	for i, g := range games {
		met, lost := lately(games[:i+1])
		points[i].Time = g.Time
		for level := range met {
			if met[level] >= Evidence && 2*lost[level] <= met[level] {
				points[i].Level = level
			}
		}
	}
	return points
}

// Nearest returns the highest level above the one held at which the player has lately won
// or tied, how often, and how many more such games would make it theirs. It is 0 if there is none.
func Nearest(games []Game, held int) (level, good, needed int) {
	met, lost := lately(games)
	for l := range met {
		if l > held && met[l] > lost[l] {
			level = l
		}
	}
	return level, met[level] - lost[level], max(Evidence, 2*lost[level]) - met[level]
}

// Beaten returns the highest level that the player has ever beaten, or 0.
func Beaten(games []Game) (level int) {
	for _, g := range games {
		if g.Won {
			level = max(level, g.Level)
		}
	}
	return level
}
