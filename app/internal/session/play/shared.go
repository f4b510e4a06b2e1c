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
	game := store.Game{Identity: target.Identity, Moves: target.Game, Players: playersOf(target), Given: givesMoves(target)}
	stored, match := s.Save.Match(game)
	if game.Computer != engine.Nobody && (match == store.Branch || match == store.Further) {
		// Someone else's moves against the computer carry nothing on: that is their game.
		game.Identity = store.Digest(target.String())
		stored, match = s.Save.Match(game)
	} else if match <= store.Branch && s.leadsTo(game) && !s.record.Ended() {
		// It answers the board: one that is still empty, or where moves have been undone.
		if stored, match = s.record, store.Further; game.Moves.Len() == s.Game().Position().Plies() {
			match = store.Same
		}
	}

	switch {
	case match <= store.Branch:
		if target.Uncounted || game.Ended() && game.Computer != engine.Nobody {
			game.Scoring = store.Uncounted
		}
		if stored.Ended() && !game.Ended() && stored.Names == game.Names {
			game.Scoring = store.Replayed
		}
		s.switchTo(game)
		s.takeSeat(target)
		stored = store.Game{} // which stays as it is
	case match >= store.Behind: // it brings no move, and nothing rewinds
		s.switchTo(stored)
		if match == store.Behind {
			said = text.M("play.older-link.shared")
		} else if !stored.Ended() {
			s.record.Names = mergeNames(stored, target)
		}
		s.takeSeat(target)
	default:
		s.switchTo(stored)
		s.record.Mine = cmp.Or(target.You, s.record.Mine) // a reply knows whom it is for
		s.takeSeat(target)
		s.record.Moves, s.record.Names = target.Game, mergeNames(s.record, target)
		// Whoever made the last move knows whether it counted, and both devices must agree.
		if target.Uncounted {
			s.record.Scoring = cmp.Or(s.record.Scoring, store.Uncounted)
		} else if s.over() {
			s.record.Scoring = store.Counts
		}
	}
	s.save(stored)
	if said = text.Join(said, s.yourMark()); !said.IsZero() {
		s.Notify(text.Join(said, describe.Standing(s.record), variant.Situation(s.Game().Position())))
	}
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
