package puzzle

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/coach"
)

// Scene is the puzzle's board, with its task or the verdict on a try.
func (p Puzzle) Scene(w activity.World) scene.Scene {
	rules := p.start.Rules()
	list := coach.Puzzles(rules)
	title := text.M("puzzle.title", "variant", variant.Of(rules).Name, "number", p.index+1)
	s := activity.Page(title, text.M("puzzle.all"), link.Link{Page: link.Puzzles})
	s.Strip, s.Controls = progress(w, list), p.controls(list)
	s.Board, s.Player = variant.Board(p.game.Position(), p.TakesMoves()), variant.Drawn(p.start.Position().Turn())

	switch p.phase {
	case open:
		p.describeTask(&s)
	case checking:
		s.Status = text.M("status.checking")
	case wrong:
		s.Status, s.Detail.Text = text.M("status.not-quite"), advice.Attempt(rules, p.attempt)
		advice.DrawAttempt(&s.Board, p.game.Position(), p.attempt)
	case solved:
		s.Board.Ending = scene.Solved
		s.Status, s.Detail.Text = text.M("puzzle.solved"), advice.Attempt(rules, p.attempt)
		advice.DrawAttempt(&s.Board, p.game.Position(), p.attempt)
	}
	p.hint.Show(&s, p.game.Position())
	return s
}

// describeTask says what is left to do. With no moves to win in, it is to stay safe.
func (p Puzzle) describeTask(s *scene.Scene) {
	mark := variant.Mark(p.start.Position().Turn())
	made := (p.game.Position().Plies() - p.start.Position().Plies()) / 2
	s.Status = text.M("puzzle.task.safe", "mark", mark)
	if left := p.puzzle.WinIn - made; left > 0 {
		s.Status = text.M("puzzle.task.win", "mark", mark, "moves", left)
	}
	switch s.Detail.Text = variant.Situation(p.game.Position()); {
	case made == 0:
	case p.attempt.Correct && s.Detail.Text.IsZero():
		s.Detail.Text = advice.Attempt(p.start.Rules(), p.attempt)
	default:
		s.Detail.Text = text.Join(text.M("puzzle.keep-going"), s.Detail.Text)
	}
}

func (p Puzzle) controls(list []coach.Puzzle) []scene.Control {
	next := scene.Control{Icon: scene.IconPuzzle, Label: text.M("puzzle.all"), Link: link.Link{Page: link.Puzzles}.String()}
	if p.index+1 < len(list) {
		next = scene.Control{Icon: scene.IconNext, Label: text.M("puzzle.next"), Link: link.ToPuzzle(list[p.index+1])}
	}
	next.Primary = p.phase == solved
	return []scene.Control{
		{Icon: scene.IconUndo, Label: text.M("puzzle.restart"), Action: Restart{}, Key: "u", Off: !p.begun(), Primary: p.phase == wrong},
		advice.HintControl(Hint{}, p.TakesMoves()),
		activity.ShareControl(p.link()),
		next,
	}
}
