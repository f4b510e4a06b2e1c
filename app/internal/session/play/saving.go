package play

import (
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/engine"
)

// tabGameKey keeps the ID of a tab's game across a reload.
const tabGameKey = "game"

// resume opens the game with that ID, or else the newest.
func (s *step) resume(id string) {
	if game, found := s.Save.Find(id); found {
		s.open(game)
	} else if game, found := s.Save.Latest(); found {
		s.open(game)
	}
	s.followNames()
}

// open puts a game from the Save on the table.
func (s *step) open(game store.Game) {
	s.record, s.stored = game, game
	s.Do(activity.KeepInTab{Key: tabGameKey, Text: game.ID})
}

// save stores this tab's game, and with count its result if it has ended. If
// another tab has played on in the same game meanwhile, this one becomes a game
// of its own and both are kept.
func (s *step) save(count bool) {
	if s.record.ID == s.stored.ID {
		// Moves that are undone here, but stand in another tab, are not this one's to drop.
		if held, found := s.Save.Holding(s.stored); found && store.Continues(s.record.Whole(), held.Moves) {
			s.record.ID = held.ID
		} else if s.record.ID == "" || s.Save.Has(s.record.ID) {
			// A game played by link keeps its identity, for the other device to know it by.
			if s.record.ID = s.NewID(); s.record.Mine == engine.Nobody || s.record.Identity == "" {
				s.record.Identity = s.record.ID
			}
		}
	}
	if s.record.Time = s.Now; s.stored.Moves.Len() == 0 && s.record.ID == s.stored.ID || s.record.Started == 0 {
		s.record.Started = s.Now // with its first move, however long the board stood empty
	}
	if count {
		s.Save = s.Save.Count(s.record)
	}
	s.joinTwin()
	s.Save = s.Save.Put(s.record)
	s.open(s.record)
}

// joinTwin makes one game of two copies that have come to the same end, since
// they have one result between them.
func (s *step) joinTwin() {
	if s.record.Scoring != store.Counts || !s.over() {
		return
	}
	for twin := range s.Save.Copies(s.record.Identity) {
		if twin.ID != s.record.ID && twin.Scoring == store.Counts && twin.Whole().String() == s.Game().String() {
			s.Save = s.Save.Remove(s.record.ID)
			s.record.ID, s.record.Players = twin.ID, twin.Players
			return
		}
	}
}

// switchTo leaves this tab's game for another, from whose start Undo leads back.
// A board that nobody has played on is dropped.
func (s *step) switchTo(game store.Game) {
	held, isHeld := s.Save.Holding(s.stored)
	switch {
	case isHeld && held.ID == game.ID:
	case s.untouched():
		if isHeld {
			s.Save = s.Save.Remove(held.ID)
		}
		if s.record.Before != game.ID {
			game.Before = s.record.Before
		}
	case isHeld:
		game.Before = held.ID
	case s.overtaken():
		if s.record.ID != game.ID {
			game.Before = s.record.ID
		}
	default:
		s.save(false) // another tab has cleared or changed it
		game.Before = s.record.ID
	}
	game.After, game.Pending = "", 0
	s.open(game)
}

// overtaken reports whether the Save has this tab's game with more moves.
func (s *step) overtaken() bool {
	latest, found := s.Save.Find(s.record.ID)
	return found && latest.Identity == s.record.Identity && store.Continues(latest.Whole(), s.record.Whole())
}

// followSave takes in what another tab has done to this one's game. Moves made
// there stay there, except in a game played by link: each link may open a new
// tab, and they all show the one game.
func (s *step) followSave() {
	held, isHeld := s.Save.Holding(s.stored)
	latest, _ := s.Save.Find(s.record.ID)
	switch {
	case isHeld:
		held.Moves, held.Before, held.After, held.Pending = s.record.Moves, s.record.Before, s.record.After, s.record.Pending
		s.open(held)
	case s.overtaken() && latest.Mine != engine.Nobody:
		s.open(latest)
	case !s.Save.Has(s.record.ID) && !s.untouched() && !s.record.Ended():
		s.save(false) // clearing the history there does not end a game here
	}
	s.followNames()
}
