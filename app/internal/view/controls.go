package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// A control is one of the buttons under the board.
type control struct {
	Icon, Label string
	Action      session.Action
	Link        string // in place of an Action
	Off         bool
	Primary     bool // what most people want next
}

type controlBar struct {
	app.Compo
	Controls []control
}

func (b *controlBar) Render() app.UI {
	return app.Div().Class("controls").Body(each(b.Controls, func(i int, c control) app.UI {
		id, class, body := "control-"+strconv.Itoa(i), "control "+when(c.Primary, "primary"), []app.UI{span("", c.Label)}
		if c.Icon == "" {
			class += " wide"
		} else {
			body = append([]app.UI{icon(c.Icon)}, body...)
		}
		if c.Link != "" {
			return app.A().ID(id).Class(class).Href(c.Link).Body(body...)
		}
		return enable(button(class, c.Action).ID(id), !c.Off).Body(body...)
	}))
}

func gameControls(s session.State) []control {
	over := s.Table.Game.Position().Result() != engine.Playing
	coach := hintControl(s)
	if over {
		coach = control{Icon: iconReview, Label: words.Review, Action: session.OpenReview{}}
	}
	return []control{
		{Icon: iconUndo, Label: words.Undo, Action: session.Undo{}, Off: !s.CanUndo()},
		{Icon: iconRedo, Label: words.Redo, Action: session.Redo{}, Off: !s.CanRedo()},
		coach,
		shareControl,
		{Icon: iconNew, Label: words.NewGame, Action: session.NewGame{}, Primary: over},
	}
}

var shareControl = control{Icon: iconShare, Label: words.Share, Action: session.Share{}}

func hintControl(s session.State) control {
	return control{Icon: iconHint, Label: words.Hint, Action: session.Hint{}, Off: !s.CanHint()}
}

func reviewControls(r session.Review) []control {
	plies := r.Game.Position().Plies()
	main := control{Label: words.PlayOn, Action: session.PlayOn{}, Off: !r.CanPlayOn()}
	switch _, isMistake := r.Mistake(); r.Phase {
	case session.ReviewLooking:
		if isMistake {
			main = control{Label: words.TryAgain, Action: session.TryAgain{}, Primary: true}
		}
	case session.ReviewTrying, session.ReviewChecking:
		main = control{Label: words.ShowAnswer, Action: session.ShowAnswer{}}
	case session.ReviewWrong:
		main = control{Label: words.ShowAnswer, Action: session.ShowAnswer{}, Primary: true}
	case session.ReviewRight, session.ReviewAnswer:
		main.Primary = !main.Off
	}
	return []control{
		{Icon: iconBack, Label: words.Back, Action: session.StepReview{Moves: -1}, Off: plies == 0},
		{Icon: iconNext, Label: words.Next, Action: session.StepReview{Moves: 1}, Off: plies == r.Game.Len()},
		main,
		{Icon: iconCheck, Label: words.Done, Action: session.CloseReview{}},
	}
}

func reviewStrip(r session.Review) app.UI {
	if !r.Finished() {
		label := words.CheckingMoves(r.Checked, r.Game.Len())
		return app.Div().Class("strip banner").Body(span("", label), app.Progress().Aria("label", label).Max(r.Game.Len()).Value(r.Checked))
	}
	return app.Div().Class("strip banner").Body(
		span("", words.ReviewSummary(r.Game.Rules(), len(r.Mistakes))),
		app.If(len(r.Mistakes) > 0, func() app.UI { return button("quiet", session.NextMistake{}).Text(words.NextMistake) }),
	)
}

func puzzleControls(s session.State) []control {
	p := s.Puzzles
	next := control{Icon: iconPuzzle, Label: words.AllPuzzles, Link: link.Link{Page: link.Puzzles}.String()}
	if puzzle, ok := p.Next(); ok {
		next = control{Icon: iconNext, Label: words.NextPuzzle, Link: link.ToPuzzle(puzzle)}
	}
	next.Primary = p.Phase == session.PuzzleSolved
	return []control{
		{Icon: iconUndo, Label: words.RestartPuzzle, Action: session.RestartPuzzle{}, Off: !p.Begun(), Primary: p.Phase == session.PuzzleWrong},
		hintControl(s),
		shareControl,
		next,
	}
}
