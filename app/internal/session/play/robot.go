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
func (t Table) portrait(w activity.World, level coach.Level) scene.Level {
	rules := t.Game().Rules()
	return scene.Level{
		Face:    scene.Face{Level: level.Number(), Mood: scene.Calm, Stamped: w.Save.Form(rules).HasStamp(level)},
		Control: scene.Control{Label: describe.Robot(level), Detail: describe.GivenName(rules, level), Action: SetLevel{Level: level}},
	}
}

// showRobot gives the scene the opponent's face and words, and after a win the next one's.
func (t Table) showRobot(s *scene.Scene, w activity.World) {
	rules, robot := t.Game().Rules(), t.portrait(w, t.record.Level)
	robot.Face.Mood = t.reaction.mood
	s.Aside.Face, s.Aside.Says = robot.Face, text.M(t.reaction.says, "name", robot.Label)
	levels := coach.Levels(rules)
	for _, level := range levels {
		s.Aside.Collection = append(s.Aside.Collection, t.portrait(w, level))
	}
	if t.stamped {
		s.Detail.Text = text.M("stamp.earned", "name", robot.Label)
	} else if t.scored && t.record.Helped && t.ending() == scene.Won {
		s.Detail.Text = text.M("stamp.helped")
	}

	next := matchedLevel(w.Save, rules)
	if above := slices.IndexFunc(levels, func(l coach.Level) bool { return l > t.record.Level }); !t.record.Matched && t.stamped && above >= 0 {
		next = levels[above]
		s.Detail.Offer = &scene.Control{Label: text.M("robot.play", "name", describe.Robot(next)), Action: SetLevel{Level: next}}
	} else if t.record.Matched && t.over() && next > t.record.Level {
		s.Detail.Text = text.Join(s.Detail.Text, text.M("match.next", "name", describe.Robot(next)))
	} else {
		return
	}
	s.Aside.Next = t.portrait(w, next).Face
}
