package play

import (
	"slices"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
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
var summaries = [...]text.Msg{
	1: text.M("level.1.summary"), text.M("level.2.summary"), text.M("level.3.summary"), text.M("level.4.summary"), text.M("level.5.summary"),
	text.M("level.6.summary"), text.M("level.7.summary"), text.M("level.8.summary"), text.M("level.9.summary"), text.M("level.10.summary"),
}

func summary(rules engine.Rules, level coach.Level) text.Msg {
	switch {
	case !coach.IsExact(rules) || level.Number() < coach.Hard.Number():
		return summaries[level.Number()]
	case level == coach.Best:
		return text.M("level.perfect.summary")
	}
	return summaries[coach.Hard.Number()] // on a solved board, 8 and 9 are much like it
}

// levels are those that the variant offers, and the one in play even if it does not.
func (t Table) levels(w activity.World) scene.Levels {
	rules, playing := t.Game().Rules(), t.record.Level
	matched := matchedLevel(w.Save, rules)
	if t.record.Matched && !t.over() {
		matched = playing
	}
	levels := scene.Levels{Name: text.M("players.level"), Summary: summary(rules, playing), Match: scene.Level{
		Face: scene.Face{Level: matched.Number()},
		Control: scene.Control{
			Label: text.M("level.match"), Detail: text.M("level.match.summary", "number", matched.Number()),
			Chosen: t.record.Matched, Action: SetLevel{Match: true},
		},
	}}
	offered := coach.Levels(rules)
	if i := slices.IndexFunc(offered, func(l coach.Level) bool { return l.Number() >= playing.Number() }); offered[i] != playing {
		offered = slices.Insert(offered, i, playing)
	}
	for _, level := range offered {
		levels.Options = append(levels.Options, scene.Level{Face: scene.Face{Level: level.Number()}, Control: scene.Control{
			Label: text.M("text.number", "n", level.Number()), Detail: describe.GivenName(rules, level),
			Chosen: level == playing && !t.record.Matched, Action: SetLevel{Level: level},
		}})
	}
	return levels
}
