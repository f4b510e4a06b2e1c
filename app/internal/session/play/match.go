package play

import (
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// "Match me" has no state of its own. Its level follows from the stored results,
// and is written into a game as that begins, so it never changes during one.

// matchedLevel returns the level at which "Match me" would begin a game now.
func matchedLevel(save store.Save, rules engine.Rules) coach.Level {
	return save.Form(rules).Standing.Level(rules)
}

// matchNews says that "Match me" has changed the level, until the person plays.
// After a win it says so beforehand too.
func (t Table) matchNews(save store.Save) text.Msg {
	rules, level := t.Game().Rules(), t.record.Level.Number()
	if t.record.Matched && t.over() {
		if next := matchedLevel(save, rules).Number(); next > level {
			return text.M("match.next", "number", next)
		}
	}
	if !t.record.Matched || !t.untouched() {
		return text.Msg{}
	}
	switch before := t.lastMatched(save); {
	case before == 0:
		return text.M("match.first", "number", level)
	case level > before:
		return text.M("match.up", "number", level)
	case level < before:
		return text.M("match.down", "number", level)
	}
	return text.Msg{}
}

// lastMatched returns the number of the level that "Match me" last played at, or 0.
// The game before this one tells, even if it was left without a result.
func (t Table) lastMatched(save store.Save) int {
	rules := t.Game().Rules()
	if before := t.gameBefore(); before.Matched && before.Moves.Rules() == rules && !before.Ended() {
		return before.Level.Number()
	}
	return save.Form(rules).Matched.Number()
}
