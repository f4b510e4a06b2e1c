package play

import (
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// showStanding says why the game will not count, for as long as it is played, or
// offers the position that a change of opponent has just left.
func (t Table) showStanding(s *scene.Scene) {
	s.Detail.Text = text.Join(describe.Standing(t.record), s.Detail.Text)
	if offer := t.keepPositionControl(); offer != nil {
		s.Detail = scene.Notice{Text: text.M("play.new-opponent"), Offer: offer}
	}
}

// positionLeft returns the game before this one, if it was left in the middle
// for another opponent and nobody has played since.
func (t Table) positionLeft() (engine.Game, bool) {
	if !t.untouched() || t.record.Scoring != store.Counts {
		return engine.Game{}, false
	}
	before := t.gameBefore()
	position := before.Moves.Position()
	return before.Moves, position.Plies() > 0 && position.Result() == engine.Playing &&
		position.Rules() == t.Game().Rules() && !sameOpponent(before.Players, t.record.Players)
}

func sameOpponent(a, b store.Players) bool {
	return a.Computer == b.Computer && a.Matched == b.Matched && (a.Matched || a.Level == b.Level)
}

// keepPositionControl is nil unless there is a position to keep.
func (t Table) keepPositionControl() *scene.Control {
	if _, found := t.positionLeft(); !found {
		return nil
	}
	return &scene.Control{Label: text.M("play.keep-position"), Action: KeepPosition{}}
}

// KeepPosition has the new opponent take over the position that was left.
type KeepPosition struct{ own }

func (KeepPosition) apply(s *step) {
	if moves, found := s.positionLeft(); found {
		s.practise(s.record.Players, moves)
		s.Go(link.Link{})
	}
}

// practise begins a game from that position, which does not count.
func (s *step) practise(players store.Players, from engine.Game) {
	from, _ = engine.ParseGame(from.String()) // which leaves the moves that were undone behind
	game := nextGame(s.World, players, from)
	game.Scoring = store.Practice
	s.begin(game)
}
