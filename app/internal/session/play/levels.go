package play

import (
	"slices"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// SetLevel chooses how well the computer plays, and closes the dialog.
type SetLevel struct {
	own
	Level coach.Level
	Match bool // "Match me", in place of a Level
}

func (a SetLevel) apply(s *step) {
	players := s.record.Players
	if players.Computer == engine.Nobody {
		return
	}
	s.Then(activity.NoDialog)
	s.Save.Settings.Match = a.Match
	if !a.Match {
		s.Save.Settings.Level = a.Level
	}
	isOtherLevel := !a.Match && a.Level != players.Level
	if a.Match != players.Matched || isOtherLevel {
		players.Level, players.Matched = a.Level, a.Match
		s.change(players)
	}
}

// summaries say what to expect of each level, by its number.
var summaries = [...]string{
	1: "level.1.summary", "level.2.summary", "level.3.summary", "level.4.summary", "level.5.summary",
	"level.6.summary", "level.7.summary", "level.8.summary", "level.9.summary", "level.10.summary",
}

func summary(rules engine.Rules, level coach.Level) text.Msg {
	switch {
	case !coach.IsExact(rules) || level < coach.Hard:
		return text.M(summaries[level])
	case level == coach.Best:
		return text.M("level.perfect.summary")
	}
	return text.M(summaries[coach.Hard]) // on a solved board, 8 and 9 are much like it
}

// matchedLevel returns the level at which "Match me" would begin a game now. That follows from
// the stored results, and is written into a game as it begins, so it never changes during one.
func matchedLevel(save store.Save, rules engine.Rules) coach.Level {
	return save.Form(rules).Standing.Level(rules)
}

// levels offers "Match me", and each robot that plays this variant.
func (t Table) levels(w activity.World) scene.Levels {
	rules, playing := t.Game().Rules(), t.record.Level
	match := t.portrait(w, matchedLevel(w.Save, rules))
	if t.record.Matched && !t.over() {
		match = t.portrait(w, playing)
	}
	match.Control = scene.Control{Label: text.M("level.match"), Detail: text.M("level.match.summary", "name", match.Label), Chosen: t.record.Matched, Action: SetLevel{Match: true}}
	levels := scene.Levels{match}
	for _, level := range slices.Compact(slices.Sorted(slices.Values(append(coach.Levels(rules), playing)))) {
		robot := t.portrait(w, level)
		robot.Chosen = level == playing && !t.record.Matched
		levels = append(levels, robot)
	}
	return levels
}
