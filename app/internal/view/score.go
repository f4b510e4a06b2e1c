package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// score is a card for each player.
type score struct {
	app.Compo
	Score scene.Score
}

func (s *score) Render() app.UI {
	return app.Div().ID("score").Class("strip score", when(s.Score.Table, "table")).OnClick(sends(s.Score.Change)).Body(
		span("unseen", text.M("score.title")),
		s.side(s.Score.X),
		app.Span().Class("ties").Body(span("name", text.M("score.ties")), points("tie", s.Score.Ties, s.Score.JustTied)),
		s.side(s.Score.O),
	)
}

func (s *score) side(side scene.Side) app.UI {
	pips := each(make([]bool, s.Score.FirstTo), func(i int, _ bool) app.UI { return app.I().Class(when(i < side.Pips, "won")) })
	return app.Span().ID("side-"+string(side.Mark)).Class("side", string(side.Mark), when(side.ToMove, "to-move"), when(side.Pips > 0 && side.Pips == s.Score.FirstTo, "champion")).Body(
		&face{Of: side.Face}, mark(side.Mark), icon(scene.IconTrophy),
		app.Span().Class("who").Body(span("name", side.Name), app.Span().Class("pips").Body(pips)),
		span("says", side.Says), span("unseen", side.Spoken), points(string(side.Mark), side.Wins, side.JustWon),
	)
}

// points is one number of the score. The stylesheet rolls it up from the one
// before, if it has just been earned.
func points(hook string, n int, earned bool) app.UI {
	return app.Span().Class("count", when(earned, "ticks")).Attr("data-score", hook).
		Attr("data-before", when(earned, text.M("text.number", "n", n-1).String())).Body(say(text.M("text.number", "n", n)))
}
