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
	a := analysis{
		Game:   game.String(),
		Result: game.Position().Result().String(),
		Turn:   game.Turn().String(),
		Moves:  make([]moveValue, len(found.Moves)),
	}
	if !game.IsOver() {
		a.Best = &found.Best
	}
	for i, move := range found.Moves {
		a.Moves[i] = moveValue{move.Cell, move.Outcome.String(), move.Plies}
	}
	return a
}
