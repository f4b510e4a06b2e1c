package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
)

type score struct {
	app.Compo
	Score scene.Score
}

func (s *score) Render() app.UI {
	return app.Div().Class("strip score").Role("group").Aria("label", text.M("score.title").String()).Body(
		side(s.Score.X),
		app.Span().Class("ties").Body(span("name", text.M("score.ties")), count(s.Score.Ties)),
		side(s.Score.O),
	)
}

func side(s scene.Side) app.UI {
	return opens("side", activity.PlayersDialog).ID("side-"+string(s.Mark)).Class(string(s.Mark), when(s.ToMove, "to-move")).
		Title(text.M("score.change").String()).
		Body(mark(s.Mark), span("name", s.Name), span("unseen", s.Spoken), icon(scene.IconDown), count(s.Wins))
}
