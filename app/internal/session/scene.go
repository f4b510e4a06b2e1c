package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// A Scene is the board and what is said about it: of the game, of its review,
// or of a puzzle.
type Scene struct {
	Game       engine.Game
	TakesMoves bool
	Status     string        // whose turn it is, or how the game ended
	Player     engine.Player // whom the Status is about
	Invalid    bool          // the last cell chosen was refused
	Detail     Notice        // the line under the board
	Previewing bool          // the Cursor's cell waits for a second touch

	Reason  *coach.Reason // to draw on the board
	Suggest bool          // the Reason's move is advice, not a move made or a reply to fear
	Values  []coach.Value
}

// shown returns the game on the board.
func (s State) shown() engine.Game {
	switch {
	case s.Page == link.Puzzle:
		return s.Puzzles.game
	case s.Review.Open:
		return s.Review.shown()
	}
	return s.Table.Game
}

// takesMoves reports whether a person may choose a cell now.
func (s State) takesMoves() bool {
	switch {
	case s.Page == link.Puzzle:
		return s.Puzzles.Phase == PuzzleOpen
	case s.Page != link.Play:
		return false
	case s.Review.Open:
		return s.Review.Phase == ReviewTrying
	}
	return s.Table.Game.Position().Result() == engine.Playing && !s.computerToMove()
}

// A sceneID changes whenever hints and previews stop making sense.
type sceneID struct {
	page       link.Page
	game       string
	reviewing  bool
	takesMoves bool
}

func (s State) sceneID() sceneID {
	return sceneID{s.Page, s.shown().String(), s.Review.Open, s.takesMoves()}
}

// Scene describes the board as it should be shown now.
func (s State) Scene() Scene {
	scene := Scene{Game: s.shown(), TakesMoves: s.takesMoves(), Previewing: s.moment.previewing}
	switch {
	case s.Page == link.Puzzle:
		s.Puzzles.describe(&scene)
	case s.Review.Open:
		s.Review.describe(&scene, s.Table.Computer)
	default:
		s.describeTable(&scene)
	}
	s.describeMoment(&scene)
	if s.Notice.Text != "" {
		scene.Detail = s.Notice
	}
	return scene
}

func (s State) describeTable(scene *Scene) {
	position := scene.Game.Position()
	winner, againstComputer := position.Result().Winner(), s.Table.Computer != engine.Nobody
	if scene.Player = winner; position.Result() == engine.Playing {
		scene.Player = position.Turn()
	}
	switch {
	case position.Result() == engine.Tie:
		scene.Status = words.Tie
	case winner != engine.Nobody && winner == s.Table.Computer.Other():
		scene.Status = words.YouWin
	case winner != engine.Nobody:
		scene.Status = words.Wins(s.Name(winner))
	case s.computerToMove():
		scene.Status = words.Thinking
	case againstComputer:
		scene.Status = words.YourTurn
	default:
		scene.Status = words.EnterCell(s.Name(position.Turn()))
	}

	scene.Detail.Text = words.Situation(position)
	if s.wantsValues() && s.moment.values != nil {
		scene.Values = s.moment.values
		scene.Detail.Text = words.Join(scene.Detail.Text, words.ValuesKey(position.Rules()))
	}
	if s.cannotSave {
		scene.Detail = Notice{Text: words.Join(words.CannotSave, scene.Detail.Text), Warning: true}
	}
}

func (r Review) describe(scene *Scene, computer engine.Player) {
	rules := r.Game.Rules()
	mistake, isMistake := r.Mistake()
	if cell, ok := r.Game.Position().Last(); ok {
		scene.Player = r.Game.Position().At(cell)
	}
	scene.Status = words.MoveOf(r.Game.Position().Plies(), r.Game.Len(), scene.Player, computer)
	switch r.Phase {
	case ReviewLooking:
		if isMistake {
			scene.Detail.Text, scene.Reason = words.Join(words.Changed(mistake), words.Mistake(rules, mistake)), words.AsTold(mistake.Why)
		} else if r.Finished() && len(r.Mistakes) == 0 && !r.stepped {
			scene.Detail.Text = words.NoMistakes(r.Game.Position())
		} else if plies := r.Game.Position().Plies(); plies > 0 && plies <= r.Checked {
			scene.praise(words.SoundMove(rules))
		}
	case ReviewTrying:
		scene.Status, scene.Detail.Text = words.FindBetter(mistake.Player, computer), words.Situation(scene.Game.Position())
	case ReviewChecking:
		scene.Status = words.Checking
	case ReviewWrong:
		scene.Status, scene.Detail.Text, scene.Reason = words.NotQuite, words.Mistake(rules, *r.verdict), words.AsTold(r.verdict.Why)
	case ReviewRight:
		scene.Status = words.WellDone
		scene.praise(words.Kept(mistake))
	case ReviewAnswer:
		scene.Status, scene.Detail.Text = words.TheAnswer, words.Advice(rules, mistake.Better)
		scene.Reason, scene.Suggest = &mistake.Better, true
	}
}

// praise follows a verdict on the last move with what that move does.
func (scene *Scene) praise(verdict string) {
	scene.Detail.Text = verdict
	cell, _ := scene.Game.Position().Last()
	reason, err := coach.Explain(scene.Game.Undo().Position(), cell)
	if deed := words.Praise(scene.Game.Rules(), reason); err == nil && deed != "" {
		scene.Detail.Text, scene.Reason = words.Join(verdict, deed), &reason
	}
}

func (p Puzzles) describe(scene *Scene) {
	scene.Player = p.start.Position().Turn()
	switch p.Phase {
	case PuzzleOpen:
		scene.Status = words.PuzzleGoal(scene.Player, p.Current.WinIn-p.movesMade())
		scene.Detail.Text = words.Situation(p.game.Position())
		switch {
		case p.movesMade() == 0:
		case p.attempt.Correct && scene.Detail.Text == "":
			scene.Detail.Text = words.Attempt(p.Rules, p.attempt)
		default:
			scene.Detail.Text = words.Join(words.KeepGoing, scene.Detail.Text)
		}
	case PuzzleChecking:
		scene.Status = words.Checking
	case PuzzleWrong:
		scene.Status, scene.Detail.Text, scene.Reason = words.NotQuite, words.Attempt(p.Rules, p.attempt), words.AsTold(p.attempt.Why)
	case PuzzleSolved:
		scene.Status, scene.Detail.Text, scene.Reason = words.Solved, words.Attempt(p.Rules, p.attempt), &p.attempt.Why
	}
}

// describeMoment lays what the person is doing over what the position says.
func (s State) describeMoment(scene *Scene) {
	m, rules := s.moment, scene.Game.Rules()
	switch {
	case m.hintStage == noHint:
	case m.hint == nil:
		scene.Detail = Notice{Text: words.Looking}
	case m.hintStage == nudged:
		scene.Detail = Notice{Text: words.Join(words.Nudge(rules, *m.hint), words.HintAgain)}
	default:
		scene.Detail, scene.Reason, scene.Suggest = Notice{Text: words.Advice(rules, *m.hint)}, m.hint, true
	}
	switch {
	case m.refusal != "":
		scene.Invalid, scene.Detail = true, Notice{Text: m.refusal}
	case m.previewing:
		scene.Detail = Notice{Text: words.TouchAgain(scene.Game.Position(), s.Cursor)}
	case m.typed != "" && scene.TakesMoves:
		scene.Detail = Notice{Text: words.PressEnter(rules, s.Cursor)}
	}
}
