package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// score is a card for each player.
type score struct {
	app.Compo
	Of scene.Score
}

func (s *score) Render() app.UI {
	ties := inline("ties", span("name", text.M("score.ties")), points("tie", s.Of.Ties, s.Of.JustTied))
	return div("strip score", span("unseen", text.M("score.title")), s.side(s.Of.X), ties, s.side(s.Of.O)).
		ID("score").Class(when(s.Of.Table, "table")).OnClick(sends(s.Of.Change))
}

func (s *score) side(side scene.Side) app.UI {
	pips := each(make([]bool, s.Of.FirstTo), func(i int, _ bool) app.UI { return app.I().Class(when(i < side.Pips, "won")) })
	spoken := text.M("score.wins-as", "mark", strings.ToUpper(string(side.Mark)))
	return app.Span().ID("side-"+string(side.Mark)).Class("side", string(side.Mark), when(side.ToMove, "to-move"), when(side.Pips > 0 && side.Pips == s.Of.FirstTo, "champion")).Body(
		&face{Of: side.Face}, mark(side.Mark), icon(scene.IconTrophy),
		inline("who", span("name", side.Name), inline("pips", pips)),
		span("says", side.Says), span("unseen", spoken), points(string(side.Mark), side.Wins, side.JustWon),
	)
}

// points is one number of the score. The stylesheet rolls it up from the one
// before, if it has just been earned.
func points(hook string, n int, earned bool) app.UI {
	return inline("count", say(number(n))).Class(when(earned, "ticks")).Attr("data-score", hook).
		Attr("data-before", when(earned, number(n-1).String()))
}
