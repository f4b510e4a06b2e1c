package play

import (
	"slices"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A reaction is how the robot takes a move.
type reaction struct {
	mood scene.Mood
	says string // a message's ID
}

// react finds what the last move did. A fork is still one after the move that cannot stop it.
func (t Table) react() reaction {
	switch kind, before := kindOfLast(t.Game()), kindOfLast(t.Game().Undo()); {
	case t.over() && t.ending() == scene.Won:
		return reaction{scene.Amazed, "robot.lost"}
	case t.over() && t.ending() == scene.Lost:
		return reaction{scene.Glad, "robot.won"}
	case t.over():
		return reaction{scene.Glad, "robot.tied"}
	case t.computerToMove() && isFork(kind), !t.computerToMove() && isFork(before):
		return reaction{scene.Worried, "robot.sees-fork"}
	case t.computerToMove():
		return reaction{mood: scene.Thinking}
	case isFork(kind):
		return reaction{scene.Sly, "robot.fork"}
	case kind == coach.Block || kind == coach.BlockBoard:
		return reaction{scene.Blocking, "robot.blocks"}
	case t.untouched():
		return reaction{scene.Calm, "robot.hello"}
	}
	return reaction{mood: scene.Calm}
}

func kindOfLast(game engine.Game) coach.Kind {
	cell, moved := game.Position().Last()
	if !moved {
		return coach.NoReason
	}
	reason, _ := coach.Explain(game.Undo().Position(), cell) // it was legal
	return reason.Kind
}

func isFork(kind coach.Kind) bool { return kind == coach.Fork || kind == coach.BlockWithFork }

// portrait shows a robot, with its stamp if that has been earned in this variant.
func (t shown) portrait(level coach.Level) scene.Level {
	return scene.Level{
		Face:    scene.Face{Level: level.Number(), Mood: scene.Calm, Stamped: t.Save.Form(t.rules()).HasStamp(level)},
		Control: scene.Control{Label: describe.Robot(level), Detail: describe.GivenName(t.rules(), level), Action: SetLevel{Level: level}},
	}
}

// showRobot gives the scene the opponent's face and words, and after a win the next one's.
func (t shown) showRobot(s *scene.Scene) {
	rules, robot := t.rules(), t.portrait(t.record.Level)
	robot.Face.Mood = t.reaction.mood
	s.Aside.Face, s.Aside.Says = robot.Face, text.M(t.reaction.says, "name", robot.Label)
	levels := coach.Levels(rules)
	for _, level := range levels {
		s.Aside.Collection = append(s.Aside.Collection, t.portrait(level))
	}
	if t.stamped {
		s.Detail.Text = text.M("stamp.earned", "name", robot.Label)
	} else if t.scored && t.record.Helped && t.ending() == scene.Won {
		s.Detail.Text = text.M("stamp.helped")
	}

	next := matchedLevel(t.Save, rules)
	if above := slices.IndexFunc(levels, func(l coach.Level) bool { return l > t.record.Level }); !t.record.Matched && t.stamped && above >= 0 {
		next = levels[above]
		s.Detail.Offer = &scene.Control{Label: text.M("robot.play", "name", describe.Robot(next)), Action: SetLevel{Level: next}}
	} else if t.record.Matched && t.over() && next > t.record.Level {
		s.Detail.Text = text.Join(s.Detail.Text, text.M("match.next", "name", describe.Robot(next)))
	} else {
		return
	}
	s.Aside.Next = t.portrait(next).Face
}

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

// summary says what to expect of the level being played.
func (t Table) summary() text.Msg {
	level := t.record.Level
	if coach.IsExact(t.rules()) {
		if level == coach.Best {
			return text.M("level.perfect.summary")
		}
		level = min(level, coach.Hard) // on a solved board, 8 and 9 are much like it
	}
	return text.M(summaries[level])
}

// matchedLevel returns the level at which "Match me" would begin a game now. That follows from
// the stored results, and is written into a game as it begins, so it never changes during one.
func matchedLevel(save store.Save, rules engine.Rules) coach.Level {
	return save.Form(rules).Standing.Level(rules)
}

// levels offers "Match me", and each robot that plays this variant.
func (t shown) levels() scene.Levels {
	rules, playing := t.rules(), t.record.Level
	match := t.portrait(matchedLevel(t.Save, rules))
	if t.record.Matched && !t.over() {
		match = t.portrait(playing)
	}
	match.Control = scene.Control{Label: text.M("level.match"), Detail: text.M("level.match.summary", "name", match.Label), Chosen: t.record.Matched, Action: SetLevel{Match: true}}
	levels := scene.Levels{match}
	for _, level := range slices.Compact(slices.Sorted(slices.Values(append(coach.Levels(rules), playing)))) {
		robot := t.portrait(level)
		robot.Chosen = level == playing && !t.record.Matched
		levels = append(levels, robot)
	}
	return levels
}
