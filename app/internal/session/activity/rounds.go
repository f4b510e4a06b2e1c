package activity

import (
	"time"

	"tictactoe/app/internal/scene"
)

// NextRound answers a [Touch] on a board whose game ended at that time. The second
// half of a double tap does nothing: neither of the one that ended the game, nor of this.
func NextRound(env *Env, isOver bool, since int64, next scene.Action) {
	const moment, doubleTap = 900, 300 * time.Millisecond
	if isOver && env.Now-since >= moment {
		env.Do(After{Delay: doubleTap, Action: next})
	}
}
