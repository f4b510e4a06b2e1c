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
	_, held := s.Save.Holding(s.stored)
	if s.record.Computer == engine.Nobody && !s.byLink() && !s.over() {
		s.record.Mine, held = s.Game().Position().Turn().Other(), false
	}
	if !held {
		s.save(false)
	}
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
	related, ended := sameOpponent(game.Players, s.record.Players) && !s.untouched(), s.record.Ended()
	if target.Names != [2]string{} && game.Computer == engine.Nobody { // a newer link, cut short
		game.Names, related = target.Names, related && target.Names == s.record.Names
	}
	if related && store.Continues(game.Moves, s.record.Whole()) {
		s.record.Given = s.record.Given || game.Given && game.Moves.Len() > s.Game().Len()
		s.record.Moves, s.record.After, s.record.Pending = game.Moves, "", 0
		s.save(!ended)
		return
	}
	// A game counts if it is finished here, and is not a replay of one that has ended.
	rewinds := related && game.Moves.Len() > 0 && store.Continues(s.record.Whole(), game.Moves)
	switch {
	case game.Ended() || target.Uncounted:
		game.Scoring = store.Uncounted
	case rewinds && ended:
		game.Scoring = store.Replayed
	case rewinds:
		game.Scoring = s.record.Scoring
	}
	s.begin(game)
	if rewinds {
		s.Notify(text.Join(text.M("play.older-link"), describe.Standing(game)))
	}
}
