package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// score is one button, which leads to who is playing.
type score struct {
	app.Compo
	Score scene.Score
}

func (s *score) Render() app.UI {
	return opens("strip score", s.Score.Change.Action).ID("score").Title(s.Score.Change.Label.String()).Body(
		span("unseen", text.M("score.title")),
		side(s.Score.X),
		app.Span().Class("ties").Body(span("name", text.M("score.ties")), points("tie", s.Score.Ties, s.Score.JustTied)),
		side(s.Score.O),
	)
}

func side(s scene.Side) app.UI {
	return app.Span().ID("side-"+string(s.Mark)).Class("side", string(s.Mark), when(s.ToMove, "to-move")).Body(
		mark(s.Mark), face(s.Face), span("name", s.Name), span("unseen", s.Spoken), icon(scene.IconDown), points(string(s.Mark), s.Wins, s.JustWon),
	)
}

// points is one number of the score. The stylesheet rolls it up from the one
// before, if it has just been earned.
func points(hook string, n int, earned bool) app.UI {
	return app.Span().Class("count", when(earned, "ticks")).Attr("data-score", hook).
		Attr("data-before", when(earned, text.M("text.number", "n", n-1).String())).Body(say(text.M("text.number", "n", n)))
}
