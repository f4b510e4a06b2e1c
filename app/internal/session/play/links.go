package play

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/describe"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
)

func playersOf(target link.Link) store.Players {
	if target.Computer == engine.Nobody {
		return store.Players{Names: target.Names}
	}
	return store.Players{Computer: target.Computer, Level: target.Level, Matched: target.Match}
}

// givesMoves reports whether a link starts a game against the computer part of the way through.
func givesMoves(target link.Link) bool {
	return target.Computer != engine.Nobody && target.Game.Len() > 0
}

// Share offers a link to the position on the board. Between two people, the one
// who moved last is taken to be the one at this device. A game that was played
// to its end here has no seat to offer.
type Share struct{ own }

func (Share) apply(s *step) {
	s.identify()
	if s.record.Computer == engine.Nobody && !s.byLink() && !s.over() {
		s.record.Mine = s.Game().Position().Turn().Other()
	}
	s.save(s.record)
	target := s.record.Link(link.Play)
	target.Shared = link.Shared{
		Identity: s.record.Identity, Names: s.record.Names, You: s.record.Mine.Other(),
		Uncounted: s.record.Scoring != store.Counts || s.record.Ended() && !s.over(),
	}
	share := activity.ShareLink{Fragment: target.String()}
	if s.awaitsReply() {
		share.Copied = text.M("share.copied")
	}
	s.Do(share)
}

// enter follows a link to the board.
func (s *step) enter(target link.Link) {
	s.hint, s.values = advice.Hint{}, nil
	switch {
	case target.History:
		s.Then(activity.HistoryDialog)
	case target.Stored != "":
		s.playOn(target.Stored)
	case target.Practice:
		s.practise(playersOf(target), target.Game)
	case target.HasGame:
		s.openLink(target)
	}
}

func (s *step) openLink(target link.Link) {
	if target.Identity != "" {
		s.openShared(target)
	} else {
		s.openPlain(target)
	}
	if s.Game().Position().Plies() > 0 {
		s.Say(variant.Moved(s.Game()))
	}
}

// openPlain follows a link that has no identity, as the first release made
// them. Only its moves can tell whether it is the game on the board.
func (s *step) openPlain(target link.Link) {
	game := s.nextGame(s.World, playersOf(target), target.Game)
	if game.Mine = engine.Nobody; game.Computer == engine.Nobody {
		game.Names = s.Save.Settings.Names
	}
	game.Given = givesMoves(target)
	related := sameOpponent(game.Players, s.record.Players) && !s.untouched()
	if target.Names != [2]string{} && game.Computer == engine.Nobody { // a newer link, cut short
		game.Names, related = target.Names, related && target.Names == s.record.Names
	}
	var stored store.Game
	var match store.Match
	if related {
		stored, match = s.Save.Match(store.Game{Identity: s.record.Identity, Players: s.record.Players, Moves: game.Moves})
	}
	if match == store.Same || match == store.Further {
		s.switchTo(stored)
		s.record.Moves, s.record.Given = game.Moves, stored.Given || game.Given && match == store.Further
		s.save(stored)
		return
	}
	// A game counts if it is finished here, and is not a replay of one that has ended.
	rewinds := match == store.Behind && game.Moves.Len() > 0
	switch {
	case game.Ended():
		game.Identity, game.Scoring = store.Digest(target.String()), store.Uncounted // opened twice, it is one game
	case target.Uncounted:
		game.Scoring = store.Uncounted
	case rewinds && stored.Ended():
		game.Scoring = store.Replayed
	case rewinds:
		game.Scoring = stored.Scoring
	}
	s.begin(game)
	if rewinds {
		s.Notify(text.Join(text.M("play.older-link"), describe.Standing(game)))
	}
}
