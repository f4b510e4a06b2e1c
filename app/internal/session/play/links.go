package play

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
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

// Share offers a link that shows the position on the board. It gives no seat, and
// counts for nobody, unless it only offers an empty board.
type Share struct{ own }

func (Share) apply(s *step) {
	target := s.record.Link(link.Play)
	target.Shared = link.Shared{}
	s.Then(scene.Notice{Text: text.M("share.embed.about"), Offer: new(scene.Press("share.embed", activity.Embed{Fragment: target.ToEmbed()}))})
	if s.position().Plies() > 0 {
		target.Shared = link.Shared{Names: s.record.Names, Uncounted: true}
	}
	s.Do(activity.ShareLink{Fragment: target.String()})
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

// openLink puts a link's game on the board, as a game of its own. One that was
// played elsewhere is only shown, and opened twice it is still one game.
func (s *step) openLink(target link.Link) {
	game := nextGame(s.World, playersOf(target), target.Game)
	game.Given = game.Computer != engine.Nobody && game.Moves.Len() > 0
	isShown := target.Shared != link.Shared{} || game.Ended()
	if isShown {
		game.Identity, game.Names, game.Scoring = store.Digest(target.String()), target.Names, store.Uncounted
		s.begin(game)
	} else {
		s.switchTo(game) // it is stored at the first move made here
	}
	if game.Moves.Len() > 0 {
		s.Say(variant.Moved(game.Moves))
	}
}
