package coach

import (
	"math"

	"tictactoe/engine"
)

// An Encounter is a finished game between a person and the computer.
type Encounter struct {
	Level   Level
	Outcome Outcome // the person's: Win, Draw or Loss
}

// Match returns the level that should give a person an even game, from their
// earlier games under the same rules, oldest first. It is one of [Levels], and
// the weakest for a newcomer.
//
// A win never lowers it, a loss never raises it, and no game moves it by more
// than one place. Games against any level count, for as much as they surprise:
// beating a far weaker level, or losing to a far stronger one, says little.
func Match(rules engine.Rules, past []Encounter) Level {
	const (
		// The first games move the standing a whole place, to find the person's
		// strength soon. Later ones move it less, so that luck does not.
		firstStep, lastStep, easing = 1.0, 0.5, 0.04
		// A win lifts it a little less than a loss lowers it, in the person's favour.
		rise = 0.9
		// Each level scores about three points for every one of the level below.
		odds = 3
	)
	offered := Levels(rules)
	standing, step := 0.0, firstStep // a place in offered
	for _, game := range past {
		points, known := pointsFor[game.Outcome]
		if !known || !game.Level.exists() {
			continue
		}
		gap := float64(placeOf(game.Level, offered)) - math.Round(standing)
		surprise := points - 1/(1+math.Pow(odds, gap))
		standing += step * min(max(2*surprise, -1), rise)
		standing = min(max(standing, 0), float64(len(offered)-1))
		step = max(step-easing, lastStep)
	}
	return offered[int(math.Round(standing))]
}

var pointsFor = map[Outcome]float64{Win: 1, Draw: 0.5, Loss: 0}

// placeOf returns the place of the strongest offered level that is no stronger.
func placeOf(level Level, offered []Level) (place int) {
	for place+1 < len(offered) && offered[place+1] <= level {
		place++
	}
	return place
}
