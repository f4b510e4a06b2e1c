package puzzle

import (
	"slices"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Scene is the puzzle's board, with its task or the verdict on a try.
func (p Puzzle) Scene(w activity.World) scene.Scene {
	s, rules, position := p.frame(w), p.start.Rules(), p.game.Position()
	s.Board, s.Player = variant.Board(position, p.TakesMoves()), variant.Drawn(p.start.Turn())
	variant.ShowAges(&s.Board, p.game)

	switch p.phase {
	case open:
		p.describeTask(&s)
	case setting, checking:
		s.Status = text.M("status.checking")
	case wrong, solved:
		s.Status, s.Detail.Text = text.M("status.not-quite"), advice.Attempt(rules, p.attempt)
		advice.DrawAttempt(&s.Board, position, p.attempt)
		s.Learn = course.Link(rules, p.attempt.Why.Kind)
		if p.phase == solved {
			s.Status, s.Board.Ending = text.M("puzzle.solved"), scene.Solved
		}
	}
	p.hint.Show(&s, position)
	return s
}

// frame is what goes round the board, which depends on where the puzzle is from.
func (p Puzzle) frame(w activity.World) scene.Scene {
	name, set, trail := variant.Of(p.start.Rules()).Name, p.set(), p.Trail()
	back, parent := text.M("puzzle.all"), trail[len(trail)-2]
	title, strip := text.M("puzzle.shared", "variant", name), scene.Banner{Text: text.M("puzzle.unlisted")}
	next := scene.Control{Icon: scene.IconPuzzle, Label: back, Link: set.Link().String()}
	onward := func(fragment string) {
		next = scene.Control{Icon: scene.IconNext, Label: text.M("puzzle.next"), Link: fragment}
	}

	switch list := set.Puzzles(); {
	case p.from == link.OwnMistakes:
		back, strip.Text = text.M("mistakes.title"), text.M("mistakes.yours")
		if m := progress.MistakeAt(w.Save, p.puzzle.Game); m.State == progress.Missed && !m.IsDue(w.Now) {
			strip.Text = text.M("mistakes.returns")
		}
		next.Label, next.Link = back, parent.String()
		if others := slices.DeleteFunc(progress.Due(w), func(other coach.Puzzle) bool { return other.Game == p.puzzle.Game }); len(others) > 0 {
			onward(ownMistakes.LinkTo(others[0]))
		}
	case p.from == link.Today:
		back, title, strip.Text = text.M("learn.back"), text.M("puzzle.today"), name
	case slices.Contains(list, p.puzzle):
		title, strip = text.M("puzzle.title", "variant", name, "number", number(p.puzzle, coach.Puzzles(set.Rules))), set.Progress(w.Save)
		if i := number(p.puzzle, list); i < len(list) {
			onward(set.LinkTo(list[i]))
		}
	}
	// The theme would give the answer away, unless it is how the puzzle was chosen.
	if theme := p.puzzle.Theme(); theme != "" && p.from != link.OwnMistakes && (p.phase == solved || set.Theme != "") {
		strip.Text = text.M("puzzle.themed", "theme", progress.Set{Theme: theme}.Name(), "more", strip.Text)
	}

	s := activity.Page(title, back, parent)
	s.Strip, s.Controls = strip, []scene.Control{
		scene.IconUndo.Press("puzzle.restart", Restart{}).OnKey("u").OffIf(!p.begun()).PrimaryIf(p.phase == wrong),
		advice.HintControl(Hint{}, p.TakesMoves() || p.phase == wrong),
		activity.ShareControl(activity.Do{Effect: activity.ShareLink{Fragment: link.ToPuzzle(p.puzzle)}}),
		next.PrimaryIf(p.phase == solved),
	}
	return s
}

// describeTask says what is left to do and, before the first move, the variant's rule.
func (p Puzzle) describeTask(s *scene.Scene) {
	rules := p.start.Rules()
	made := (p.game.Plies() - p.start.Plies()) / 2
	s.Status = task(rules, p.start.Turn(), p.puzzle.WinIn-made)
	switch reminder := variant.Situation(p.game.Position()); {
	case made == 0:
		s.Detail.Text = rule(rules)
		if p.start.Len() > 0 && variant.Ages(p.start) == nil { // where marks vanish, the rule says which
			s.Detail.Text = text.Join(s.Detail.Text, reminder)
		}
	case p.attempt.Correct && reminder.IsZero():
		s.Detail.Text = advice.Attempt(rules, p.attempt)
	default:
		s.Detail.Text = text.Join(text.M("puzzle.keep-going"), reminder)
	}
}

// task never calls a move safe on a board where that is not proven.
func task(rules engine.Rules, mover engine.Player, winIn int) text.Msg {
	id := "puzzle.task.stop"
	switch {
	case winIn > 0:
		id = "puzzle.task.win"
	case winIn == coach.AnyWin:
		id = "puzzle.task.any"
	case coach.IsExact(rules):
		id = "puzzle.task.safe"
	}
	return text.M(id, "mark", variant.Mark(mover), "other", variant.Mark(mover.Other()), "moves", winIn)
}

// rule says how the variant is won.
func rule(rules engine.Rules) text.Msg {
	if rule := course.Rule(rules); !rule.IsZero() {
		return rule
	}
	return variant.Of(rules).Summary
}
