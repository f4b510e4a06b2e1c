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
	var standing Standing
	for _, game := range past {
		standing = standing.After(rules, game)
	}
	return standing.Level(rules)
}

// A Standing is all that [Match] needs to know of a person's earlier games. The
// zero value is a newcomer's.
type Standing struct {
	Place int // among the [Levels], in millionths
	Games int
}

const wholePlace = 1_000_000

// Level returns the one for the next game.
func (s Standing) Level(rules engine.Rules) Level {
	offered := Levels(rules)
	return offered[min(s.nearestPlace(), len(offered)-1)]
}

func (s Standing) nearestPlace() int { return (s.Place + wholePlace/2) / wholePlace }

// After returns the standing after one more game.
func (s Standing) After(rules engine.Rules, game Encounter) Standing {
	const (
		// The first games move the standing a whole place, to find the person's
		// strength soon. Later ones move it less, so that luck does not.
		firstStep, lastStep, easing = 1.0, 0.5, 0.04
		// A win lifts it a little less than a loss lowers it, in the person's favour.
		rise = 0.9
		// Each level scores about three points for every one of the level below.
		odds = 3
	)
	points, known := pointsFor[game.Outcome]
	if !known || !game.Level.exists() {
		return s
	}
	offered := Levels(rules)
	// A level that is not offered counts as the strongest below it that is.
	played := len(offered) - 1
	for offered[played] > game.Level {
		played--
	}
	gap := float64(played - s.nearestPlace())
	surprise := points - 1/(1+math.Pow(odds, gap))
	step := max(firstStep-easing*float64(s.Games), lastStep)
	place := s.Place + int(math.Round(wholePlace*step*min(max(2*surprise, -1), rise)))
	return Standing{min(max(place, 0), wholePlace*(len(offered)-1)), s.Games + 1}
}

var pointsFor = map[Outcome]float64{Win: 1, Draw: 0.5, Loss: 0}
