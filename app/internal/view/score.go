package view

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/session"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

func scoreStrip(s session.State) app.UI {
	tally, position := s.Save.Scores[s.Table.ScoreKey()], s.Table.Game.Position()
	describe := func(player engine.Player) side {
		sd := side{Player: player, Name: s.Name(player), Wins: tally.Losses}
		if player == s.Table.Home() {
			sd.Wins = tally.Wins
		}
		if player == s.Table.Computer {
			sd.Name = words.Level(position.Rules(), s.Table.Level)
		}
		sd.ToMove = position.Result() == engine.Playing && position.Turn() == player
		return sd
	}
	return &score{X: describe(engine.X), O: describe(engine.O), Ties: tally.Ties}
}

type score struct {
	app.Compo
	X, O side
	Ties int
}

// A side is one player's part of the score.
type side struct {
	Player engine.Player
	Name   string // the computer goes by its level
	Wins   int
	ToMove bool
}

func (s *score) Render() app.UI {
	chip := func(sd side) app.UI {
		return button("side", session.Open{Dialog: session.PlayersDialog}).ID("side-"+sd.Player.String()).
			Class(sd.Player.String(), when(sd.ToMove, "to-move")).
			Aria("haspopup", "dialog").Title(words.ChangePlayers).
			Body(mark(sd.Player), span("name", sd.Name), span("unseen", words.WinsAs(sd.Player)), icon(iconDown), span("count", words.Number(sd.Wins)))
	}
	return app.Div().Class("strip score").Role("group").Aria("label", words.Score).Body(
		chip(s.X),
		app.Span().Class("ties").Body(span("name", words.Ties), span("count", words.Number(s.Ties))),
		chip(s.O),
	)
}
