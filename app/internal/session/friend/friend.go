// Package friend is playing someone at another device. A move travels as a link:
// by hand, or through the site's relay if it has one.
//
// The [Lobby] takes in every link, lists the friends and invites new ones. The
// [Table] is the board of one of them. Both keep all that matters in the Save.
package friend

import (
	"cmp"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/relay"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/text"
	"tictactoe/engine"
)

// lobby leads to the list of friends.
var lobby = link.Link{Page: link.Friends}

// A pair is the person here and one friend.
type pair struct{ store.Friend }

func find(w activity.World, identity string) (pair, bool) {
	friend, found := w.Save.Friend(identity)
	return pair{friend}, found
}

// pairOf returns the pair as a link tells of it.
func pairOf(l link.Link) pair {
	return pair{store.Friend{Shared: l.Shared, Moves: l.Game, Invited: true}}
}

// news is the link for the friend. It leaves their name to them.
func (p pair) news() string {
	l := link.Link{Page: link.Friends, HasGame: true, Game: p.Moves, Shared: p.Shared}
	l.You = p.theirs()
	l.Names[l.You-engine.X] = ""
	return l.String()
}

// keep stores the pair, and its game in the history once that cannot be taken back.
func (p pair) keep(env *activity.Env) {
	p.Time = env.Now
	env.Save = env.Save.KeepFriend(p.Friend)
	if p.Delivery != store.Unsent {
		p.keepGame(env)
	}
}

func (p pair) keepGame(env *activity.Env) {
	if p.hasBegun() {
		env.Save = env.Save.Add(p.Game(), store.Game{})
	}
}

func (p pair) theirs() engine.Player { return p.You.Other() }

func (p *pair) nameOf(mark engine.Player) *string { return &p.Names[mark-engine.X] }

// name is the friend's.
func (p pair) name() text.Msg {
	if name := *p.nameOf(p.theirs()); name != "" {
		return text.Name(name)
	}
	return text.M("friend.short")
}

// hasJoined reports whether the friend has been heard from.
func (p pair) hasJoined() bool {
	return *p.nameOf(p.theirs()) != "" || p.Results != "" || p.Moves.Len() > 1 || p.Delivery == store.Received
}

func (p pair) rules() engine.Rules { return p.Moves.Rules() }

func (p pair) position() engine.Position { return p.Moves.Position() }

func (p pair) winner() engine.Player { return p.position().Result().Winner() }

func (p pair) hasBegun() bool { return p.Moves.Len() > 0 }

func (p pair) isOver() bool { return p.Moves.IsOver() }

// letter writes a result as a link does: by the winner's mark, or "t".
func letter(winner engine.Player) string { return cmp.Or(winner.String(), "t") }

// results has a letter for each game that has ended, this one too.
func (p pair) results() string {
	if p.isOver() {
		return p.Results + letter(p.winner())
	}
	return p.Results
}

func (p pair) wins(mark engine.Player) int { return strings.Count(p.results(), letter(mark)) }

func (p pair) isLive(w activity.World) bool { return p.Secret != "" && w.Relay.URL != "" }

// addTopic asks the relay for the friend's news, and has it hold ours.
func (p pair) addTopic(topics map[string]relay.Topic) {
	topic := relay.Topic{WasHeld: p.Delivery == store.Posted}
	if p.Invited && p.Delivery != store.Received {
		topic.Text = p.news()
	}
	if p.Secret != "" {
		topics[p.Secret] = topic
	}
}

func (p pair) trouble(w activity.World) relay.Trouble {
	if !p.isLive(w) {
		return relay.None
	}
	return w.Relay.Trouble(p.news())
}

// goesByItself reports whether the relay takes each move as it is made.
func (p pair) goesByItself(w activity.World) bool { return p.isLive(w) && p.Invited }

// mustSend reports whether nothing will happen until the person hands a link over.
func (p pair) mustSend(w activity.World) bool {
	switch {
	case p.IsMyTurn() || p.Delivery == store.Received || p.Delivery == store.Linked:
		return false
	case p.goesByItself(w):
		return p.trouble(w) != relay.None
	}
	return p.Delivery == store.Unsent
}

func (p pair) page() link.Link { return link.ToFriend(p.Identity) }
