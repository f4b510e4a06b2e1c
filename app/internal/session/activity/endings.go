package activity

import (
	"time"

	"tictactoe/app/internal/scene"
	"tictactoe/engine"
)

// A Tune is one of the game's sounds.
type Tune int

// The tunes.
const (
	TuneX Tune = iota
	TuneO
	TuneInvalid
	TuneWin
	TuneLoss
	TuneTie
	TuneSolved
)

// TuneOf returns the sound of the move that led to a position, for whoever plays against that opponent.
func TuneOf(position engine.Position, opponent engine.Player) Tune {
	switch ending := EndingOf(position, opponent); {
	case !position.IsOver() && position.Turn() == engine.O:
		return TuneX
	case !position.IsOver():
		return TuneO
	case ending == scene.Tied:
		return TuneTie
	case ending == scene.Lost:
		return TuneLoss
	}
	return TuneWin
}

// EndingOf says what a finished game means to whoever plays against that opponent,
// who is Nobody if both players are here.
func EndingOf(position engine.Position, opponent engine.Player) scene.Ending {
	switch position.Result().Winner() {
	case engine.Nobody:
		return scene.Tied
	case opponent:
		return scene.Lost
	}
	return scene.Won
}

// NextRound answers a [Touch] on a board whose game ended at that time. The second
// half of a double tap does nothing: neither of the one that ended the game, nor of this.
func NextRound(env *Env, isOver bool, since int64, next scene.Action) {
	const moment, doubleTap = 900, 300 * time.Millisecond
	if isOver && env.Now-since >= moment {
		env.Do(After{Delay: doubleTap, Action: next})
	}
}
