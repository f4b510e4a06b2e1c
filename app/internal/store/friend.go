package store

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/engine"
)

// A Friend is someone at another device, with the games that the two play one
// after another. Only the one whose turn it is adds to those, so of two honest
// copies one is always the other's past.
type Friend struct {
	link.Shared // Identity is the pair's, and You is this device's mark
	Moves       engine.Game
	Delivery    Delivery
	Invited     bool // a link has passed between the two
	dates
}

// A Delivery says how far the latest news of a game has come.
type Delivery string

// The deliveries.
const (
	Received Delivery = "" // it is the friend's news
	Unsent   Delivery = "unsent"
	Linked   Delivery = "linked" // the link has been handed over
	Posted   Delivery = "posted" // the relay has had it
)

// Game returns the pair's latest game, as the history keeps it.
func (f Friend) Game() Game {
	game := Game{Identity: f.Identity, Moves: f.Moves, Players: Players{Names: f.Names}, Mine: f.You, Friend: f.Identity, dates: f.dates}
	if f.Results != "" {
		game.Identity = Digest(f.Identity, f.Results)
	}
	return game
}

// IsMyTurn reports whether the game waits for a move at this device.
func (f Friend) IsMyTurn() bool {
	return !f.Moves.IsOver() && f.Moves.Turn() == f.You
}

// Compare orders two copies by how far they have come.
func (f Friend) Compare(other Friend) int {
	return cmp.Or(len(f.Results)-len(other.Results), f.Moves.Len()-other.Moves.Len())
}

func (f *Friend) fields(c *codec) {
	moves, err := engine.ParseGame(c.field("moves", f.Moves.String()))
	players := Players{Names: f.Names}
	players.fields(c)
	f.Moves, f.Names = moves, players.Names
	c.mark("mine", &f.You)
	c.text("results", &f.Results)
	c.text("secret", &f.Secret)
	c.text("delivery", (*string)(&f.Delivery))
	c.flag("invited", &f.Invited)
	c.check(err == nil && f.IsSeat())
	c.end(&f.dates)
}

func (f Friend) String() string { return write(f.fields) }

func parseFriend(identity, text string) (f Friend, ok bool) {
	f.Identity = identity
	ok = read(text, f.fields)
	return f, ok
}

// Friend looks one up.
func (s Save) Friend(identity string) (Friend, bool) {
	return parseFriend(identity, s.get(small+friendPrefix+identity))
}

// GamesWaiting counts the friends who wait for a move to be made or sent here.
func (s Save) GamesWaiting() (n int) {
	for _, friend := range s.Friends {
		if friend.Invited && (friend.IsMyTurn() || friend.Delivery == Unsent) {
			n++
		}
	}
	return n
}

// KeepFriend stores a friend, unless another tab has stored more of their games.
func (s Save) KeepFriend(f Friend) Save { return s.with(change{friendPrefix + f.Identity, f.String()}) }

// RemoveFriend forgets a friend and their score. Their games stay in the history.
func (s Save) RemoveFriend(identity string) Save { return s.with(change{key: friendPrefix + identity}) }

// mergeFriend stores a copy that has come at least that much further than the one here.
func (s *Save) mergeFriend(f Friend, further int) bool {
	here, isHere := s.Friend(f.Identity)
	isNews := !isHere || here.You == f.You && f.Compare(here) >= further
	if isNews {
		s.stamp(&f.dates, false)
		s.written[small+friendPrefix+f.Identity] = f.String()
	}
	return isNews
}

func (s *Save) readFriends() {
	s.Friends = nil
	for key, text := range s.scan(small + friendPrefix) {
		friend, _ := parseFriend(key[len(small+friendPrefix):], text) // it was checked as it was stored
		s.Friends = append(s.Friends, friend)
	}
	slices.SortFunc(s.Friends, func(a, b Friend) int {
		return cmp.Or(cmp.Compare(b.Time, a.Time), strings.Compare(a.Identity, b.Identity))
	})
}
