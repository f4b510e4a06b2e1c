package coach

import (
	"math"
	"slices"

	"tictactoe/engine"
)

// Levels returns the levels worth offering for these rules, weakest first. A
// small board has no room for ten that differ. [Coach.Move] plays the others too.
func Levels(rules engine.Rules) []Level {
	return slices.Clone(ladder[:])
}

// An Encounter is a finished game between a person and the computer.
type Encounter struct {
	Level   Level
	Outcome Outcome // the person's: Win, Draw or Loss
}

// Match returns the level that should give a person an even game, from their
// earlier games under the same rules, oldest first. It starts at level 1.
func Match(rules engine.Rules, past []Encounter) Level {
	offered := Levels(rules)
	rung := 0.0
	for _, game := range past {
		rung += map[Outcome]float64{Win: 1, Loss: -1}[game.Outcome]
		rung = min(max(rung, 0), float64(len(offered)-1))
	}
	return offered[int(math.Round(rung))]
}
