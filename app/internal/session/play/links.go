package play

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

// link leads to the position on the board, on that page.
func (t Table) link(page link.Page) link.Link {
	return link.Link{Page: page, HasGame: true, Game: t.Game(), Computer: t.record.Computer, Level: t.record.Level}
}

func recordOf(target link.Link) store.Record {
	record := store.Record{Game: target.Game, Computer: target.Computer}
	if record.Computer != engine.Nobody {
		record.Level = target.Level
	}
	return record
}

func (s *step) openLink(target link.Link) {
	record := recordOf(target)
	samePlayers := record.Computer == s.record.Computer && record.Level == s.record.Level && !s.untouched()
	whole := s.record.Line()

	if samePlayers && continues(record.Game, whole) {
		// The other player's answer, in a game played by sending links.
		s.record.Game, s.record.After = record.Game, ""
		s.score()
		s.save()
	} else {
		// A game counts if it is finished here, and is not a replay of one that has counted.
		rewinds := samePlayers && record.Game.Len() > 0 && continues(whole, record.Game)
		record.Scored = rewinds && s.record.Scored || record.Game.Position().Result() != engine.Playing
		s.begin(record)
		if rewinds {
			s.Notify(text.M("play.older-link"))
		}
	}
	if record.Game.Len() > 0 {
		s.Say(variant.Moved(record.Game))
	}
}

// continues reports whether game is start, or start with more moves.
func continues(game, start engine.Game) bool {
	return game.Position().Plies() >= start.Position().Plies() && game.Seek(start.Position().Plies()).String() == start.String()
}

// Practise goes to the board, for a game from that position which does not count.
type Practise struct{ From link.Link }

func (a Practise) apply(s *step) {
	record := recordOf(a.From)
	// Through the notation, which leaves the moves that were undone behind.
	record.Game, _ = engine.ParseGame(record.Game.String())
	record.Scored = true
	s.begin(record)
	s.Then(activity.Go{})
	s.Notify(text.M("play.practice"))
}

// Review leads to the review of a finished game.
type Review struct{}

func (Review) apply(s *step) {
	if s.over() {
		s.Then(activity.Go{Link: s.link(link.Analysis)})
	}
}
