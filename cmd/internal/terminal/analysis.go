package terminal

import (
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// An analysis is one line of what analyze prints. Scripts depend on this form.
type analysis struct {
	Game   string      `json:"game"`
	Result string      `json:"result"`
	Turn   string      `json:"turn"`
	Best   *int        `json:"best,omitempty"` // absent once the game is over
	Moves  []moveValue `json:"moves"`
}

type moveValue struct {
	Cell  int    `json:"cell"`
	Value string `json:"value"`
	Plies int    `json:"plies,omitempty"` // for a win or a loss only
}

func newAnalysis(game engine.Game, found coach.Analysis) analysis {
	position := game.Position()
	a := analysis{
		Game:   game.String(),
		Result: position.Result().String(),
		Turn:   position.Turn().String(),
		Moves:  make([]moveValue, len(found.Moves)),
	}
	if position.Result() == engine.Playing {
		a.Best = &found.Best
	}
	for i, move := range found.Moves {
		a.Moves[i] = moveValue{Cell: move.Cell, Value: move.Outcome.String(), Plies: move.Plies}
	}
	return a
}
