package play

import (
	"slices"

	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// "Match me" has no state of its own. Its level follows from the stored results,
// and is written into a game as that begins, so it never changes during one.

// matchedLevel returns the level at which "Match me" would begin a game now.
func matchedLevel(save store.Save, rules engine.Rules) coach.Level {
	var past []coach.Encounter
	for _, result := range save.Results(rules) {
		outcome := coach.Win
		switch {
		case !result.ShowsStrength():
			continue
		case result.Winner == engine.Nobody:
			outcome = coach.Draw
		case result.Winner == result.Computer:
			outcome = coach.Loss
		}
		past = append(past, coach.Encounter{Level: result.Level, Outcome: outcome})
	}
	return coach.Match(rules, past)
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
	if before, found := save.Find(t.record.Before); found && before.Matched && before.Moves.Rules() == rules && !before.Ended() {
		return before.Level.Number()
	}
	for _, result := range slices.Backward(save.Results(rules)) {
		if result.Matched {
			return result.Level.Number()
		}
	}
	return 0
}
