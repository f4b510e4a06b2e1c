package play

import (
	"cmp"

	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// openShared follows a link that says which game it is. It touches no other.
func (s *step) openShared(target link.Link) {
	var said text.Msg
	switch game, found := s.copyFor(target); {
	case !found:
		s.join(target)
	case store.Continues(game.Whole(), target.Game):
		// It brings no move. Nothing rewinds, but moves that were undone come back.
		if game.Moves.Position().Plies() > target.Game.Len() {
			said = text.M("play.older-link.shared")
		} else if game.Moves = game.Moves.Seek(target.Game.Len()); !game.Ended() {
			game.Names = mergeNames(game, target)
		}
		s.switchTo(game)
		s.takeSeat(target)
		s.save(false)
	default:
		s.switchTo(game)
		s.record.Mine = cmp.Or(target.You, s.record.Mine) // a reply knows whom it is for
		s.takeSeat(target)
		s.record.Moves, s.record.Names = target.Game, mergeNames(s.record, target)
		// Whoever made the last move knows whether it counted, and both devices must agree.
		if target.Uncounted {
			s.record.Scoring = cmp.Or(s.record.Scoring, store.Uncounted)
		} else if s.over() {
			s.record.Scoring = store.Counts
		}
		s.save(true)
	}
	if said = text.Join(said, s.yourMark()); !said.IsZero() {
		s.Notify(text.Join(said, describe.Standing(s.record), variant.Situation(s.Game().Position())))
	}
}

// copyFor finds the copy of a link's game that has its moves already, or else
// the one that it carries on. Someone else's moves against the computer carry
// nothing on: that is their game.
func (s *step) copyFor(target link.Link) (closest store.Game, found bool) {
	best := -1
	for game := range s.Save.Copies(target.Identity) {
		rank := -1
		switch whole := game.Whole(); {
		case game.Computer != target.Computer:
		case whole.String() == target.Game.String():
			rank = engine.MaxMoves + 2
		case store.Continues(whole, target.Game):
			rank = engine.MaxMoves + 1
		case game.Computer == engine.Nobody && !game.Ended() && store.Continues(target.Game, game.Moves):
			rank = game.Moves.Position().Plies()
		}
		if rank > best {
			closest, best = game, rank
		}
	}
	return closest, best >= 0
}

// join begins a game that is new to this device, or that has gone another way.
func (s *step) join(target link.Link) {
	game := store.Game{Identity: target.Identity, Moves: target.Game, Players: playersOf(target), Given: givesMoves(target)}
	if target.Uncounted || game.Ended() && game.Computer != engine.Nobody {
		game.Scoring = store.Uncounted
	}
	for other := range s.Save.Copies(target.Identity) {
		if other.Ended() && !game.Ended() && other.Names == game.Names {
			game.Scoring = store.Replayed
		}
	}
	s.begin(game)
	s.takeSeat(target)
	s.save(true)
}

// takeSeat gives this device the mark that the link says, unless it has one.
func (s *step) takeSeat(target link.Link) {
	if s.record.Computer == engine.Nobody {
		s.record.Mine = cmp.Or(s.record.Mine, target.You)
		if !s.byLink() && !s.record.Ended() {
			s.record.Mine = target.Game.Position().Turn()
		}
	}
}

// mergeNames takes the link's names, but until the game ends it keeps a name
// that the link lacks, and the one that this device's player gave themselves.
func mergeNames(game store.Game, target link.Link) [2]string {
	names := target.Names
	for i, mark := range [...]engine.Player{engine.X, engine.O} {
		if target.Game.Position().Result() == engine.Playing && (names[i] == "" || mark == game.Mine) {
			names[i] = cmp.Or(game.Names[i], names[i])
		}
	}
	return names
}

func (t Table) yourMark() text.Msg {
	switch mark := variant.Mark(t.record.Mine); {
	case !t.byLink():
		return text.Msg{}
	case t.over():
		return text.M("play.your-mark.ended", "mark", mark)
	case t.record.Name(t.record.Mine) != "":
		return text.M("play.your-mark.named", "mark", mark, "name", describe.Name(t.record.Players, t.record.Mine))
	default:
		return text.M("play.your-mark", "mark", mark)
	}
}
